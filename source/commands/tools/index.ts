// The commands that play no game load as one, since each entry point splits the bundle into more files to open at start-up.
export {analyze} from './analyze.ts';
export {check, convert, schema} from './authoring.ts';
export {boards, show} from './show.ts';
export {simulate} from './simulate.ts';

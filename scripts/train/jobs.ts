// What the threads are asked to do.
export {fit} from './fit.ts';
export {playLessons} from './self-play.ts';

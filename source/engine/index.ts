// What the other rooms may use. The files not listed here change a draft, which only the core may do.
export * from './actions.ts';
export * from './board.ts';
export * from './core.ts';
export {leaders, measureFor, standings} from './ending.ts';
export * from './events.ts';
export * from './game.ts';
export * from './judge.ts';
export * from './play.ts';
export * from './routes.ts';
export * from './rules.ts';
export * from './state.ts';
export * from './worth.ts';
export * from './soundness.ts';

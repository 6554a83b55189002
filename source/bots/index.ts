export {factsOf} from './board-facts.ts';
export {bidTowards} from './bidding.ts';
export * from './bot.ts';
export {decide} from './decide.ts';
export * from './levels.ts';
export type {Strategy} from './strategy.ts';

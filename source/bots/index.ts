import type {BotLevel} from './bot.ts';
import {easy} from './easy.ts';
import {greedy} from './greedy.ts';
import {hard} from './hard.ts';
import {normal} from './normal.ts';
import type {Strategy} from './strategy.ts';

export {factsOf} from './board-facts.ts';
export {bidTowards} from './bidding.ts';
export * from './bot.ts';
export {decide} from './decide.ts';
export {priceToAccept} from './trading.ts';

export const STRATEGIES: Readonly<Record<BotLevel, Strategy>> = {easy, normal, hard, greedy};
export type {Strategy};

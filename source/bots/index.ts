import type {Level} from './bot.ts';
import {easy} from './easy.ts';
import {greedy} from './greedy.ts';
import {hard} from './hard.ts';
import {normal} from './normal.ts';
import type {Style} from './style.ts';

export {atlasOf} from './atlas.ts';
export {bidTowards} from './bidding.ts';
export * from './bot.ts';
export {decide} from './decide.ts';
export {priceToAccept} from './trading.ts';

export const STYLES: Readonly<Record<Level, Style>> = {easy, normal, hard, greedy};
export type {Style};

import type {Bot, Level} from './bot.ts';
import {easy} from './easy.ts';
import {greedy} from './greedy.ts';
import {hard} from './hard.ts';
import {normal} from './normal.ts';

export {atlasOf} from './atlas.ts';
export * from './bot.ts';

export const BOTS: Readonly<Record<Level, Bot>> = {easy, normal, hard, greedy};

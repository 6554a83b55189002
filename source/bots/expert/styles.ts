import type {Rung} from '../bot.ts';

/** All that makes one rung of the ladder differ from another. They share the estimate, and the ways of choosing by it. */
export type Style = {
	/** The share of its turns on which it thinks of building and trading. */
	readonly attention: number;
	/** How much more than its least price it asks at first, as a share of the deeds' price. */
	readonly markup: number;
};

export const STYLES: Readonly<Record<Rung, Style>> = {
	1: {attention: 0.1, markup: 0.15},
	2: {attention: 0.2, markup: 0.4},
	3: {attention: 0.3, markup: 0.3},
	4: {attention: 0.4, markup: 0.35},
	5: {attention: 0.5, markup: 0.35},
	6: {attention: 0.6, markup: 0.2},
	7: {attention: 0.8, markup: 0.6},
	expert: {attention: 1, markup: 0.3},
};

import type {Rung} from '../bot.ts';

/** All that makes one rung of the ladder differ from another. They share the estimate, and the ways of choosing by it. */
export type Style = {
	/** The share of its turns on which it thinks of building and trading. */
	readonly attention: number;
	/** How much more than its least price it asks at first, as a share of that price or of the deeds', whichever is more. */
	readonly markup: number;
	/** How many times it gives ground on the way to its least price. */
	readonly concessions: number;
};

export const STYLES: Readonly<Record<Rung, Style>> = {
	1: {attention: 0.1, markup: 0.15, concessions: 2},
	2: {attention: 0.2, markup: 0.4, concessions: 2},
	3: {attention: 0.3, markup: 0.3, concessions: 3},
	4: {attention: 0.4, markup: 0.35, concessions: 3},
	5: {attention: 0.5, markup: 0.35, concessions: 3},
	6: {attention: 0.6, markup: 0.2, concessions: 2},
	7: {attention: 0.8, markup: 0.6, concessions: 4},
	expert: {attention: 1, markup: 0.3, concessions: 3},
};

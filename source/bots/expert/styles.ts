import {sum} from '../../base/numbers.ts';
import {deedAt, landValue, type Game} from '../../game/engine/index.ts';
import {deriveSeed, Stream} from '../../game/random/streams.ts';
import type {Rung, Situation} from '../bot.ts';
import {isWhole} from '../estate.ts';

/** What a rung is fond of. With 1, a thing seems worth about twice what it is. */
type Likes = {
	readonly cash: number;
	readonly houses: number;
	readonly dearStreets: number;
	readonly railroads: number;
	readonly sets: number;
};

/** All that makes one rung of the ladder differ from another. They share the estimate, and the ways of choosing by it. */
export type PlayingStyle = {
	/** How much of its judgement is the estimate. For the rest it counts things at their printed price, as a beginner does. */
	readonly insight: number;
	/** The share of its turns on which it thinks of building and trading. */
	readonly attention: number;
	/** How many prices it asks of other bots in one look for a trade, on average. */
	readonly asks: number;
	/** How far it bids, as a share of what it thinks a deed worth. */
	readonly bidding: number;
	/** How much more than its least price it asks at first, as a share of that price or of the deeds', whichever is more. */
	readonly markup: number;
	/** How many times it gives ground on the way to its least price. */
	readonly concessions: number;
	readonly likes?: Partial<Likes>;
};

export const STYLES: Readonly<Record<Rung, PlayingStyle>> = {
	1: {insight: 0.05, attention: 0.06, asks: 0, bidding: 0.6, markup: 0.15, concessions: 2, likes: {sets: 1.5}},
	2: {insight: 0.12, attention: 0.14, asks: 0.07, bidding: 1.6, markup: 0.4, concessions: 2, likes: {sets: 1.6}},
	3: {
		insight: 0.2,
		attention: 0.22,
		asks: 0.17,
		bidding: 1,
		markup: 0.3,
		concessions: 3,
		likes: {sets: 1.6, dearStreets: 1.2},
	},
	4: {
		insight: 0.28,
		attention: 0.3,
		asks: 0.28,
		bidding: 1,
		markup: 0.35,
		concessions: 3,
		likes: {sets: 1.5, houses: 0.5},
	},
	5: {
		insight: 0.42,
		attention: 0.5,
		asks: 0.8,
		bidding: 1,
		markup: 0.35,
		concessions: 3,
		likes: {sets: 1.3, cash: 0.23},
	},
	6: {
		insight: 0.5,
		attention: 0.55,
		asks: 0.9,
		bidding: 1,
		markup: 0.2,
		concessions: 2,
		likes: {sets: 1.2, railroads: 0.7},
	},
	7: {insight: 0.68, attention: 0.75, asks: 1.6, bidding: 1, markup: 0.7, concessions: 4, likes: {sets: 0.8}},
	expert: {insight: 1, attention: 1, asks: 5, bidding: 1, markup: 0.3, concessions: 3},
};

/** From 0 up to 1, and the same throughout a turn, so that a lapse never leaves a plan half done. */
export function drawForTurn({state}: Game, purpose: 'attention' | 'asks'): number {
	const stream = new Stream(deriveSeed(state.turns, sum(state.position)), Number(purpose === 'asks'));
	return stream.below(1000) / 1000;
}

/** A street is dear from this many usual prices. */
const DEAR = 1.25;

/**
 * What the player's belongings are worth to them beyond their price. It depends on the position alone,
 * so asking again gets the same answer, and no round of buying and selling back can profit by it.
 */
export function fondnessFor(situation: Situation, likes: Partial<Likes>, player: number): number {
	const {board, state, facts} = situation;
	const {cash = 0, houses = 0, dearStreets = 0, railroads = 0, sets = 0} = likes;
	let fondness = cash * state.cash[player];
	for (const space of facts.properties) {
		if (state.owner[space] !== player) continue;
		const {price, housePrice, rentBy} = deedAt(board, space);
		const isDear = price >= DEAR * facts.usualPrice;
		const isInSet = isWhole(situation, player, facts.groupAt[space]);
		const like = rentBy === 'houses' ? dearStreets * Number(isDear) + sets * Number(isInSet) : railroads;
		fondness += like * landValue(situation, space) + houses * housePrice * state.houses[space];
	}

	return fondness;
}

import type {State} from '../../game/engine/index.ts';
import type {Situation} from '../bot.ts';
import type {PlayingStyle} from './styles.ts';

/**
 * A position as numbers: `TABLE_FEATURES` for the table, then `PLAYER_FEATURES` for each player left.
 * The first `RIVAL_FEATURES` of a player's are also what their rivals are judged against.
 */
export type Features = readonly number[];

export const TABLE_FEATURES = 12;
export const PLAYER_FEATURES = 40;
export const RIVAL_FEATURES = 18;
export const UNITS = 32;

/** Where each matrix begins among the weights. A matrix has a row for each unit. */
export const OWN = 0;
export const RIVAL = OWN + UNITS * PLAYER_FEATURES;
export const TABLE = RIVAL + UNITS * RIVAL_FEATURES;
export const OUTPUT = TABLE + UNITS * TABLE_FEATURES;
export const WEIGHT_COUNT = OUTPUT + UNITS;

export type Weights = Float64Array;

const MOST_PLAYERS = 8;

/** What the last call of `scoresOf` fed each unit, by player. Training reads them, and play saves allocating them. */
export const asOwner = new Float64Array(MOST_PLAYERS * UNITS);
export const asRival = new Float64Array(MOST_PLAYERS * UNITS);
const fromTable = new Float64Array(UNITS);

/** Four rows at a time, which is twice as quick as one. */
function multiply(
	weights: Weights,
	matrix: number,
	width: number,
	features: Features,
	first: number,
	into: Float64Array,
	at: number,
): void {
	for (let unit = 0; unit < UNITS; unit += 4) {
		let a = 0;
		let b = 0;
		let c = 0;
		let d = 0;
		for (let column = 0, index = matrix + unit * width; column < width; column++, index++) {
			const feature = features[first + column];
			a += weights[index] * feature;
			b += weights[index + width] * feature;
			c += weights[index + 2 * width] * feature;
			d += weights[index + 3 * width] * feature;
		}

		into[at + unit] = a;
		into[at + unit + 1] = b;
		into[at + unit + 2] = c;
		into[at + unit + 3] = d;
	}
}

/** One hidden layer sets a player against each rival in turn, and their score is the mean. So one network suits any table. */
export function scoresOf(weights: Weights, features: Features): number[] {
	const players = (features.length - TABLE_FEATURES) / PLAYER_FEATURES;
	multiply(weights, TABLE, TABLE_FEATURES, features, 0, fromTable, 0);
	for (let player = 0; player < players; player++) {
		const first = TABLE_FEATURES + player * PLAYER_FEATURES;
		multiply(weights, OWN, PLAYER_FEATURES, features, first, asOwner, player * UNITS);
		multiply(weights, RIVAL, RIVAL_FEATURES, features, first, asRival, player * UNITS);
		for (let unit = 0; unit < UNITS; unit++) asOwner[player * UNITS + unit] += fromTable[unit];
	}

	const scores: number[] = [];
	for (let player = 0; player < players; player++) {
		let score = 0;
		for (let rival = 0; rival < players; rival++) {
			if (rival === player) continue;
			for (let unit = 0; unit < UNITS; unit++) {
				const input = asOwner[player * UNITS + unit] + asRival[rival * UNITS + unit];
				// Twice the input if it is positive, and else nothing, with no branch to guess wrongly.
				score += weights[OUTPUT + unit] * (input + Math.abs(input));
			}
		}

		scores.push(score / (players - 1));
	}

	return scores;
}

/** Scores as shares that add up to 1. */
export function softmax(scores: readonly number[]): number[] {
	let best = -Infinity;
	for (const score of scores) best = Math.max(best, score);
	let total = 0;
	const shares: number[] = [];
	for (const score of scores) total += shares[shares.push(Math.exp(score - best)) - 1];
	for (let index = 0; index < shares.length; index++) shares[index] /= total;
	return shares;
}

/** The kinds of position that are too unlike to share weights: with sets between two players, with sets among more, and without sets. */
export const FAMILIES = ['pair', 'crowd', 'plain'] as const;
export type Family = (typeof FAMILIES)[number];
export type Networks = Readonly<Record<Family, Weights>>;

/** The weights that a bot judges by, and its own way of doing so. */
export type Mind = {readonly networks: Networks; readonly style: PlayingStyle};

/** A situation, as one mind sees it. */
export type ExpertView = Situation & Mind;

/** Every view is made here, field by field. Spread copies differ in shape, and each new shape has the expert compiled again. */
export function viewOf(situation: Situation, {networks, style}: Mind, state: State = situation.state): ExpertView {
	const {board, facts, random, muted, askPrice, isQuickToPrice} = situation;
	return {board, state, facts, random, muted, askPrice, isQuickToPrice, networks, style};
}

import {sumBy} from '../../base/numbers.ts';
import {ESTIMATE_ERROR} from '../../bots/expert/index.ts';
import {botOf, situationIn, type Situation} from '../../bots/index.ts';
import {
	copyState,
	playersOf,
	type Game,
	type GameEvent,
	type MutableGame,
	type RandomSource,
} from '../../game/engine/index.ts';
import {Stream} from '../../game/random/streams.ts';
import type {Seat} from '../../table/match/seat.ts';

/** By player: the bot that played there, or nothing for a person. */
export type Levels = ReadonlyArray<Seat['bot']>;

/** A copy of a moment of the game, which the rules may change and bots may look at. */
export type Rehearsal = {readonly draft: MutableGame; readonly situation: Situation};

export function rehearse({board, state}: Game, random: RandomSource, events?: GameEvent[]): Rehearsal {
	const draft = {board, state: copyState(state), random, events, ledger: undefined};
	return {draft, situation: situationIn(draft, new Stream(state.turns))};
}

/** Bots name the prices that they would have named in the game. Nobody knows what a person would have taken, so they get no offers. */
export function atTable(situation: Situation, levels: Levels): Situation {
	const people = playersOf(situation.state).filter(player => !levels[player]);
	return situationIn(situation, situation.random, player => levels[player] && botOf(levels[player]), people);
}

/** A smaller loss than this is never called a mistake. */
export const LEAST_COST = 2 * ESTIMATE_ERROR;

/** A player's chance after the course that they played and after the better one, on the same dice. */
export type Pair = {readonly played: number; readonly better: number};

/** The means of many pairs, their difference, and its standard error. */
export type Verdict = Pair & {readonly cost: number; readonly error: number};

export function verdictOn(pairs: readonly Pair[]): Verdict {
	const played = sumBy(pairs, pair => pair.played) / pairs.length;
	const better = sumBy(pairs, pair => pair.better) / pairs.length;
	const cost = better - played;
	const variance = sumBy(pairs, pair => (pair.better - pair.played - cost) ** 2) / (pairs.length - 1);
	return {played, better, cost, error: Math.sqrt(variance / pairs.length)};
}

export function isMistake({cost, error}: Verdict): boolean {
	return cost >= LEAST_COST && cost - 2 * error >= ESTIMATE_ERROR;
}

/** Whether more play-outs are unlikely to change the verdict. It takes more to convict early than to acquit. */
export function isClear({cost, error}: Verdict): boolean {
	return cost + 2 * error < LEAST_COST || cost - 4 * error > LEAST_COST;
}

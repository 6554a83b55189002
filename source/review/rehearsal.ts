import {botOf, situationIn, type Situation} from '../bots/index.ts';
import {copyState, playersOf, type Draft, type Game, type GameEvent, type RandomSource} from '../engine/index.ts';
import type {Seat} from '../match/seat.ts';
import {Stream} from '../random/stream.ts';

/** By player: the bot that played there, or nothing for a person. */
export type Levels = ReadonlyArray<Seat['bot']>;

/** A copy of a moment of the game, which the rules may change and bots may look at. */
export type Rehearsal = {readonly draft: Draft; readonly situation: Situation};

export function rehearse({board, state}: Game, random: RandomSource, events?: GameEvent[]): Rehearsal {
	const draft = {board, state: copyState(state), random, events, ledger: undefined};
	return {draft, situation: situationIn(draft, new Stream(state.turns))};
}

/** Bots name the prices that they would have named in the game. Nobody knows what a person would have taken, so they get no offers. */
export function atTable(situation: Situation, levels: Levels): Situation {
	const people = playersOf(situation.state).filter(player => !levels[player]);
	return situationIn(situation, situation.random, player => levels[player] && botOf(levels[player]), people);
}

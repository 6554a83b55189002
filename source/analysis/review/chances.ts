import {winChances} from '../../bots/expert/index.ts';
import {botOf, situationIn, type Situation} from '../../bots/index.ts';
import {
	apply,
	copyState,
	type Game,
	type GameEvent,
	type MutableGame,
	type Prompt,
	type RandomSource,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {Stream} from '../../game/random/streams.ts';
import type {Chances} from '../../table/match/adviser.ts';
import {pastSteps, type GameRecord} from '../../table/match/record.ts';

/** A copy of a moment of the game, which the rules may change and bots may look at. */
export type Rehearsal = {readonly draft: MutableGame; readonly situation: Situation};

export function rehearse({board, state}: Game, random: RandomSource, events?: GameEvent[]): Rehearsal {
	const draft = {board, state: copyState(state), random, events, ledger: undefined};
	return {draft, situation: situationIn(draft, new Stream(state.turns))};
}

/** A round, with the step at which it began and the chances then. */
export type Round = {readonly round: number; readonly cursor: number; readonly chances: Chances};

export function roundsOf(game: GameRecord): Round[] {
	const rounds: Round[] = [];
	for (const [cursor, {state}] of pastSteps(game).entries()) {
		// A round in which everyone misses their turn has no step of its own.
		while (rounds.length < state.round)
			rounds.push({round: rounds.length + 1, cursor, chances: winChances({board: game.board, state})});
	}

	return rounds;
}

/** Whether the prompt is a part of landing somewhere: a bill to pay, or a deed or a house to take. */
export function followsFromRoll({kind}: Prompt): boolean {
	return kind === 'debt' || kind === 'buy' || kind === 'build' || kind === 'freeHouse';
}

/** The chances once a landing has had its usual answers, so that a rent counts when it falls due, and a deed when it is offered. */
export function chancesOnceSettled({draft, situation}: Rehearsal): Chances {
	while (followsFromRoll(draft.state.prompt)) apply(draft, botOf('hard').decide(situation).action);
	return winChances(draft);
}

export function settledChances(game: Game): Chances {
	return chancesOnceSettled(rehearse(game, new SeededSource({number: 0, dice: []})));
}

export function chancesAt({board, steps}: GameRecord, cursor: number): Chances {
	return settledChances({board, state: steps[cursor].state});
}

/** The last step of play. An agreement to stop names a winner, but is nobody's luck and nobody's skill. */
export function lastPlayed({steps, cursor}: GameRecord): number {
	return steps[cursor].action?.kind === 'stop' ? cursor - 1 : cursor;
}

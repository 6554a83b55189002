import type {State} from '../../game/engine/index.ts';
import type {GameRecord, LiveGame} from './record.ts';
import {isPerson, type StandIn} from './seat.ts';
import type {StepMarks} from './timeline.ts';

/** The marks of a step that is played for a person. All but the first are sequels, so that one undo takes back the lot. */
export function standInMarks({steps, cursor}: LiveGame, {since}: StandIn): StepMarks {
	for (let index = cursor; index > since; index--) if (steps[index].isStandIn) return {isStandIn: true, isSequel: true};
	return {isStandIn: true};
}

/** A game is all but decided once one player has had this chance from the start of so many rounds ago. */
const DECIDED = {chance: 0.9, rounds: 3};

/** Some games never end, so a play-out with no round limit stops by agreement after this many. */
export const MOST_PLAYED_OUT_ROUNDS = 200;

export type Favourite = {readonly player: number; readonly chance?: number};

/** Before this, the chances need not even be loaded. */
export function couldBeDecided({round, prompt}: State): boolean {
	return round > DECIDED.rounds && prompt.kind !== 'over';
}

/** The player who has all but won, going by the chances now and as each of the last rounds began. */
export function decidedFor(
	{steps, cursor}: GameRecord,
	chancesIn: (state: State) => readonly number[] | undefined,
): Favourite | undefined {
	const {state} = steps[cursor];
	const chances = (couldBeDecided(state) && chancesIn(state)) || [];
	const player = chances.findIndex(chance => chance >= DECIDED.chance);
	if (player === -1) return undefined;
	for (let index = cursor; index >= 0 && steps[index].state.round >= state.round - DECIDED.rounds; index--) {
		const then = steps[index].state;
		const beginsRound = index === 0 || steps[index - 1].state.round < then.round;
		if (beginsRound && (chancesIn(then)?.[player] ?? 0) < DECIDED.chance) return undefined;
	}

	return {player, chance: chances[player]};
}

/** Whether there are people, and a bot stands in for every one of them. At a hosted table they are only away. */
export function isPlayingOut(match: LiveGame): boolean {
	return (
		!match.roomOptions &&
		match.standIns.size > 0 &&
		match.seats.every((seat, index) => !isPerson(seat) || match.standIns.has(index + 1))
	);
}

/** Ends a play-out that has gone on too long, and says whether it has. */
export function stopEndlessPlayOut(match: LiveGame): boolean {
	if (match.board.rules.rounds > 0 || !isPlayingOut(match)) return false;
	const [standIn] = match.standIns.values();
	if (match.state.round < match.steps[standIn.since].state.round + MOST_PLAYED_OUT_ROUNDS) return false;
	return !match.act({kind: 'stop'}, standInMarks(match, standIn));
}

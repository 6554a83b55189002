import {playersOf, type State} from '../../game/engine/index.ts';
import type {Match} from './match.ts';
import type {GameRecord} from './record.ts';
import {isPerson} from './seat.ts';
import {standInMarks} from './stand-ins.ts';

/** A game is all but decided once one player has had this chance from the start of so many rounds ago. */
const DECIDED = {chance: 0.9, rounds: 3};

/** Some games never end, so a play-out with no round limit stops by agreement after this many. */
export const MOST_PLAYED_OUT_ROUNDS = 200;

export type Favourite = {readonly player: number; readonly chance: number};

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
export function isPlayingOut(match: Match): boolean {
	return (
		!match.roomOptions &&
		match.standIns.size > 0 &&
		match.seats.every((seat, index) => !isPerson(seat) || match.standIns.has(index + 1))
	);
}

/** Has the expert play for all the people at full speed, or hands their seats back. */
export function setPlayingOut(match: Match, isOn: boolean): void {
	const people = playersOf(match.state).filter(player => isPerson(match.seats[player - 1]));
	match.standIn(people, isOn ? 'expert' : undefined);
	match.pace.set(isOn ? {isHurried: true, isPaused: false} : {isHurried: false});
}

/** Ends a play-out that has gone on too long, and says whether it has. */
export function stopEndlessPlayOut(match: Match): boolean {
	if (match.board.rules.rounds > 0 || !isPlayingOut(match)) return false;
	const [standIn] = match.standIns.values();
	if (match.state.round < match.steps[standIn.since].state.round + MOST_PLAYED_OUT_ROUNDS) return false;
	return !match.act({kind: 'stop'}, standInMarks(match, standIn));
}

import type {Game, GameEvent} from '../engine/index.ts';
import {isPerson, type Seat} from './seat.ts';
import type {Step} from './timeline.ts';

/** A game as anyone at the table knows it: where it stands, who plays, and the steps that led to the cursor. */
export type GameRecord = Game & {
	readonly seats: readonly Seat[];
	readonly steps: readonly Step[];
	readonly cursor: number;
};

export function recordAt({board, seats, steps}: GameRecord, cursor: number): GameRecord {
	return {board, seats, steps, cursor, state: steps[cursor].state};
}

export function pastSteps({steps, cursor}: GameRecord): Step[] {
	return steps.slice(0, cursor + 1);
}

export function* pastEvents({steps, cursor}: GameRecord): Generator<GameEvent> {
	for (let index = 0; index <= cursor; index++) yield* steps[index].events;
}

/** Whether there were people at the table, and bots now play on without them. */
export function arePeopleOut({seats, state}: GameRecord): boolean {
	const outs = seats.flatMap((seat, index) => (isPerson(seat) ? state.out[index + 1] : []));
	return state.prompt.kind !== 'over' && outs.length > 0 && outs.every(place => place > 0);
}

/** What happened on the way from one step to a later one. */
export function eventsBetween({steps}: GameRecord, from: number, to: number): GameEvent[] {
	return steps.slice(from + 1, to + 1).flatMap(({events}) => events);
}

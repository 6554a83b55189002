import {staysOpen, tradeOf, type Action, type Game, type GameEvent, type Refusal} from '../../game/engine/index.ts';
import type {Seed} from '../../game/random/seeded-source.ts';
import type {Clock} from './clock.ts';
import type {RoomOptions} from './hosting.ts';
import {isPerson, type ProgramMoves, type Seat, type StandIn} from './seat.ts';
import type {Step, StepMarks} from './timeline.ts';

/** A game as anyone at the table knows it: where it stands, who plays, and the steps that led to the cursor. */
export type GameRecord = Game & {
	readonly seats: readonly Seat[];
	readonly steps: readonly Step[];
	readonly cursor: number;
};

/** What the bots and programs need of the match that they play in. */
export type LiveGame = GameRecord & {
	readonly seed: Seed;
	readonly isOver: boolean;
	readonly clock: Pick<Clock, 'played'>;
	readonly roomOptions: RoomOptions | undefined;
	readonly programs: ProgramMoves | undefined;
	readonly bidLimits: ReadonlyMap<number, number>;
	readonly standIns: ReadonlyMap<number, StandIn>;
	act(action: Action, marks?: StepMarks): Refusal | undefined;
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

/** Who took the step's action. Stopping the game is nobody's. */
export function actorOf({action}: Step): number | undefined {
	return action && 'player' in action ? action.player : undefined;
}

/** Whether the step left the prompt waiting as it was, and was no move of the player who is asked. */
export function isAside({board, steps}: Pick<GameRecord, 'board' | 'steps'>, index: number): boolean {
	const {action, state} = steps[index];
	if (!action || !('player' in action)) return false;
	const before = steps[index - 1].state;
	if (state.prompt.kind !== before.prompt.kind || state.prompt.player !== before.prompt.player) return false;
	if (action.player !== before.prompt.player) return true;
	return action.kind === 'trade' ? staysOpen({board, state: before}, tradeOf(action)) : isAboutOffer(action);
}

/** Whether the action answers or withdraws an open offer. */
export function isAboutOffer({kind}: Action): boolean {
	return kind === 'acceptOffer' || kind === 'declineOffer' || kind === 'withdraw';
}

/** The step that put the prompt which is waiting. Only asides have come since. */
export function askedAt(game: Pick<GameRecord, 'board' | 'steps' | 'cursor'>): number {
	let index = game.cursor;
	while (isAside(game, index)) index--;
	return index;
}

export type UndoOrRedo = 'undo' | 'redo';

export type UndoRefusal = {readonly kind: 'undoIsOff' | 'nothingToUndo' | 'nothingToRedo'};

/** The step one person's decision away, past the bots' moves and whatever was confirmed along with it. */
export function undoTarget({board, seats, steps, cursor}: GameRecord, direction: UndoOrRedo): number | UndoRefusal {
	if (!board.rules.undo) return {kind: 'undoIsOff'};
	const isBeforeDecision = (at: number): boolean => {
		const [{prompt}, following] = [steps[at].state, steps.at(at + 1)];
		if (following?.isSequel) return false;
		return prompt.kind === 'over' || isPerson(seats[((following && actorOf(following)) ?? prompt.player) - 1]);
	};

	const stride = direction === 'undo' ? -1 : 1;
	const isInReach = (at: number): boolean => at in steps && !steps.at(at + 1)?.beginsRetry;
	let next = cursor + stride;
	while (isInReach(next) && !isBeforeDecision(next)) next += stride;
	if (isInReach(next)) return next;
	if (direction === 'undo') return {kind: 'nothingToUndo'};
	return cursor < steps.length - 1 ? steps.length - 1 : {kind: 'nothingToRedo'};
}

export function refuseUndo(record: GameRecord, direction: UndoOrRedo): UndoRefusal | undefined {
	const target = undoTarget(record, direction);
	return typeof target === 'number' ? undefined : target;
}

/** The steps that an undo or a redo from the cursor `from` has crossed, from the earliest. */
export function crossedSteps({steps, cursor}: GameRecord, from: number): Step[] {
	return steps.slice(Math.min(from, cursor) + 1, Math.max(from, cursor) + 1);
}

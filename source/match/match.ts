import {play, start, type Action, type Board, type Refusal, type State} from '../engine/index.ts';
import {Luck, type Fate} from '../random/luck.ts';
import {Mistake} from '../text/mistake.ts';
import type {Seat} from './seats.ts';
import {Timeline, type Step} from './timeline.ts';

export type Setup = {readonly board: Board; readonly seats: readonly Seat[]; readonly fate: Fate};

export type Change = 'step' | 'cursor' | 'seats';

/** Where a match's changes are kept. It hears of each one before any front end does. */
export type Journal = {
	readonly file: string;
	/** Why the latest changes are not written yet. */
	readonly trouble: string | undefined;
	record(change: Change): void;
	flush(): void;
	close(): Promise<void>;
};

/** A game in progress. The full screen and both line modes play through one of these. */
export class Match {
	static begin(setup: Setup): Match {
		const luck = new Luck(setup.fate);
		return new Match(setup, new Timeline({...start(setup.board, setup.seats.length, luck), drawn: luck.drawn}));
	}

	readonly board: Board;
	readonly seats: readonly Seat[];
	readonly fate: Fate;
	readonly timeline: Timeline;
	journal: Journal | undefined;

	constructor({board, seats, fate}: Setup, timeline: Timeline) {
		this.board = board;
		this.seats = seats;
		this.fate = fate;
		this.timeline = timeline;
	}

	get state(): State {
		return this.timeline.current.state;
	}

	get isOver(): boolean {
		return this.state.prompt.kind === 'over';
	}

	/** Takes the action, or says why not and changes nothing. */
	act(action: Action): Refusal | undefined {
		// The streams start from where the current step left them, so that undo can never buy a new roll.
		const luck = new Luck(this.fate, this.timeline.current.drawn);
		const result = play(this, action, luck);
		if ('refusal' in result) return result.refusal;
		this.timeline.add({action, ...result, drawn: luck.drawn});
		this.journal?.record('step');
		return undefined;
	}

	/** Why there can be no undo, or no redo, just now. */
	refuseTravel(direction: Direction): string | undefined {
		if (!this.board.rules.undo) return 'Undo is turned off in this game.';
		return this.#destination(direction) === undefined ? `There is nothing to ${direction}.` : undefined;
	}

	/** Goes back or forth by one decision, and tells of the steps that it crossed. */
	travel(direction: Direction): Journey {
		const {timeline} = this;
		const objection = this.refuseTravel(direction);
		const to = this.#destination(direction);
		if (objection !== undefined || to === undefined) throw new Mistake(objection);
		const first = Math.min(timeline.cursor, to);
		const steps = timeline.steps.slice(first + 1, Math.max(timeline.cursor, to) + 1);
		timeline.moveTo(to);
		this.journal?.record('cursor');
		return {direction, player: timeline.steps[first].state.prompt.player, steps};
	}

	#destination(direction: Direction): number | undefined {
		const {cursor, steps} = this.timeline;
		const next = cursor + (direction === 'undo' ? -1 : 1);
		return next in steps ? next : undefined;
	}
}

export type Direction = 'undo' | 'redo';

/** The steps that an undo or a redo crossed, from the earliest, and whose decision began them. */
export type Journey = {readonly direction: Direction; readonly player: number; readonly steps: readonly Step[]};

import {play, start, type Action, type Board, type Refusal, type State} from '../engine/index.ts';
import {Luck, type Fate} from '../random/luck.ts';
import type {Seat} from './seats.ts';
import {Timeline} from './timeline.ts';

export type Setup = {readonly board: Board; readonly seats: readonly Seat[]; readonly fate: Fate};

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
		const luck = new Luck(this.fate, this.timeline.current.drawn);
		const result = play(this, action, luck);
		if ('refusal' in result) return result.refusal;
		this.timeline.add({action, ...result, drawn: luck.drawn});
		return undefined;
	}
}

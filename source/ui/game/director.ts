import type {Action, Game, GameEvent} from '../../engine/index.ts';
import type {Roll} from '../../layout/stage.ts';
import type {Speed} from '../../match/lobby.ts';
import type {Match} from '../../match/match.ts';
import type {Table} from '../../text/table.ts';
import {framesFor, PACE, type Frame} from './animation.ts';

/** What is on show. While a step is being acted out, this lags behind the match. */
export type Scene = Game &
	Table & {
		readonly roll: Roll | undefined;
		readonly isMoving: boolean;
		/** The events on show, a step at a time, with the newest step first. */
		readonly history: () => Iterable<readonly GameEvent[]>;
	};

/** Paces a match for the screen. It holds a timer only while something is moving, so an idle game uses no CPU. */
export class Director {
	readonly match: Match;
	#speed: Speed;
	#frames: Frame[] = [];
	#timer: NodeJS.Timeout | undefined;
	#scene: Scene;
	#onChange: (() => void) | undefined;

	constructor(match: Match, speed: Speed) {
		this.match = match;
		this.#speed = speed;
		this.#scene = this.#compose();
	}

	get speed(): Speed {
		return this.#speed;
	}

	readonly scene = (): Scene => this.#scene;

	readonly watch = (onChange: () => void): (() => void) => {
		this.#onChange = onChange;
		this.#show();
		return () => {
			clearTimeout(this.#timer);
			this.#onChange = undefined;
		};
	};

	setSpeed(speed: Speed): void {
		this.#speed = speed;
		this.#show();
	}

	act(action: Action): void {
		const {board, state: before, timeline} = this.match;
		if (this.match.act(action)) return;
		this.#frames = framesFor(board, before, timeline.current.events);
		this.#show();
	}

	finishMoving(): void {
		this.#frames = [];
		this.#show();
	}

	#show(): void {
		clearTimeout(this.#timer);
		if (this.#speed === 'instant') this.#frames = [];
		this.#scene = this.#compose();
		this.#onChange?.();
		if (this.#frames.length === 0) return;
		this.#timer = setTimeout(() => {
			this.#frames.shift();
			this.#show();
		}, this.#frames[0].milliseconds * PACE[this.#speed]);
	}

	#compose(): Scene {
		const {board, seats, state, timeline} = this.match;
		const {steps, cursor} = timeline;
		const frame = this.#frames.at(0);
		function* history(): Generator<readonly GameEvent[]> {
			yield steps[cursor].events.slice(0, frame?.told);
			for (let index = cursor - 1; index >= 0; index--) yield steps[index].events;
		}

		return {
			board,
			seats,
			state: frame?.state ?? state,
			roll: frame?.roll ?? lastRoll(history()),
			isMoving: Boolean(frame),
			history,
		};
	}
}

function lastRoll(history: Iterable<readonly GameEvent[]>): Roll | undefined {
	for (const events of history) {
		const roll = events.findLast(event => event.kind === 'rolled');
		if (roll) return roll;
	}

	return undefined;
}

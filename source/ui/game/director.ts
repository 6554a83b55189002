import type {Game, GameEvent} from '../../engine/index.ts';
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
		/** Why the game is not saved, if it is not. */
		readonly trouble: string | undefined;
		/** The events on show, a step at a time, with the newest step first. */
		readonly history: () => Iterable<readonly GameEvent[]>;
	};

/** What takes a match forward without a key. */
export type Autopilot = {readonly isDue: () => boolean; readonly move: () => void};

const MILLISECONDS = {betweenMoves: 650, slice: 25, saveRetry: 3000};

/** Paces a match for the screen. It holds a timer only while there is something to wait for, so an idle game uses no CPU. */
export class Director {
	readonly match: Match;
	readonly #autopilot: Autopilot | undefined;
	#speed: Speed;
	#isPaused = false;
	#frames: Frame[] = [];
	#timer: NodeJS.Timeout | undefined;
	#scene: Scene;
	#onChange: (() => void) | undefined;

	constructor(match: Match, speed: Speed, autopilot?: Autopilot) {
		this.match = match;
		this.#speed = speed;
		this.#autopilot = autopilot;
		this.#scene = this.#compose();
	}

	get speed(): Speed {
		return this.#speed;
	}

	get isPaused(): boolean {
		return this.#isPaused;
	}

	readonly scene = (): Scene => this.#scene;

	readonly watch = (onChange: () => void): (() => void) => {
		this.#onChange = onChange;
		this.#schedule();
		return () => {
			clearTimeout(this.#timer);
			this.#onChange = undefined;
		};
	};

	setSpeed(speed: Speed): void {
		this.#speed = speed;
		this.#show();
	}

	setPaused(isPaused: boolean): void {
		this.#isPaused = isPaused;
		this.#show();
	}

	/** Makes a change that moves the match one step on, and acts that step out. */
	perform(change: () => void): void {
		const {board, state: before, timeline} = this.match;
		change();
		this.#frames = this.match.state === before ? [] : framesFor(board, before, timeline.current.events);
		this.#show();
	}

	/** Makes any change, or none, and cuts straight to where the match then stands. */
	cut(change?: () => void): void {
		change?.();
		this.#frames = [];
		this.#show();
	}

	#show(): void {
		if (this.#speed === 'instant') this.#frames = [];
		this.#scene = this.#compose();
		this.#onChange?.();
		this.#schedule();
	}

	#schedule(): void {
		clearTimeout(this.#timer);
		if (!this.#onChange) return;
		const autopilot = this.#isPaused ? undefined : this.#autopilot;
		const after = (milliseconds: number, work: () => void): void => {
			this.#timer = setTimeout(work, milliseconds);
		};

		if (this.#frames.length > 0) {
			after(this.#frames[0].milliseconds * PACE[this.#speed], () => {
				this.#frames.shift();
				this.#show();
			});
		} else if (autopilot?.isDue()) {
			if (this.#speed === 'instant') after(0, () => this.cut(() => race(autopilot)));
			else after(MILLISECONDS.betweenMoves * PACE[this.#speed], () => this.perform(autopilot.move));
		} else if (this.#scene.trouble !== undefined) {
			after(MILLISECONDS.saveRetry, () => this.cut(() => this.match.journal?.flush()));
		}
	}

	#compose(): Scene {
		const {board, seats, state, timeline, journal} = this.match;
		const {steps, cursor} = timeline;
		const frame = this.#frames.at(0);
		function* history(): Generator<readonly GameEvent[]> {
			yield steps[cursor].events.slice(0, frame?.told);
			for (let index = cursor - 1; index >= 0; index--) yield steps[index].events;
		}

		const roll = frame?.roll ?? lastRoll(history());
		return {
			board,
			seats,
			state: frame?.state ?? state,
			roll,
			isMoving: Boolean(frame),
			trouble: journal?.trouble,
			history,
		};
	}
}

/** As many moves as fit between two frames, so that keys are still heard. The clock decides only what is shown. */
function race({isDue, move}: Autopilot): void {
	const deadline = performance.now() + MILLISECONDS.slice;
	do move();
	while (isDue() && performance.now() < deadline);
}

function lastRoll(history: Iterable<readonly GameEvent[]>): Roll | undefined {
	for (const events of history) {
		const roll = events.findLast(event => event.kind === 'rolled');
		if (roll) return roll;
	}

	return undefined;
}

import type {EventOf, Game, Prompt} from '../../engine/index.ts';
import type {Roll} from '../../layout/stage.ts';
import type {Speed} from '../../match/lobby.ts';
import type {Match} from '../../match/match.ts';
import type {Tale} from '../../text/events.ts';
import type {Table} from '../../text/table.ts';
import {framesFor, PACE, type Frame} from './animation.ts';

/** What is on show. While a step is being acted out, this lags behind the match. */
export type Scene = Game &
	Table & {
		readonly roll: Roll | undefined;
		/** A card that the step on show has drawn. */
		readonly card: EventOf<'drew'> | undefined;
		readonly isMoving: boolean;
		/** Why the game is not saved, if it is not. */
		readonly trouble: string | undefined;
		/** The steps on show, with the newest first. */
		readonly history: () => Iterable<Tale>;
	};

/** What takes a match forward without a key. */
export type Autopilot = {
	readonly isDue: () => boolean;
	readonly move: (isHurried: boolean) => void;
	/** The match is paused whenever this turns true, and goes on when it turns false. */
	readonly wantsPause?: () => boolean;
};

const MILLISECONDS = {betweenMoves: 650, betweenDealings: 330, slice: 25, saveRetry: 3000};

/** Paces a match for the screen. It holds a timer only while there is something to wait for, so an idle game uses no CPU. */
export class Director {
	readonly match: Match;
	readonly #autopilot: Autopilot | undefined;
	#speed: Speed;
	#isPaused = false;
	#isHeld = false;
	#isHurried = false;
	#wantedPause = false;
	#frames: Frame[] = [];
	#timer: NodeJS.Timeout | undefined;
	#scene: Scene;
	#onChange: (() => void) | undefined;

	constructor(match: Match, speed: Speed, autopilot?: Autopilot) {
		this.match = match;
		this.#speed = speed;
		this.#autopilot = autopilot;
		this.#heedPause();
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
		this.#isHurried = false;
		this.#show();
	}

	/** Keeps the autopilot still, for as long as something is in front of the game. */
	hold(isHeld: boolean): void {
		this.#isHeld = isHeld;
		this.#schedule();
	}

	/** Skips to the end of the autopilot's run. */
	hurry(): void {
		[this.#isPaused, this.#isHurried] = [false, true];
		this.cut();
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
		if (!this.#autopilot?.isDue()) this.#isHurried = false;
		this.#heedPause();
		this.#scene = this.#compose();
		this.#onChange?.();
		this.#schedule();
	}

	#heedPause(): void {
		const wantsPause = this.#autopilot?.wantsPause?.() ?? false;
		if (wantsPause !== this.#wantedPause)
			[this.#isPaused, this.#isHurried, this.#wantedPause] = [wantsPause, false, wantsPause];
	}

	/** As many moves as fit between two frames, so that keys are still heard. The clock decides only what is shown. */
	#race(autopilot: Autopilot): void {
		const deadline = performance.now() + MILLISECONDS.slice;
		do {
			autopilot.move(this.#isHurried);
			this.#heedPause();
		} while (autopilot.isDue() && !this.#isPaused && performance.now() < deadline);
	}

	#schedule(): void {
		clearTimeout(this.#timer);
		if (!this.#onChange) return;
		const autopilot = this.#isPaused || this.#isHeld ? undefined : this.#autopilot;
		const after = (milliseconds: number, work: () => void): void => {
			this.#timer = setTimeout(work, milliseconds);
		};

		if (this.#frames.length > 0) {
			after(this.#frames[0].milliseconds * PACE[this.#speed], () => {
				this.#frames.shift();
				this.#show();
			});
		} else if (autopilot?.isDue()) {
			if (this.#speed === 'instant' || this.#isHurried) after(0, () => this.cut(() => this.#race(autopilot)));
			else
				after(pauseBefore(this.match.state.prompt) * PACE[this.#speed], () =>
					this.perform(() => autopilot.move(false)),
				);
		} else if (this.#scene.trouble !== undefined) {
			after(MILLISECONDS.saveRetry, () => this.cut(() => this.match.journal?.secure()));
		}
	}

	#compose(): Scene {
		const {board, seats, state, timeline, journal} = this.match;
		const {steps, cursor} = timeline;
		const frame = this.#frames.at(0);
		function* history(): Generator<Tale> {
			yield {...steps[cursor], events: steps[cursor].events.slice(0, frame?.told)};
			for (let index = cursor - 1; index >= 0; index--) yield steps[index];
		}

		const card = steps[cursor].events.slice(0, frame?.told).findLast(event => event.kind === 'drew');
		const roll = frame?.roll ?? lastRoll(history());
		return {
			board,
			seats,
			state: frame?.state ?? state,
			roll,
			card,
			isMoving: Boolean(frame),
			trouble: journal?.trouble,
			history,
		};
	}
}

/** Building, bidding and raising cash come in runs, which would drag at the pace of a roll. */
function pauseBefore({kind}: Prompt): number {
	return kind === 'end' || kind === 'auction' || kind === 'debt' || kind === 'lift'
		? MILLISECONDS.betweenDealings
		: MILLISECONDS.betweenMoves;
}

function lastRoll(history: Iterable<Tale>): Roll | undefined {
	for (const {events} of history) {
		const roll = events.findLast(event => event.kind === 'rolled');
		if (roll) return roll;
	}

	return undefined;
}

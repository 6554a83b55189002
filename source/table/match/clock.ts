import {clamp} from '../../base/numbers.ts';
import {play, type Action, type Game, type State} from '../../game/engine/index.ts';

/** In milliseconds: how often the time is told, and so saved. In the last minute it is told every second. */
const TICK = 5000;
const LAST_MINUTE = 60_000;
/** A tick that comes later than this has found the process stopped or the machine asleep, and nobody playing. */
const LONGEST_GAP = 2 * TICK;

function inMilliseconds(minutes: number): number {
	return minutes === 0 ? 0 : Math.max(1, Math.round(minutes * 60_000));
}

/** Rounded up, so that it is 0 only once the time is up. There are none without a limit. */
export function secondsLeftAfter(minutes: number, played: number): number | undefined {
	return minutes === 0 ? undefined : Math.ceil(Math.max(0, inMilliseconds(minutes) - played) / 1000);
}

/** The time that a game with a limit has been played for. Without a limit it stands at 0, and holds no timer. */
export class Clock {
	readonly #minutes: number;
	readonly #limit: number;
	readonly #mayRun: () => boolean;
	readonly #onChange: () => void;
	#counted = 0;
	/** Up to when the time has been counted, while it is running. */
	#since: number | undefined;
	#runners = 0;
	#isHeld = false;
	#timer: ReturnType<typeof setTimeout> | undefined;

	constructor(minutes: number, mayRun: () => boolean, onChange: () => void) {
		this.#minutes = minutes;
		this.#limit = inMilliseconds(minutes);
		this.#mayRun = mayRun;
		this.#onChange = onChange;
	}

	/** In whole milliseconds, and never more than the limit. */
	get played(): number {
		const running = this.#since === undefined ? 0 : Math.min(performance.now() - this.#since, LONGEST_GAP);
		return Math.min(this.#limit, Math.round(this.#counted + running));
	}

	get secondsLeft(): number | undefined {
		return secondsLeftAfter(this.#minutes, this.played);
	}

	/** For a clock that is not running: that of a save, a retry or a replay. */
	set(played: number): void {
		this.#counted = played;
	}

	/** The game is open until every caller has called the function that this gives. */
	run(): () => void {
		this.#runners++;
		this.update();
		return () => {
			this.#runners--;
			this.update();
		};
	}

	hold(isHeld: boolean): void {
		this.#isHeld = isHeld;
		this.update();
	}

	/** For after anything that may start or stop it. */
	update(): void {
		const shouldRun = this.#runners > 0 && !this.#isHeld && this.#counted < this.#limit && this.#mayRun();
		if (shouldRun === (this.#since !== undefined)) return;
		this.#count(shouldRun);
		if (!shouldRun) this.#onChange();
	}

	#count(goesOn: boolean): void {
		clearTimeout(this.#timer);
		this.#counted = this.played;
		const left = this.#limit - this.#counted;
		this.#since = goesOn && left > 0 ? performance.now() : undefined;
		if (this.#since === undefined) return;
		const tick = left > LAST_MINUTE ? TICK : 1000;
		const tell = (): void => {
			this.#count(true);
			this.#onChange();
		};

		this.#timer = setTimeout(tell, left % tick || tick).unref();
	}
}

/**
 * Plays the action. If the time has run out, the rules hear of that first, within the same step. A step of its own
 * could come between a key and its prompt, and would end what can be redone.
 */
export function playOnTheClock(
	game: Game & {readonly clock: Clock},
	action: Action,
	random: Parameters<typeof play>[2],
): ReturnType<typeof play> {
	const isDue = game.clock.secondsLeft === 0 && action.kind !== 'stop';
	const called = isDue ? play(game, {kind: 'timeUp'}, random) : undefined;
	if (!called || 'refusal' in called) return play(game, action, random);
	const result = play({board: game.board, state: called.state}, action, random);
	if ('refusal' in result) return result;
	// It is told after the action's own events, which a bot's reason goes with, and before the end of the game.
	const at = result.events.length - Number(result.state.prompt.kind === 'over');
	return {...result, events: result.events.toSpliced(at, 0, ...called.events)};
}

/** The first rounds say little about the pace, since people are still finding their keys. */
const ROUNDS_TO_JUDGE = 2;
/** No bot plans as far ahead as this. */
const FAR_AHEAD = 1000;

/** The state as bots should see it: with the round in which the time will run out, if the pace so far keeps up. */
export function withLastRoundForeseen({board: {rules}, state}: Game, played: number): State {
	if (rules.minutes === 0 || state.timeUpRound > 0) return state;
	const players = state.cash.length - 1;
	const done = state.round - 1 + (((state.mover - state.first + players) % players) + 0.5) / players;
	const share = played / inMilliseconds(rules.minutes);
	const foreseen = done < ROUNDS_TO_JUDGE && share < 1 ? Infinity : Math.ceil(done / share);
	return {...state, timeUpRound: clamp(foreseen, state.round, rules.rounds || state.round + FAR_AHEAD)};
}

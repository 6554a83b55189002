import {winChances} from '../../bots/expert/index.ts';
import {loadExpert} from '../../bots/index.ts';
import type {Chances} from '../../table/match/adviser.ts';
import {withLastRoundForeseen} from '../../table/match/clock.ts';
import {pastSteps, recordAt, type GameRecord} from '../../table/match/record.ts';
import type {Step} from '../../table/match/timeline.ts';
import {roundsOf, type Round} from './chances.ts';
import {splitLuck, type Fortune} from './luck.ts';
import {findMistakes, type Report} from './mistakes.ts';
import {findTurningPoints, type TurningPoint} from './turning-points.ts';
import {asPart, type Work} from './work.ts';

/** A review as far as it has got. The chances are there from the start, and each other part comes whole. */
export type Review = {
	readonly rounds: readonly Round[];
	/** The chances where the record ends. */
	readonly final: Chances;
	readonly turningPoints?: readonly TurningPoint[];
	readonly reports?: readonly Report[];
	readonly fortunes?: readonly Fortune[];
	/** From 0, and 1 only once every part is there. */
	readonly progress: number;
};

/** In milliseconds: how long the work may keep a key waiting, and how often its progress is worth drawing. */
const SLICE = 5;
const TELL_EVERY = 100;

/** By a game's last step, which all the viewpoints of a match share. */
const reviewers = new WeakMap<Step, Reviewer>();

/** Works on a game's review for as long as anyone listens. The clock decides only when it pauses, and never what it finds. */
export class Reviewer {
	static of(game: GameRecord): Reviewer {
		const last = game.steps[game.cursor];
		const reviewer = reviewers.get(last) ?? new Reviewer(game);
		reviewers.set(last, reviewer);
		return reviewer;
	}

	/** The game as it stood, whatever is played or undone meanwhile. */
	readonly game: GameRecord;
	readonly #work: Work<void>;
	readonly #listeners = new Set<() => void>();
	#review: Review;
	#running: Promise<void> | undefined;
	#toldAt = 0;

	private constructor(game: GameRecord) {
		// Under a time limit, each choice is judged by the rounds that then seemed to be left.
		const steps = pastSteps(game).map(step =>
			step.clock === undefined
				? step
				: {...step, state: withLastRoundForeseen({board: game.board, state: step.state}, step.clock)},
		);
		this.game = recordAt({...recordAt(game, 0), steps}, game.cursor);
		this.#review = {rounds: roundsOf(this.game), final: winChances(this.game), progress: 0};
		this.#work = this.#findAll();
	}

	get review(): Review {
		return this.#review;
	}

	/** Tells the listener of each advance, until the review is whole or the signal stops it. A later call goes on from there. */
	async run(signal: AbortSignal, onAdvance: () => void): Promise<void> {
		this.#listeners.add(onAdvance);
		try {
			await loadExpert();
			// Listeners share each slice, so that many screens hold up keys no longer than one.
			while (this.#review.progress < 1 && !signal.aborted) await (this.#running ??= this.#workAWhile());
		} finally {
			this.#listeners.delete(onAdvance);
		}
	}

	async #workAWhile(): Promise<void> {
		await new Promise(resolve => setImmediate(resolve));
		const [before, began] = [this.#review, performance.now()];
		let next = this.#work.next();
		while (!next.done && performance.now() - began < SLICE) next = this.#work.next();
		this.#running = undefined;
		if (this.#review === before && began - this.#toldAt < TELL_EVERY) return;
		this.#toldAt = began;
		this.#review = {...this.#review, progress: next.done ? 1 : Math.min(next.value, 0.99)};
		for (const listener of this.#listeners) listener();
	}

	*#findAll(): Work<void> {
		const turningPoints = yield* asPart(findTurningPoints(this.game), 0, 0.02);
		this.#review = {...this.#review, turningPoints};
		const reports = yield* asPart(findMistakes(this.game), 0.02, 0.4);
		this.#review = {...this.#review, reports};
		const fortunes = yield* asPart(splitLuck(this.game), 0.4, 1);
		this.#review = {...this.#review, fortunes};
	}
}

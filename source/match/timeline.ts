import type {Thought} from '../bots/bot.ts';
import type {Action, GameEvent, State} from '../engine/index.ts';
import type {Drawn} from '../random/seeded-source.ts';

/** One action and all that came of it. The first step of a game has no action. */
export type Step = {
	readonly action?: Action;
	readonly thought?: Thought;
	/** Whether it was confirmed together with the step before, and so is undone with it. */
	readonly isSequel?: boolean;
	readonly events: readonly GameEvent[];
	readonly state: State;
	readonly drawn: Drawn;
};

/** Most of a state is the same as the one before. Keeping one copy of each list holds a night's game in a few megabytes. */
function shareUnchanged(before: State, after: State): State {
	const shared: Record<string, unknown> = {...after};
	for (const [key, old] of Object.entries(before)) {
		const list = shared[key];
		if (
			Array.isArray(old) &&
			Array.isArray(list) &&
			old.length === list.length &&
			old.every((item, index) => item === list[index])
		)
			shared[key] = old;
	}

	return shared as State;
}

/** The steps of a game, and a cursor. Steps beyond the cursor were undone, and last until a new one is added. */
export class Timeline {
	/** With its cursor at the first step. */
	static of(steps: Step[]): Timeline {
		const timeline = new Timeline(steps[0]);
		timeline.#steps = steps;
		return timeline;
	}

	#steps: Step[];
	#cursor = 0;

	constructor(first: Step) {
		this.#steps = [first];
	}

	get steps(): readonly Step[] {
		return this.#steps;
	}

	get cursor(): number {
		return this.#cursor;
	}

	get current(): Step {
		return this.#steps[this.#cursor];
	}

	add(step: Step): void {
		const state = shareUnchanged(this.current.state, step.state);
		this.#steps.length = ++this.#cursor;
		this.#steps.push({...step, state});
	}

	moveTo(cursor: number): void {
		this.#cursor = cursor;
	}
}

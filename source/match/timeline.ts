import type {Thought} from '../bots/bot.ts';
import type {Action, GameEvent, State} from '../engine/index.ts';
import type {Drawn} from '../random/luck.ts';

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

	/** The steps up to the cursor. */
	past(): Step[] {
		return this.#steps.slice(0, this.#cursor + 1);
	}

	/** A timeline of its own with the steps up to the cursor, and its cursor at the first. */
	rewound(): Timeline {
		const copy = new Timeline(this.#steps[0]);
		copy.#steps = this.past();
		return copy;
	}

	/** The first step of the round or any later one, or else the last step. */
	startOfRound(round: number): number {
		const index = this.#steps.findIndex(({state}) => state.round >= round);
		return index === -1 ? this.#steps.length - 1 : index;
	}

	/** Everything that has happened up to the cursor. */
	*events(): Generator<GameEvent> {
		for (let index = 0; index <= this.#cursor; index++) yield* this.#steps[index].events;
	}
}

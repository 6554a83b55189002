import type {Action, GameEvent, State} from '../engine/index.ts';
import type {Drawn} from '../random/luck.ts';

/** One action and all that came of it. The first step of a game has no action. */
export type Step = {
	readonly action?: Action;
	readonly events: readonly GameEvent[];
	readonly state: State;
	readonly drawn: Drawn;
};

/** The steps of a game, and a cursor. Steps beyond the cursor were undone, and last until a new one is added. */
export class Timeline {
	readonly #steps: Step[];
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
		this.#steps.length = ++this.#cursor;
		this.#steps.push(step);
	}

	moveTo(cursor: number): void {
		this.#cursor = cursor;
	}

	/** Everything that has happened up to the cursor. */
	*events(): Generator<GameEvent> {
		for (let index = 0; index <= this.#cursor; index++) yield* this.#steps[index].events;
	}
}

import type {Thought} from '../../bots/bot.ts';
import type {Action, GameEvent, State, Task} from '../../game/engine/index.ts';
import type {Drawn} from '../../game/random/seeded-source.ts';

/** One action and all that came of it. The first step of a game has no action. */
export type Step = {
	readonly action?: Action;
	readonly thought?: Thought;
	/** Whether it was confirmed together with the step before, and so is undone with it. */
	readonly isSequel?: boolean;
	/** Whether a bot played it for a person, who then did not choose it. */
	readonly isStandIn?: boolean;
	/** Whether a program played it. Its seat may change hands later. */
	readonly isProgram?: boolean;
	/** Whether the game was copied here, to go on with fresh dice. No undo goes back past it. */
	readonly beginsRetry?: boolean;
	readonly events: readonly GameEvent[];
	readonly state: State;
	readonly drawn: Drawn;
	/** Under a time limit, the milliseconds that the game had been played for. */
	readonly clock?: number;
};

/** Who played a step and why, which the rules do not know. */
export type StepMarks = Pick<Step, 'thought' | 'isSequel' | 'isStandIn' | 'isProgram'>;

function isSameList(a: unknown, b: unknown): boolean {
	return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Other tasks seldom come twice, and the rules tell two equal debts apart by their identity. */
function isRoutine({kind}: Task): boolean {
	return kind === 'roll' || kind === 'end';
}

/** Most of a step is the same as the one before, and most moves have been made before. Each is kept only once. */
function compact(before: Step, step: Step, known: Map<string, object>): Step {
	const once = <Data extends object>(data: Data): Data => {
		const key = JSON.stringify(data);
		if (!known.has(key)) known.set(key, data);
		return known.get(key) as Data;
	};

	const {action, events, state, drawn} = step;
	// A list that was pushed to has room to spare, and its copy has none.
	const shared: Record<string, unknown> = {...state, tasks: state.tasks.slice()};
	for (const [key, old] of Object.entries(before.state)) if (isSameList(old, shared[key])) shared[key] = old;
	if (isRoutine(state.prompt)) shared.prompt = once(state.prompt);
	if (state.tasks.every(isRoutine)) shared.tasks = once(state.tasks);
	return {
		...step,
		action: action && once(action),
		// A turn's event names its round, and so never comes again.
		events: events.map(event => (event.kind === 'turn' ? event : once(event))),
		state: shared as State,
		drawn: isSameList(before.drawn, drawn) ? before.drawn : drawn,
	};
}

/** The steps of a game, and a cursor. Steps beyond the cursor were undone, and last until a new one is added. */
export class Timeline {
	readonly #steps: Step[];
	readonly #known = new Map<string, object>();
	#cursor = 0;

	/** With its cursor at the first step. */
	constructor(steps: Step[]) {
		this.#steps = steps;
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
		const compacted = compact(this.current, step, this.#known);
		this.#steps.length = ++this.#cursor;
		this.#steps.push(compacted);
	}

	moveTo(cursor: number): void {
		this.#cursor = cursor;
	}
}

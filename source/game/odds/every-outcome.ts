import {busRides, DIE_FACES, type Effect, type RandomSource, type State, type Task} from '../engine/index.ts';

/** Gives a short text for each state that has come of this one, which is the same for states that are alike. */
export function fingerprinter(origin: State): (state: State) => string {
	// A roll table can be as long as a file, so an effect goes by a number.
	const numbers = new Map<Effect, number>();
	const nameTask = (task: Task): string => {
		// The bus goes as far whichever way round the dice fell.
		if (task.kind === 'bus') return `${task.player}bus${busRides(task.dice).join()}`;
		if (task.kind !== 'effect') return JSON.stringify(task);
		if (!numbers.has(task.effect)) numbers.set(task.effect, numbers.size);
		return `${task.player}#${numbers.get(task.effect)}`;
	};

	const {prompt: _prompt, tasks: _tasks, offers: _offers, ...figures} = origin;
	const keys = Object.keys(figures) as Array<keyof typeof figures>;
	return state => {
		let text = [state.prompt, ...state.tasks].map(nameTask).join(' ');
		for (const key of keys) {
			const [now, before] = [state[key], origin[key]];
			text += typeof now === 'number' || typeof before === 'number' ? `;${String(now)}` : `;${changes(before, now)}`;
		}

		return text;
	};
}

function changes(before: readonly number[], now: readonly number[]): string {
	let text = '';
	for (let index = 0; index < now.length; index++) if (now[index] !== before[index]) text += `${index}=${now[index]},`;
	return text;
}

/** A source that gives every outcome in turn: run the same rules on it again after each `next`, and they meet each outcome once. */
export class EveryOutcome implements RandomSource {
	readonly #picks: Array<{pick: number; readonly choices: number}> = [];
	#used = 0;

	/** Whether this run has drawn on it yet. */
	get isUsed(): boolean {
		return this.#used > 0;
	}

	/** The probability of this run's outcome. */
	get share(): number {
		return 1 / this.#picks.reduce((ways, {choices}) => ways * choices, 1);
	}

	/** Moves on to the next outcome, as an odometer does, and says whether there is one. */
	next(): boolean {
		this.#used = 0;
		for (let last = this.#picks.at(-1); last; last = this.#picks.at(-1)) {
			if (++last.pick < last.choices) return true;
			this.#picks.pop();
		}

		return false;
	}

	die(): number {
		return this.#pick(DIE_FACES) + 1;
	}

	card(_deck: number, choices: number): number {
		return this.#pick(choices);
	}

	deed(choices: number): number {
		return this.#pick(choices);
	}

	#pick(choices: number): number {
		if (this.#used === this.#picks.length) this.#picks.push({pick: 0, choices});
		return this.#picks[this.#used++].pick;
	}
}

import type {Effect, State, Task} from '../engine/index.ts';

/** Gives a short text for each state that has come of this one, which is the same for states that are alike. */
export function fingerprinter(origin: State): (state: State) => string {
	// A roll table can be as long as a file, so an effect goes by a number.
	const numbers = new Map<Effect, number>();
	const nameTask = (task: Task): string => {
		if (task.kind !== 'effect') return JSON.stringify(task);
		if (!numbers.has(task.effect)) numbers.set(task.effect, numbers.size);
		return `${task.player}#${numbers.get(task.effect)}`;
	};

	const {prompt: _prompt, tasks: _tasks, ...figures} = origin;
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

import type {Action, Game} from '../engine/index.ts';
import {tryOut} from './try-out.ts';

/** The mortgaged deeds that the player at the prompt has just received, and would be asked about one after another. */
export function receivedMortgages({state}: Game): number[] {
	const {prompt, tasks, owner, mortgaged} = state;
	const spaces = new Set<number>();
	for (const task of [prompt, ...tasks.toReversed()]) {
		if (task.kind !== 'lift' || task.player !== prompt.player) break;
		if (owner[task.space] === prompt.player && mortgaged[task.space] === 1) spaces.add(task.space);
	}

	return [...spaces];
}

/** The answers to all those questions that lift these deeds and keep the rest mortgaged, or nothing if the cash falls short. */
export function planLifts(start: Game, lifted: readonly number[]): Action[] | undefined {
	const received = receivedMortgages(start);
	const isAsked = ({state: {prompt}}: Game): boolean =>
		prompt.kind === 'lift' && prompt.player === start.state.prompt.player && received.includes(prompt.space);
	const actions: Action[] = [];
	let game = start;
	// The lifts come first. The passes are counted by trying, because the rules do not ask about what the cash left cannot lift.
	while (isAsked(game)) {
		const space = lifted.at(actions.length);
		const action: Action = space === undefined ? {kind: 'pass'} : {kind: 'lift', space};
		const result = tryOut(game, action);
		if ('refusal' in result) return undefined;
		actions.push(action);
		game = {board: start.board, state: result.state};
	}

	return actions.length < lifted.length ? undefined : actions;
}

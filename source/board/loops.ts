import {branchesOf, spaceAfter, stepsFor, type Board, type Effect} from '../engine/index.ts';
import type {Finding} from './problems.ts';

function destinations(board: Board, from: number, effects: readonly Effect[]): number[] {
	const size = board.spaces.length;
	return effects.flatMap(effect => {
		if ('steps' in effect || 'targets' in effect) return [spaceAfter(from, stepsFor(effect, from, size), size)];
		return branchesOf(board, effect).flatMap(branch => destinations(board, from, branch.effects));
	});
}

/** Chains of moves that can come back to where they began, however unlikely the dice that it would take. */
export function findLoops(board: Board): Finding[] {
	const findings: Finding[] = [];
	const cleared = new Set<number>();
	const trail: number[] = [];
	const follow = (space: number): void => {
		if (cleared.has(space)) return;
		if (trail.includes(space)) {
			const loop = [...trail.slice(trail.indexOf(space)), space].map(stop => board.spaces[stop].name).join(' → ');
			const message = `found moves that can loop for ever (${loop}), expected every move to come to rest.`;
			findings.push({path: ['spaces', space], message});
			return;
		}

		trail.push(space);
		for (const next of new Set(destinations(board, space, board.spaces[space].effects))) follow(next);
		trail.pop();
		cleared.add(space);
	};

	for (const space of board.spaces.keys()) follow(space);
	return findings;
}

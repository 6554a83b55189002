import {groupDigits} from '../base/words.ts';
import {branchesOf, spaceAfter, stepsFor, type Board, type Effect} from '../game/engine/index.ts';
import {LIMITS} from './limits.ts';
import type {Finding} from './problems.ts';

const STOPS_SHOWN = 3;

function destinations(board: Board, from: number, effects: readonly Effect[]): number[] {
	const size = board.spaces.length;
	return effects.flatMap(effect => {
		if ('steps' in effect || 'targets' in effect) return [spaceAfter(from, stepsFor(effect, from, size), size)];
		return branchesOf(board, effect).flatMap(branch => destinations(board, from, branch.effects));
	});
}

function describeLoop(board: Board, stops: readonly number[]): string {
	const names = stops.slice(0, STOPS_SHOWN).map(stop => board.spaces[stop].name.slice(0, LIMITS.nameLength));
	const rest = stops.length > STOPS_SHOWN ? [`${groupDigits(stops.length - STOPS_SHOWN)} more`] : [];
	return [...names, ...rest, names[0]].join(' → ');
}

/** Chains of moves that can come back to where they began, however unlikely the dice that it would take. */
export function findLoops(board: Board): Finding[] {
	const findings: Finding[] = [];
	// A space is cleared once it is reported too, since any number of loops can run through it.
	const cleared = new Set<number>();
	const trail: number[] = [];
	const follow = (space: number): void => {
		if (cleared.has(space)) return;
		if (trail.includes(space)) {
			const loop = describeLoop(board, trail.slice(trail.indexOf(space)));
			const message = `found moves that can loop for ever (${loop}), expected every move to come to rest.`;
			findings.push({path: ['spaces', space], message});
			cleared.add(space);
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

import type {Board} from '../../game/engine/index.ts';

/** A board as one change left it, and the space that was changed. */
export type Version = {readonly board: Board; readonly space: number};

export type History = {readonly versions: readonly Version[]; readonly at: number};

export function historyOf(board: Board): History {
	return {versions: [{board, space: 0}], at: 0};
}

export function withVersion({versions, at}: History, version: Version): History {
	return {versions: [...versions.slice(0, at + 1), version], at: at + 1};
}

/** One change back or on, with the space where it shows. Gives nothing at either end. */
export function stepHistory({versions, at}: History, by: -1 | 1): {history: History; space: number} | undefined {
	const to = at + by;
	if (to < 0 || to >= versions.length) return undefined;
	const space = Math.min(versions[Math.max(at, to)].space, versions[to].board.spaces.length - 1);
	return {history: {versions, at: to}, space};
}

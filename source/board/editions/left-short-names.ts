import type {Board} from '../../engine/index.ts';
import {quote} from '../../text/clean.ts';
import type {Finding} from '../problems.ts';
import {shortNameFits} from './mismatches.ts';

/**
 * Drops the short names that were left behind when a built-in board was converted and its spaces renamed,
 * so that Old Kent Road does not show as "Medit.". Any other, in another place or at another price, may be its author's nickname, and stays.
 */
export function withoutLeftShortNames(
	board: Board,
	builtIn: Iterable<Board>,
): {readonly board: Board; readonly doubts: Finding[]} {
	const models = [...builtIn];
	const doubts: Finding[] = [];
	const spaces = board.spaces.map((space, index) => {
		const {name, short = ''} = space;
		const origin = models
			.map(model => model.spaces.at(index))
			.find(old => old?.deed && old.short === short && old.deed.price === space.deed?.price)?.name;
		if (origin === undefined || shortNameFits(space)) return space;
		const message = `${quote(name)} has the short name ${quote(short)}, which was made for ${origin} and is not shown. Change it or delete it.`;
		doubts.push({path: ['spaces', index, 'short'], message});
		return {...space, short: undefined};
	});
	return {board: doubts.length > 0 ? {...board, spaces} : board, doubts};
}

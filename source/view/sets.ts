import {memoize} from '../base/memoize.ts';
import {colorNamedBy} from '../board/colors.ts';
import type {Board} from '../game/engine/index.ts';

const SPARE_COLORS = ['brown', 'sky', 'pink', 'orange', 'red', 'yellow', 'green', 'blue', 'purple', 'teal'];

/** A colour set, or another group such as the railroads. */
export type DeedSet = {
	readonly name: string;
	readonly spaces: readonly number[];
	readonly color: string;
	readonly letter: string;
	/** Whether another set of streets has the same colour. */
	readonly sharesColor: boolean;
};

const knownSets = memoize(findSets);

function findSets(spaces: Board['spaces']): Map<string, DeedSet> {
	const firsts = spaces
		.flatMap(({deed, color}, space) =>
			deed?.group && deed.set[0] === space ? [{...deed, name: deed.group, color}] : [],
		)
		.sort((a, b) => Number(a.rentBy !== 'houses') - Number(b.rentBy !== 'houses'));
	const colors = firsts.map(
		({name, color, rentBy}, index) =>
			color ?? colorNamedBy(name) ?? (rentBy === 'houses' ? SPARE_COLORS[index % SPARE_COLORS.length] : 'grey'),
	);
	return new Map(
		firsts.map(({name, set, rentBy}, index) => {
			const color = colors[index];
			const letter = String.fromCodePoint(97 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26));
			const sharesColor = rentBy === 'houses' && colors.indexOf(color) !== colors.lastIndexOf(color);
			return [name, {name, spaces: set, color, letter, sharesColor}];
		}),
	);
}

/** By name: the sets of streets in order, and then the other groups. */
export function setsOf(board: Board): ReadonlyMap<string, DeedSet> {
	return knownSets(board.spaces);
}

export function setAt(board: Board, space: number): DeedSet | undefined {
	const group = board.spaces[space].deed?.group;
	return group === undefined ? undefined : setsOf(board).get(group);
}

/** The space's own colour, or else its set's: a name that a board file can use, or one such as "#ff8800". */
export function colorAt(board: Board, space: number): string | undefined {
	return board.spaces[space].color ?? setAt(board, space)?.color;
}

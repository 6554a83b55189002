import {range} from '../../../base/numbers.ts';

/** Where a space sits in the grid. */
export type Slot = {readonly column: number; readonly row: number; readonly span: number};

export type Track = {
	readonly shape: 'ring' | 'folded';
	readonly columns: number;
	readonly rows: number;
	readonly slots: readonly Slot[];
};

/** The columns and rows of any ring for this many spaces add up to this. */
export function ringSides(spaces: number): number {
	return Math.ceil(spaces / 2) + 2;
}

/** Clockwise from the top left. A ring has an even number of places, so on an odd board the start takes two. */
export function ring(spaces: number, columns: number): Track {
	const rows = ringSides(spaces) - columns;
	const places = [
		...range(0, columns - 1).map(column => ({column, row: 0})),
		...range(0, rows - 1).map(row => ({column: columns - 1, row})),
		...range(0, columns - 1).map(back => ({column: columns - 1 - back, row: rows - 1})),
		...range(0, rows - 1).map(back => ({column: 0, row: rows - 1 - back})),
	].map(place => ({...place, span: 1}));
	const slots = spaces % 2 === 0 ? places : [{...places[0], span: 2}, ...places.slice(2)];
	return {shape: 'ring', columns, rows, slots};
}

/** Left to right, then right to left, so that each space touches the next. */
export function folded(spaces: number, columns: number): Track {
	const slots = range(0, spaces).map(space => {
		const row = Math.floor(space / columns);
		const along = space % columns;
		return {column: row % 2 === 0 ? along : columns - 1 - along, row, span: 1};
	});
	return {shape: 'folded', columns, rows: Math.ceil(spaces / columns), slots};
}

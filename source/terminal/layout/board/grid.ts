import {range} from '../../../base/numbers.ts';
import {windowStart, type Rect, type Size} from '../geometry.ts';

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

/** The fewest that a cell has. */
export const CELL_LINES = 3;

export function nameHeight(cellHeight: number): number {
	return cellHeight > 4 ? 2 : 1;
}

/** A track with sizes. Points on it are counted from its own top left corner. */
export type Grid = {
	readonly track: Track;
	/** Inside the borders. */
	readonly cellWidth: number;
	/** From 4 up, each row has a border of its own. With 3, the names sit in the borders. */
	readonly pitch: number;
	/** Fewer than the track has when it must scroll. */
	readonly visibleRows: number;
};

export function gridSize({track, cellWidth, pitch, visibleRows}: Grid): Size {
	return {width: track.columns * (cellWidth + 1) + 1, height: visibleRows * pitch + 1};
}

/** The first row to show so that the space is in view. */
export function firstRowFor({track, visibleRows}: Grid, space: number): number {
	return windowStart(track.slots[space].row, visibleRows, track.rows);
}

/** Where a space's lines go, unless it is scrolled out of view. */
export function cellRect(grid: Grid, space: number, firstRow: number): Rect | undefined {
	const {cellWidth, pitch, visibleRows} = grid;
	const {column, row, span} = grid.track.slots[space];
	if (row < firstRow || row >= firstRow + visibleRows) return undefined;
	const height = Math.max(CELL_LINES, pitch - 1);
	return {
		x: column * (cellWidth + 1) + 1,
		y: (row - firstRow) * pitch + pitch - height,
		width: span * (cellWidth + 1) - 1,
		height,
	};
}

/** The empty middle of a ring. */
export function hollowOf({track, cellWidth, pitch}: Grid): Rect {
	const [columns, rows] = track.shape === 'ring' ? [track.columns - 2, track.rows - 2] : [0, 0];
	return {
		x: cellWidth + 2,
		y: pitch + 1,
		width: Math.max(0, columns * (cellWidth + 1) - 1),
		height: Math.max(0, rows * pitch - 1),
	};
}

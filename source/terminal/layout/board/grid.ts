import {windowStart, type Rect, type Size} from '../geometry.ts';
import type {Track} from './track.ts';

/** The fewest that a cell has. */
export const CELL_LINES = 3;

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

import {roundMoneyWidth} from '../../../base/money.ts';
import {clamp, range} from '../../../base/numbers.ts';
import {widest} from '../../../base/width.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Size} from '../geometry.ts';
import {cellsBetweenCorners, compactRing, hasCorners, type CompactRing} from './compact-ring.ts';
import {CELL_LINES, folded, gridSize, hollowOf, ring, ringSides, type Grid, type Track} from './grid.ts';

/** The rows under the board that a log needs to be useful, and that it would like. */
const [LOG_ROWS, GOOD_LOG_ROWS] = [3, 7];
const PITCHES = [3, 4, 5, 6, 7, 8];
const WIDEST_CELL = 24;
/** The hollow that a deed and the dice need. */
export const DEED_ROOM: Size = {width: 25, height: 10};

/** The hollow that the whole panel needs. Classic has this much in the smallest window. */
const PANEL_ROOM: Size = {width: 52, height: 18};
/** A fold gives up wider cells than this for a line between its rows, and for a good log. */
const ROOM_FOR_A_WORD = 9;

/** Cell widths: enough for six tokens or a price and an owner, and for short names. */
function widthsFor(board: Board): {readonly least: number; readonly good: number} {
	const prices = board.spaces.map(({deed}) => roundMoneyWidth(board, deed?.price ?? 0));
	const least = clamp(Math.max(...prices) + 'A '.length, 6, 8);
	return {least, good: clamp(widest(board.spaces.map(({name, short}) => short ?? name)), 8, 11)};
}

function holds(room: Size, needed: Size): boolean {
	return room.width >= needed.width && room.height >= needed.height;
}

export function holdsDeed(hollow: Size): boolean {
	return holds(hollow, DEED_ROOM);
}

/** The rows of the hollow that are left for a log under the deed. */
export function hollowLogRows(hollow: Size): number {
	return holdsDeed(hollow) ? Math.max(0, hollow.height - DEED_ROOM.height - 2) : 0;
}

/** The best way to draw the board in the area, leaving room for a log: a ring if one fits, or else the folded track. */
export function fitGrid(board: Board, area: Size): Grid {
	const size = board.spaces.length;
	const widths = widthsFor(board);
	const mostColumns = Math.floor((area.width - 1) / (widths.least + 1));
	const gridsFor = (track: Track): Grid[] => {
		const cellWidth = Math.min(WIDEST_CELL, Math.floor((area.width - 1) / track.columns) - 1);
		const pitches = PITCHES.filter(pitch => pitch <= Math.max(4, cellWidth / 2 + 1));
		return pitches.map(pitch => ({track, cellWidth, pitch, visibleRows: track.rows}));
	};

	const rowsLeft = (grid: Grid): number => area.height - gridSize(grid).height;
	const logRows = (grid: Grid): number => Math.max(rowsLeft(grid), hollowLogRows(hollowOf(grid)));
	const legibility = (grid: Grid): number[] => [
		Math.min(grid.cellWidth, widths.good),
		Math.min(grid.pitch, 4),
		Math.min(logRows(grid), GOOD_LOG_ROWS),
		gridSize(grid).height * gridSize(grid).width,
	];

	// A board with corners is a square or no ring at all, and has a compact ring for cells as narrow as can be.
	const isFitting = ({track, cellWidth}: Grid): boolean =>
		!hasCorners(board) || (track.columns === track.rows && cellWidth > widths.least);
	const rings = range(2 + (size % 2), Math.min(mostColumns, ringSides(size) - 2) + 1)
		.flatMap(columns => gridsFor(ring(size, columns)))
		.filter(grid => rowsLeft(grid) >= 0 && logRows(grid) >= LOG_ROWS && isFitting(grid));
	if (rings.length > 0) {
		return best(rings, grid => {
			const skew = Math.abs(grid.track.columns - grid.track.rows);
			return [Number(skew === 0 && size % 2 === 0), Number(holdsDeed(hollowOf(grid))), ...legibility(grid), -skew];
		});
	}

	const folds = range(2, mostColumns + 1).flatMap(columns => gridsFor(folded(size, columns)));
	const whole = folds.filter(grid => rowsLeft(grid) >= 1);
	if (whole.length > 0) {
		return best(whole, grid => [
			Math.min(rowsLeft(grid), LOG_ROWS),
			Math.min(grid.cellWidth, widths.good, ROOM_FOR_A_WORD),
			Math.min(grid.pitch, 4),
			Math.min(rowsLeft(grid), GOOD_LOG_ROWS),
			...legibility(grid),
		]);
	}

	const scrolling = best(folds, grid => [Math.min(grid.cellWidth, 8), -grid.pitch, grid.track.columns]);
	return {...scrolling, visibleRows: Math.floor((area.height - LOG_ROWS - 1) / scrolling.pitch)};
}

/** The best compact ring that has the whole window, with the panel in its hollow. There may be none. */
export function fitCompactRing(board: Board, screen: Size): CompactRing | undefined {
	const widths = widthsFor(board);
	const narrowest = ({cells}: CompactRing): number => Math.min(...cells.map(({width}) => width));
	const lowest = ({cells}: CompactRing): number => Math.min(...cells.map(({height}) => height));
	const rings = range(1, Math.min(screen.height / 2, cellsBetweenCorners(board)))
		.map(down => compactRing(board, down, screen))
		.filter(({size, hollow}) => size.height <= screen.height && holds(hollow, PANEL_ROOM))
		.filter(fitted => narrowest(fitted) >= widths.least);
	if (rings.length === 0) return undefined;
	return best(rings, fitted => [
		Math.min(lowest(fitted), CELL_LINES),
		Math.min(narrowest(fitted), widths.good),
		fitted.size.width * fitted.size.height,
	]);
}

/** The one with the highest marks, where an earlier mark outweighs all later ones. */
function best<Layout>(layouts: readonly Layout[], marksOf: (layout: Layout) => number[]): Layout {
	return layouts.reduce((leader, layout) => {
		const marks = marksOf(leader);
		const lead =
			marksOf(layout)
				.map((mark, index) => mark - marks[index])
				.find(gap => gap !== 0) ?? 0;
		return lead > 0 ? layout : leader;
	});
}

import type {Board} from '../engine/index.ts';
import {clamp, range} from '../math/numbers.ts';
import {moneyForms} from '../text/money.ts';
import {widest} from '../text/width.ts';
import type {Size} from './geometry.ts';
import {gridSize, hollowOf, type Grid} from './grid.ts';
import {folded, ring, ringSides, type Track} from './track.ts';

/** The rows under the board that a log needs to be useful. */
const LOG_ROWS = 3;
/** The hollow that a deed and the dice need. */
export const DEED_ROOM: Size = {width: 25, height: 10};

/** Cell widths: enough for six tokens or a price and an owner, for short names, and for whole names. */
type Widths = {readonly least: number; readonly good: number; readonly most: number};

function widthsFor(board: Board): Widths {
	const prices = board.spaces.map(({deed}) => moneyForms(board, deed?.price ?? 0).at(-1) ?? '');
	const least = clamp(widest(prices) + '#1'.length, 6, 8);
	const good = clamp(widest(board.spaces.map(({name, short}) => short ?? name)), 8, 11);
	return {least, good, most: clamp(widest(board.spaces.map(({name}) => name)), 16, 28)};
}

export function holdsDeed(hollow: Size): boolean {
	return hollow.width >= DEED_ROOM.width && hollow.height >= DEED_ROOM.height;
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
		const cellWidth = Math.min(widths.most, Math.floor((area.width - 1) / track.columns) - 1);
		return ([4, 3] as const).map(pitch => ({track, cellWidth, pitch, visibleRows: track.rows}));
	};

	const rowsLeft = (grid: Grid): number => area.height - gridSize(grid).height;
	const legibility = (grid: Grid): number[] => [Math.min(grid.cellWidth, widths.good), grid.pitch, grid.cellWidth];

	const rings = range(2 + (size % 2), Math.min(mostColumns, ringSides(size) - 2) + 1)
		.flatMap(columns => gridsFor(ring(size, columns)))
		.filter(grid => rowsLeft(grid) >= (hollowLogRows(hollowOf(grid)) >= LOG_ROWS ? 0 : LOG_ROWS));
	if (rings.length > 0) {
		return best(rings, grid => {
			const skew = Math.abs(grid.track.columns - grid.track.rows);
			return [Number(skew === 0 && size % 2 === 0), Number(holdsDeed(hollowOf(grid))), ...legibility(grid), -skew];
		});
	}

	const folds = range(2, mostColumns + 1).flatMap(columns => gridsFor(folded(size, columns)));
	const whole = folds.filter(grid => rowsLeft(grid) >= 1);
	if (whole.length > 0) return best(whole, grid => [Math.min(rowsLeft(grid), LOG_ROWS), ...legibility(grid)]);

	const scrolling = best(folds, grid => [Math.min(grid.cellWidth, 8), -grid.pitch, grid.track.columns]);
	return {...scrolling, visibleRows: Math.floor((area.height - LOG_ROWS - 1) / scrolling.pitch)};
}

/** The grid with the highest marks, where an earlier mark outweighs all later ones. */
function best(grids: readonly Grid[], marksOf: (grid: Grid) => number[]): Grid {
	return grids.reduce((leader, grid) => {
		const marks = marksOf(leader);
		const lead =
			marksOf(grid)
				.map((mark, index) => mark - marks[index])
				.find(gap => gap !== 0) ?? 0;
		return lead > 0 ? grid : leader;
	});
}

import type {Game} from '../engine/index.ts';
import type {Table} from '../text/table.ts';
import {spaces} from '../text/width.ts';
import {faceOf} from './faces.ts';
import {fitGrid} from './fit.ts';
import {range} from './geometry.ts';
import {cellRect, gridSize} from './grid.ts';
import {labelsFor} from './labels.ts';
import {DIM, line, lineWidth, type Line, type Span} from './spans.ts';
import {arrows, borders} from './strokes.ts';

/** A ring taller than this is mostly hollow, and the folded track prints better. */
const TALLEST_RING = 52;

/** The whole board as lines to print, without Ink. */
export function posterLines(game: Game & Table, width: number): Line[] {
	const fitted = fitGrid(game.board, {width, height: TALLEST_RING});
	const grid = {...fitted, visibleRows: fitted.track.rows};
	const size = gridSize(grid);
	// A line takes the column where it starts, and empties those that it covers.
	const rows = range(0, size.height).map(() => range(0, size.width).map((): Line => line(spaces(1))));
	const put = (x: number, y: number, spans: readonly Span[]): void => {
		rows[y].fill([], x, x + lineWidth(spans))[x] = spans;
	};

	for (const {x, y, rows: texts} of [...borders(grid, 0), ...arrows(grid, 0)]) {
		for (const [down, text] of texts.entries())
			text.split('').forEach((mark, along) => put(x + along, y + down, line(mark, DIM)));
	}

	for (const [space, label] of labelsFor(game.board.spaces, grid.cellWidth).entries()) {
		const cell = cellRect(grid, space, 0);
		if (cell) faceOf(game, grid, space, label).forEach((spans, down) => put(cell.x, cell.y + down, spans));
	}

	return rows.map(row => row.flat());
}

import type {Game} from '../../../game/engine/index.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import {lookFor} from '../style/look.ts';
import {ACCENT} from '../style/palette.ts';
import {DIM, line, lineWidth, type Line} from '../style/spans.ts';
import {borders, wayMarks} from './borders.ts';
import {cellLines} from './cell-lines.ts';
import {fitGrid} from './fit.ts';
import {CELL_LINES, cellRect} from './grid.ts';

/** A ring taller than this is mostly hollow, and the folded track prints better. */
const TALLEST_RING = 52;

/** The whole board as lines to print, without Ink. */
export function printedBoard(game: Game & SeatedBoard, width: number, colors: number): Line[] {
	const fitted = fitGrid(game.board, {width, height: TALLEST_RING});
	const grid = {...fitted, pitch: Math.min(fitted.pitch, 4), visibleRows: fitted.track.rows};
	// A line takes the column where it starts, and empties those that it covers.
	const rows = borders(grid, 0).map(row => row.split('').map(mark => line(mark, DIM)));
	const put = (x: number, y: number, spans: Line): void => {
		rows[y].fill([], x, x + lineWidth(spans))[x] = spans;
	};

	for (const {x, y, rows: marks} of wayMarks(grid, 0))
		marks.forEach((mark, down) => put(x, y + down, line(mark, ACCENT)));

	const options = {...lookFor(colors), showsRent: false, isNameABorder: grid.pitch === CELL_LINES};
	for (const space of game.board.spaces.keys()) {
		const cell = cellRect(grid, space, 0);
		if (cell) cellLines(game, space, cell, options).forEach((spans, down) => put(cell.x, cell.y + down, spans));
	}

	return rows.map(row => row.flat());
}

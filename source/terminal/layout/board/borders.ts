import {range, sum} from '../../../base/numbers.ts';
import type {Point} from '../geometry.ts';
import {CELL_LINES, cellRect, type Grid} from './grid.ts';

/** Characters to draw from a point downwards, a string to a row. */
export type BorderMark = Point & {readonly rows: readonly string[]};

// Indexed by the sides that meet: up 1, right 2, down 4, left 8.
const JUNCTIONS = ' │─└││┌├─┘─┴┐┤┬┼';

/** The borders of the grid, a string to a row, with the marks that show the way. Neighbours share them, so they are drawn apart from the cells. */
export function borders(grid: Grid, firstRow: number): string[] {
	const marks = [...arrows(grid, firstRow), ...scrollNotes(grid, firstRow)];
	const {track, cellWidth, pitch, visibleRows} = grid;
	const occupants = range(0, visibleRows).map(() => new Map<number, number>());
	for (const [space, {column, row, span}] of track.slots.entries()) {
		for (const covered of range(column, column + span)) occupants[row - firstRow]?.set(covered, space);
	}

	const at = (column: number, row: number): number | undefined => occupants[row]?.get(column);
	const hasLeft = (column: number, row: number): boolean => at(column - 1, row) !== at(column, row);
	const hasTop = (column: number, row: number): boolean => at(column, row - 1) !== at(column, row);
	const junction = (column: number, row: number): string => {
		const sides = [hasLeft(column, row - 1), hasTop(column, row), hasLeft(column, row), hasTop(column - 1, row)];
		return JUNCTIONS[sum(sides.map((meets, side) => Number(meets) * 2 ** side))];
	};

	const columns = range(0, track.columns + 1);
	const rows = range(0, visibleRows + 1).flatMap(row => {
		const across = columns.map(column => junction(column, row) + (hasTop(column, row) ? '─' : ' ').repeat(cellWidth));
		const uprights = columns.map(column => (hasLeft(column, row) ? '│' : ' ').padEnd(cellWidth + 1));
		return [across.join(''), ...range(1, row < visibleRows ? pitch : 0).map(() => uprights.join(''))];
	});
	for (const {x, y, rows: texts} of marks)
		rows[y] = rows[y].slice(0, x) + texts[0] + rows[y].slice(x + texts[0].length);
	return rows.map(row => row.trimEnd());
}

/** Marks in the borders that show the way. A ring needs only the first. A fold has one after every cell, and a turn at each end. */
function arrows(grid: Grid, firstRow: number): BorderMark[] {
	const {shape, slots, columns} = grid.track;
	return slots.slice(0, shape === 'ring' ? 1 : undefined).flatMap((slot, space) => {
		const cell = cellRect(grid, space, firstRow);
		if (!cell) return [];
		const goesRight = slot.row % 2 === 0;
		const [x, y] = [goesRight ? cell.x + cell.width : cell.x - 1, cell.y + Math.min(2, cell.height - 1)];
		const endsRow = slot.column === (goesRight ? columns - 1 : 0);
		if (endsRow && space < slots.length - 1)
			return range(y, cell.y + cell.height + Number(grid.pitch > CELL_LINES) + 1).map(at => ({x, y: at, rows: ['▼']}));
		const spare = (goesRight ? columns - 1 - slot.column : slot.column) * (grid.cellWidth + 1);
		if (space < slots.length - 1) return [{x, y, rows: [goesRight ? '►' : '◄']}];
		const way = '↑ to the start';
		return spare > way.length ? [{x: goesRight ? x + 2 : x - way.length - 1, y, rows: [way]}] : [{x, y, rows: ['↑']}];
	});
}

/** A heavy frame round one cell. Where the names sit in the borders, only its sides can be drawn. */
export function highlight(grid: Grid, space: number, firstRow: number): BorderMark[] {
	const cell = cellRect(grid, space, firstRow);
	if (!cell) return [];
	// The frame leaves the marks that show the way.
	const marks = arrows(grid, firstRow);
	const sideAt = (x: number): string[] =>
		range(cell.y, cell.y + cell.height).map(y => marks.find(mark => mark.x === x && mark.y === y)?.rows[0] ?? '┃');
	const sides = [cell.x - 1, cell.x + cell.width].map(x => ({x, y: cell.y, rows: sideAt(x)}));
	if (grid.pitch === CELL_LINES) return sides;
	const edge = '━'.repeat(cell.width);
	return [
		...sides,
		{x: cell.x - 1, y: cell.y - 1, rows: [`┏${edge}┓`]},
		{x: cell.x - 1, y: cell.y + cell.height, rows: [`┗${edge}┛`]},
	];
}

/** A note in the bottom border of a track that scrolls, saying how much is out of view. */
function scrollNotes(grid: Grid, firstRow: number): BorderMark[] {
	const {track, visibleRows, pitch} = grid;
	const above = track.slots.filter(({row}) => row < firstRow).length;
	const below = track.slots.filter(({row}) => row >= firstRow + visibleRows).length;
	const notes = [above > 0 ? `↑ ${above} more` : '', below > 0 ? `↓ ${below} more` : ''].filter(Boolean);
	return notes.length > 0 ? [{x: 2, y: visibleRows * pitch, rows: [` ${notes.join('  ')} `]}] : [];
}

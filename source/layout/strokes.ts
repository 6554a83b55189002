import {range, type Point} from './geometry.ts';
import {CELL_LINES, cellRect, type Grid} from './grid.ts';

/** Characters to draw from a point downwards, a string to a row. */
export type Stroke = Point & {readonly rows: readonly string[]};

// Indexed by the sides that meet: up 1, right 2, down 4, left 8.
const JUNCTIONS = ' │─└││┌├─┘─┴┐┤┬┼';

/** The borders of the grid. Neighbours share them, so they are drawn apart from the cells. */
export function borders(grid: Grid, firstRow: number): Stroke[] {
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
		return JUNCTIONS[sides.reduce((sum, meets, side) => sum + Number(meets) * 2 ** side, 0)];
	};

	return range(0, visibleRows + 1).flatMap(row => {
		const columns = range(0, track.columns + 1);
		const across = columns.map(column => junction(column, row) + (hasTop(column, row) ? '─' : ' ').repeat(cellWidth));
		const runs = [...across.join('').matchAll(/\S+/g)].map(run => ({x: run.index, y: row * pitch, rows: [run[0]]}));
		const uprights = columns
			.filter(column => hasLeft(column, row))
			.map(column => ({x: column * (cellWidth + 1), y: row * pitch + 1, rows: range(1, pitch).map(() => '│')}));
		return [...runs, ...uprights];
	});
}

/** Marks in the borders that show the way round. A ring needs only the first. */
export function arrows(grid: Grid, firstRow: number): Stroke[] {
	const {shape, slots, columns} = grid.track;
	return slots.slice(0, shape === 'ring' ? 1 : undefined).flatMap((slot, space) => {
		const cell = cellRect(grid, space, firstRow);
		if (!cell) return [];
		const goesRight = slot.row % 2 === 0;
		const endsRow = slot.column === (goesRight ? columns - 1 : 0);
		const mark = space === slots.length - 1 ? '↑' : endsRow ? '↓' : goesRight ? '›' : '‹';
		return [{x: goesRight ? cell.x + cell.width : cell.x - 1, y: cell.y + CELL_LINES - 1, rows: [mark]}];
	});
}

/** A heavy frame round one cell. Where the names sit in the borders, only its sides can be drawn. */
export function highlight(grid: Grid, space: number, firstRow: number): Stroke[] {
	const cell = cellRect(grid, space, firstRow);
	if (!cell) return [];
	const side = range(0, CELL_LINES).map(() => '┃');
	const sides = [cell.x - 1, cell.x + cell.width].map(x => ({x, y: cell.y, rows: side}));
	if (grid.pitch === CELL_LINES) return sides;
	const edge = '━'.repeat(cell.width);
	return [
		...sides,
		{x: cell.x - 1, y: cell.y - 1, rows: [`┏${edge}┓`]},
		{x: cell.x - 1, y: cell.y + CELL_LINES, rows: [`┗${edge}┛`]},
	];
}

/** A note in the bottom border of a track that scrolls, saying how much is out of view. */
export function scrollNotes(grid: Grid, firstRow: number): Stroke[] {
	const {track, visibleRows, pitch} = grid;
	const above = track.slots.filter(({row}) => row < firstRow).length;
	const below = track.slots.filter(({row}) => row >= firstRow + visibleRows).length;
	const notes = [above > 0 ? `↑ ${above} more` : '', below > 0 ? `↓ ${below} more` : ''].filter(Boolean);
	return notes.length > 0 ? [{x: 2, y: visibleRows * pitch, rows: [` ${notes.join('  ')} `]}] : [];
}

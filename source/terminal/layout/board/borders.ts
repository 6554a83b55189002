import {range, sum} from '../../../base/numbers.ts';
import type {Point} from '../geometry.ts';
import {CELL_LINES, cellRect, gridSize, nameHeight, type Grid} from './grid.ts';

/** Characters to draw from a point downwards, a string to a row. */
export type BorderMark = Point & {readonly rows: readonly string[]};

const WAY_BACK = '↑ to the start';

// Indexed by the sides that meet: up 1, right 2, down 4, left 8.
const JUNCTIONS = ' │─└││┌├─┘─┴┐┤┬┼';

/** The borders of the grid, a string to a row. Neighbours share them, so they are drawn apart from the cells. */
export function borders(grid: Grid, firstRow: number): string[] {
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
	return rows.map(row => row.trimEnd());
}

/** Where the names of a fold are bands of colour, those part its rows, and only the lines between neighbours are needed. */
export function dividers(grid: Grid, firstRow: number): string[] {
	const {track, cellWidth, visibleRows} = grid;
	const rows = range(0, visibleRows).map(() => new Set<number>());
	for (const {column, row} of track.slots) rows[row - firstRow]?.add(column);
	return rows.flatMap(taken => {
		const marks = range(0, track.columns).map(column => (taken.has(column - 1) && taken.has(column) ? '│' : ' '));
		return range(0, CELL_LINES).map(() => marks.join(' '.repeat(cellWidth)));
	});
}

/** What is drawn over the borders to show the way. */
export function wayMarks(grid: Grid, firstRow: number): BorderMark[] {
	return [...arrows(grid, firstRow), ...scrollNotes(grid, firstRow)];
}

/** An arrow after the start. A fold has one after the first cell of every row, a turn at the end of it, and a way back. */
function arrows(grid: Grid, firstRow: number): BorderMark[] {
	const {shape, slots, columns} = grid.track;
	return slots.slice(0, shape === 'ring' ? 1 : undefined).flatMap((slot, space): BorderMark[] => {
		const goesRight = slot.row % 2 === 0;
		const along = space % columns;
		const isLast = space === slots.length - 1;
		const cell = along === 0 || along === columns - 1 || isLast ? cellRect(grid, space, firstRow) : undefined;
		if (!cell) return [];
		const [x, y] = [goesRight ? cell.x + cell.width : cell.x - 1, cell.y + nameHeight(cell.height)];
		if (isLast) {
			const isRoomy = (columns - 1 - along) * (grid.cellWidth + 1) > WAY_BACK.length;
			const [before, under] = [x - WAY_BACK.length - 1, cell.y + cell.height];
			if (isRoomy) return [{x: goesRight ? x + 2 : before, y, rows: [WAY_BACK]}];
			return [{x: goesRight ? Math.max(0, before) : x + 2, y: under, rows: [WAY_BACK]}];
		}

		if (along === 0) return [{x, y, rows: [goesRight ? '►' : '◄']}];
		// Where rows have a line between them, the turn is a gap in it. Otherwise it is a bend round their ends.
		if (grid.pitch > CELL_LINES)
			return [{x: cell.x, y: cell.y + cell.height, rows: ['▼'.padStart((cell.width + 1) / 2).padEnd(cell.width)]}];
		return [{x, y, rows: (goesRight ? '╮│▼╯' : '╭│▼╰').split('').slice(0, gridSize(grid).height - y)}];
	});
}

/** A heavy frame round one cell. Where the names sit in the borders, only its sides can be drawn. */
export function highlight(grid: Grid, space: number, firstRow: number): BorderMark[] {
	const cell = cellRect(grid, space, firstRow);
	if (!cell) return [];
	const sides = [cell.x - 1, cell.x + cell.width].map(x => ({
		x,
		y: cell.y,
		rows: range(0, cell.height).map(() => '┃'),
	}));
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

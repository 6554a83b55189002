import {clamp, range} from '../../base/numbers.ts';
import {padStart, widest} from '../../base/width.ts';
import type {Size} from './geometry.ts';
import {ACCENT, playerStyle} from './style/palette.ts';
import {DIM, type Line, type Span} from './style/spans.ts';

/** A player's value at each column of the chart. */
export type Series = {readonly player: number; readonly mark: string; readonly valueAt: (share: number) => number};

/** Each line carries its player's mark this often, so that it can be followed without colour. */
const MARK_EVERY = 12;

function plot(canvas: Span[][], player: number, levels: readonly number[]): void {
	const put = (level: number, column: number, text: string): void => {
		canvas[canvas.length - 1 - level][column] = {text, ...playerStyle(player)};
	};

	for (const [column, level] of levels.entries()) {
		const before = levels[column - 1] ?? level;
		for (const between of range(Math.min(before, level) + 1, Math.max(before, level))) put(between, column, '│');
		if (before !== level) put(before, column, before < level ? '╯' : '╮');
		put(level, column, before === level ? '─' : before < level ? '╭' : '╰');
	}
}

/** Marks go on after all the lines, and step aside for one another, so that no player is hidden where lines meet. */
function addMarks(canvas: Span[][], {player, mark}: Series, levels: readonly number[]): void {
	for (let anchor = levels.length - 1; anchor > 0; anchor -= MARK_EVERY) {
		const cellAt = (column: number): Span => canvas[canvas.length - 1 - levels[column]][column];
		const column = range(Math.max(0, anchor - MARK_EVERY + 1), anchor + 1).findLast(at => !cellAt(at).bold);
		if (column !== undefined)
			canvas[canvas.length - 1 - levels[column]][column] = {text: mark, ...playerStyle(player), bold: true};
	}
}

/** Lines over time, with a scale at the left. */
export function lineChart(series: readonly Series[], room: Size, scaleLabel: (value: number) => string): Line[] {
	const scaleWidth = 8;
	const width = room.width - scaleWidth - 1;
	const values = series.map(({valueAt}) => range(0, width).map(column => valueAt(column / (width - 1))));
	const [least, most] = [Math.min(...values.flat()), Math.max(...values.flat())];
	const spread = most - least || 1;
	const top = room.height - 1;

	const canvas = range(0, room.height).map(() => range(0, width).map((): Span => ({text: ' '})));
	const levels = values.map(row => row.map(value => Math.round(((value - least) / spread) * top)));
	for (const [index, {player}] of series.entries()) plot(canvas, player, levels[index]);
	for (const [index, one] of series.entries()) addMarks(canvas, one, levels[index]);

	return canvas.map((cells, row) => {
		const isMarked = row === top || (most > least && (row === 0 || row === Math.floor(top / 2)));
		const scale = isMarked
			? `${padStart(scaleLabel(most - ((most - least) * row) / top), scaleWidth)}┤`
			: `${' '.repeat(scaleWidth)}│`;
		return [{text: scale, ...DIM}, ...cells];
	});
}

export const LEVELS = ' ▁▂▃▄▅▆▇█';

/** Each player's value over time as bars, in a row or two of their own and all on one scale. */
export function rowChart(series: readonly Series[], room: Size): Line[] {
	const rows = room.height >= 2 * series.length ? 2 : 1;
	const values = series.map(({valueAt}) => range(0, room.width).map(column => valueAt(column / (room.width - 1))));
	const [least, most] = [Math.min(...values.flat()), Math.max(...values.flat())];
	// The top eighth stays clear, so that one player's bars never touch the next one's.
	const level = (value: number, row: number): string =>
		LEVELS[
			clamp(
				Number(value > 0) + Math.round(((value - least) / (most - least || 1)) * (rows * 8 - 2)) - (rows - 1 - row) * 8,
				0,
				8,
			)
		];
	return series.flatMap(({player}, index) =>
		range(0, rows).map(row => [{text: values[index].map(value => level(value, row)).join(''), ...playerStyle(player)}]),
	);
}

/** Upright bars, each over its label and under its count where there is room for those. */
export function columnChart(
	columns: ReadonlyArray<{readonly label: string; readonly value: number}>,
	room: Size,
): Line[] {
	const pitch = Math.min(5, Math.floor(room.width / columns.length));
	const most = Math.max(1, ...columns.map(({value}) => value));
	const rows = room.height - 2;
	const across = (texts: readonly string[]): string =>
		texts.map((text, index) => padStart(widest(texts) < pitch || index % 2 === 0 ? text : '', pitch)).join('');
	const bars = range(0, rows).map(row =>
		columns.map(({value}) => {
			const eighths = Math.ceil((value / most) * rows * 8) - (rows - 1 - row) * 8;
			return LEVELS[clamp(eighths, 0, 8)].repeat(Math.max(1, pitch - 1));
		}),
	);
	const counts = columns.map(({value}) => `${value}`);
	return [
		[{text: widest(counts) < pitch ? across(counts) : '', ...DIM}],
		...bars.map(row => [{text: row.map(piece => padStart(piece, pitch)).join(''), ...ACCENT}]),
		[{text: across(columns.map(({label}) => label)), bold: true}],
	];
}

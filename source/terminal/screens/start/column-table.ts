import {clamp, range, sum} from '../../../base/numbers.ts';
import {ellipsize, padEnd, widest} from '../../../base/width.ts';
import {COLUMN_ROLES, type AskedColumn} from '../../../board/questions.ts';
import type {Size} from '../../layout/geometry.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {BOLD, DIM, line, type Line, type Style} from '../../layout/style/spans.ts';

const WIDTHS = {least: 8, most: 22};
const GAP = 2;
/** The roles, the headings and the line under them. */
const HEAD_ROWS = 3;

function roleLabel({role, isUnplaced}: AskedColumn): string {
	return role ? COLUMN_ROLES[role] : isUnplaced ? '?' : 'not used';
}

function headingLabel({letter, heading}: AskedColumn): string {
	return `${letter} ${heading}`.trim();
}

/** The columns that fit with the chosen one among them, and one after it if there is room. */
function shownColumns(widths: readonly number[], chosen: number, room: number): number[] {
	const fits = (from: number, to: number): boolean => sum(widths.slice(from, to + 1)) <= room;
	const first = range(0, chosen).find(from => fits(from, chosen + 1)) ?? chosen;
	return range(first, widths.length).filter(column => column === chosen || fits(first, column));
}

/** The start of a file's table, with what each column is taken for above it. */
export function columnTable(columns: readonly AskedColumn[], chosen: number, {width, height}: Size): Line[] {
	const widths = columns
		.map(
			column =>
				clamp(
					widest([roleLabel(column), headingLabel(column), ...column.values]),
					WIDTHS.least,
					Math.min(WIDTHS.most, width / 3),
				) + GAP,
		)
		.map(Math.floor);
	const shown = shownColumns(widths, chosen, width - 2 * GAP);
	const row = (
		textOf: (column: AskedColumn) => string,
		styleOf: (column: AskedColumn, isChosen: boolean) => Style,
		edges = ['', ''],
	): Line => [
		...line(padEnd(edges[0], GAP), BOLD),
		...shown.flatMap(at => [
			...line(
				padEnd(ellipsize(textOf(columns[at]), widths[at] - GAP), widths[at] - GAP),
				styleOf(columns[at], at === chosen),
			),
			...line(' '.repeat(GAP)),
		]),
		...line(edges[1], BOLD),
	];
	const roleStyle = ({role, isUnplaced}: AskedColumn, isChosen: boolean): Style =>
		isChosen ? {bold: true, inverse: true} : role ? ACCENT : isUnplaced ? WARNING : DIM;
	const more = [shown[0] > 0 ? '←' : '', shown[shown.length - 1] < columns.length - 1 ? '→' : ''];
	return [
		row(roleLabel, roleStyle, more),
		row(headingLabel, () => BOLD),
		row(
			column => (column === columns[chosen] ? '━' : '─').repeat(widths[columns.indexOf(column)] - GAP),
			() => DIM,
		),
		...range(0, clamp(height - HEAD_ROWS, 0, columns[0].values.length)).map(at =>
			row(
				({values}) => values[at],
				(_, isChosen) => (isChosen ? {} : DIM),
			),
		),
	];
}

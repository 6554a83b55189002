import {clamp} from '../../base/numbers.ts';
import {spaces} from '../../base/width.ts';
import {BLANK, line, lineWidth, spread, type Line} from './style/spans.ts';

export type Alignment = 'left' | 'right';

/** Rows in columns as wide as their widest entries, two spaces apart. */
export function tabulate(rows: ReadonlyArray<ReadonlyArray<string | Line>>, alignments: readonly Alignment[]): Line[] {
	const cells = rows.map(row => row.map(cell => (typeof cell === 'string' ? line(cell) : cell)));
	const widths = alignments.map((_, column) => Math.max(...cells.map(row => lineWidth(row[column] ?? BLANK))));
	return cells.map(row =>
		row.flatMap((cell, column) => [
			{text: spaces(column > 0 ? 2 : 0)},
			...(alignments[column] === 'left' ? spread(cell, BLANK, widths[column]) : spread(BLANK, cell, widths[column])),
		]),
	);
}

const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A bar of up to `width` columns, to the nearest eighth of one. */
export function bar(share: number, width: number): string {
	const eighths = Math.round(clamp(share || 0, 0, 1) * width * 8);
	return ('█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]).trimEnd();
}

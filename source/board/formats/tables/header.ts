import {range} from '../../../math/numbers.ts';
import {parseAmount} from '../../amounts.ts';
import {matchHeading} from '../../words/column-headings.ts';
import {isNothing} from '../../words/meanings.ts';
import type {Sheet, SheetRow} from '../sheets/sheet.ts';
import {columnsInUse, holdsFigures, valuesAt} from './contents.ts';

/** A sheet's rows of spaces, under a header if it has one. `known` counts the headings that are understood. */
export type Grid = {
	readonly sheet: Sheet;
	readonly header: SheetRow | undefined;
	readonly rows: readonly SheetRow[];
	readonly known: number;
};

const MOST_ROWS_ABOVE_HEADER = 50;

function countKnown(texts: readonly string[]): number {
	return new Set(texts.flatMap(text => matchHeading(text)?.role ?? []).filter(role => role !== 'unused')).size;
}

function hasFigures({texts}: SheetRow): boolean {
	return texts.some(text => parseAmount(text) !== undefined);
}

/** A merged cell, such as "Rent" over the numbers of houses, stands for the empty ones after it. */
function joinRows(top: SheetRow, bottom: SheetRow): SheetRow {
	const texts = range(0, columnsInUse([top, bottom])).map(column => {
		const lower = bottom.texts[column] ?? '';
		const upper = lower === '' ? (top.texts[column] ?? '') : (top.texts.slice(0, column + 1).findLast(Boolean) ?? '');
		const both = `${upper} ${lower}`.trim();
		const isOwn = Boolean(top.texts[column]) && !top.texts[column + 1] === !bottom.texts[column + 1];
		const readings = [both, lower, `${lower} ${upper}`, ...(isOwn && !/\d/.test(lower) ? [upper] : [])];
		return readings.find(text => matchHeading(text)) ?? both;
	});
	return {number: bottom.number, texts};
}

/** Without a Markdown table's line of dashes. */
function withoutRules(rows: readonly SheetRow[]): SheetRow[] {
	return rows.filter(({texts}) => !texts.every(text => /^(:?-{2,}:?)?$/.test(text)));
}

/** The table under the row, or the two rows, with the most known headings. */
export function findHeader(sheet: Sheet): Grid | undefined {
	const rows = withoutRules(sheet.rows);
	const candidates = rows.slice(0, MOST_ROWS_ABOVE_HEADER).flatMap((row, at) => {
		const isHeading =
			countKnown(row.texts) > 0 &&
			row.texts.filter(text => parseAmount(text) !== undefined).length < countKnown(row.texts);
		if (!isHeading) return [];
		const next = rows.at(at + 1);
		const canJoin = next?.texts.every(text => (parseAmount(text) ?? 0) <= 5);
		return [
			{header: row, end: at + 1, lines: 1},
			...(next && canJoin ? [{header: joinRows(row, next), end: at + 2, lines: 2}] : []),
		];
	});
	const best = candidates
		.map(candidate => ({...candidate, known: countKnown(candidate.header.texts)}))
		.sort((a, b) => b.known - a.known || a.lines - b.lines)
		.at(0);
	// One "Street" or "Tax" is as likely a kind as a heading.
	if (!best || best.known < 2 || (best.known < 3 && hasFigures(best.header))) return undefined;
	const above = rows.slice(0, best.end - best.lines);
	if (best.known < 3 && above.filter(hasFigures).length > 2) return undefined;
	return {sheet, header: best.header, rows: rows.slice(best.end), known: best.known};
}

/** The table in a sheet with no known header. A first row of words over columns of figures is a header all the same. */
export function findBareGrid(sheet: Sheet): Grid | undefined {
	const all = withoutRules(sheet.rows);
	const cells = ({texts}: SheetRow): number => texts.filter(Boolean).length;
	const wide = all.filter(row => cells(row) > 1);
	if (wide.length < 3 || wide.length < all.length * 0.4) return undefined;
	// A title stands apart from the table, or is longer than a name would be.
	const isTitle = (row: SheetRow, at: number): boolean =>
		cells(row) === 1 &&
		(all[at + 1].number > row.number + 1 ||
			/^#|^sep=|(\S+ ){3}|:/.test(row.texts.join('')) ||
			wide.every(({texts}) => parseAmount(texts[0]) !== undefined));
	const rows = all.slice(all.slice(0, all.indexOf(wide[0])).findLastIndex(isTitle) + 1);
	const [first, ...rest] = rows;
	const over = first.texts.filter((_, column) => holdsFigures(valuesAt(rest, column)));
	const isHeader =
		over.length > 0 &&
		over.every(text => parseAmount(text) === undefined) &&
		over.filter(text => /\p{L}/u.test(text) && !isNothing(text)).length > over.length / 2;
	return {sheet, header: isHeader ? first : undefined, rows: isHeader ? rest : rows, known: 0};
}

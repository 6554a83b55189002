import {range} from '../../../base/numbers.ts';
import {parseAmount} from '../../amounts.ts';
import type {FilePlace} from '../../file-place.ts';
import type {ColumnRole} from '../../questions.ts';
import {meaningOfColumn} from '../../words/headings.ts';
import {isNothing} from '../../words/meanings.ts';
import type {Cell} from '../source.ts';

/** A row that has something in it, with its number as the user's own program shows it. */
export type SheetRow = {readonly number: number; readonly texts: readonly string[]};

/** A grid of text, from a CSV file, a sheet of a workbook or a list in JSON. */
export type Sheet = {readonly rows: readonly SheetRow[]; readonly where: (row: number, column?: number) => FilePlace};

/** The part of a sheet under its header, if it has one. */
export type Table = Sheet & {readonly header: SheetRow | undefined};

/** What a table or a list says of one space. */
export type SpaceRow = {
	readonly number: number;
	/** Empty for a role that the file has no column for. */
	readonly cell: (role: ColumnRole) => Cell;
	/** Its cells in columns of words, other than its name. A tax may have its fee there. */
	readonly remarks: () => Cell[];
};

const MOST_ROWS_ABOVE_HEADER = 50;
/** Well past any name or row of rents. Cutting a cell there keeps the work on it small. */
const LONGEST_CELL = 250;

export function cellText(text: string): string {
	return text.trim().slice(0, LONGEST_CELL).normalize();
}

export function toRows(records: Iterable<readonly [number: number, texts: readonly string[]]>): SheetRow[] {
	// A Markdown table has a row of dashes under its header.
	return Array.from(records, ([number, texts]) => ({number, texts: texts.map(cellText)})).filter(
		({texts}) => !texts.every(text => /^(:?-{2,}:?)?$/.test(text)),
	);
}

export function columnLetters(column: number): string {
	return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCodePoint(65 + (column % 26));
}

export function widthOf(rows: readonly SheetRow[]): number {
	return Math.max(0, ...rows.map(({texts}) => texts.findLastIndex(Boolean) + 1));
}

export function filledCells({texts}: SheetRow): number {
	return texts.filter(Boolean).length;
}

export function isFigure(text: string): boolean {
	return parseAmount(text) !== undefined;
}

/** Tables fill what does not apply with zeros, so a zero says nothing either. */
export function isGiven(text: string): boolean {
	return text !== '' && parseAmount(text) !== 0 && !isNothing(text);
}

/** The amounts of a cell that holds several, as "2/10/30" does. Any other cell is one part. */
export function partsOf(text: string): string[] {
	const parts = text.replace(/^\[(.*)\]$/, '$1').split(/ *[/;|] *|, +|,(?=\d{1,2}\b)/);
	return parts.length > 1 && !isFigure(text) && parts.every(isFigure) ? parts : [text];
}

/** How many different things a row names as a header. A figure above a number of houses makes it a row of values. */
function countHeadings({texts}: SheetRow): number {
	if (texts.some(text => (parseAmount(text) ?? 0) > 5)) return 0;
	const roles = texts.flatMap(text => (isFigure(text) ? [] : (meaningOfColumn(text)?.roles.slice(-1) ?? [])));
	return new Set(roles).size;
}

/** A merged cell, such as "Rent" over the numbers of houses, stands for the empty ones after it. */
function joinRows(top: SheetRow, bottom: SheetRow): SheetRow {
	let merged = '';
	const texts = range(0, widthOf([top, bottom])).map(column => {
		const [upper, lower] = [top, bottom].map(row => row.texts[column] ?? '');
		merged = upper || merged;
		if (lower === '') return upper;
		return [`${merged} ${lower}`.trim(), lower].find(text => meaningOfColumn(text)) ?? `${upper} ${lower}`.trim();
	});
	return {number: bottom.number, texts};
}

/** The table under the row, or the two rows, with the most known headings. `known` counts those. */
export function findHeader(sheet: Sheet): (Table & {readonly known: number}) | undefined {
	const {rows} = sheet;
	const candidates = rows.slice(0, MOST_ROWS_ABOVE_HEADER).flatMap((row, at) => {
		const known = countHeadings(row);
		if (known === 0 || filledCells(row) < 2) return [];
		// "Street" or "Hotel" may be a value, so few headings count only above every row of values.
		const isTop = !rows.slice(0, at).some(above => filledCells(above) >= filledCells(row));
		const hasName = row.texts.some(text => meaningOfColumn(text)?.isSure && meaningOfColumn(text)?.roles[0] === 'name');
		if (known < 3 && !(isTop && (known === 2 || hasName) && !row.texts.some(isFigure))) return [];
		const next = rows.at(at + 1);
		const joined = next?.texts.every(text => (parseAmount(text) ?? 0) <= 5) ? joinRows(row, next) : row;
		const both = {header: joined, known: countHeadings(joined), end: at + 2};
		return both.known > known ? both : {header: row, known, end: at + 1};
	});
	const best = candidates.sort((a, b) => b.known - a.known).at(0);
	return best && {...sheet, header: best.header, rows: rows.slice(best.end), known: best.known};
}

/** The table in a sheet with no known heading. A first row of words over columns of figures is a header all the same. */
export function findBareTable(sheet: Sheet): Table | undefined {
	const all = sheet.rows.filter(({texts}) => !/^#\s/.test(texts[0]));
	const wide = all.filter(row => filledCells(row) > 1);
	// Prose has commas too, but no figures between them.
	const numbered = wide.filter(({texts}) => texts.some(isFigure));
	if (wide.length < 3 || wide.length < all.length / 2 || numbered.length < wide.length / 3) return undefined;
	// A title stands apart from the table, or is longer than a name would be.
	const isTitle = ({number, texts}: SheetRow, at: number): boolean =>
		all[at + 1].number > number + 1 || /^#|^sep=|(\S+ ){3}|:/.test(texts.join(''));
	const [first, ...rest] = all.slice(all.slice(0, all.indexOf(wide[0])).findLastIndex(isTitle) + 1);
	const holdsFigures = (column: number): boolean =>
		rest.filter(({texts}) => isFigure(texts[column] ?? '')).length > rest.length / 2;
	const isHeader =
		!first.texts.some(isFigure) && first.texts.some((text, column) => !isNothing(text) && holdsFigures(column));
	return {...sheet, header: isHeader ? first : undefined, rows: isHeader ? rest : [first, ...rest]};
}

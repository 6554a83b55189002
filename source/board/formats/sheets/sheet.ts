import type {ColumnRole} from '../../../text/board-questions.ts';
import {quote} from '../../../text/clean.ts';
import {list} from '../../../text/words.ts';
import {parseAmount} from '../../amounts.ts';
import type {Cell, Extras, ReaderLog} from '../cells.ts';
import {recognize, type Field} from './columns.ts';
import {isErrorCell} from './error-cells.ts';

/** A row that has something in it, with its number as the user's own program shows it. */
export type SheetRow = {readonly number: number; readonly texts: readonly string[]};

/** A grid of text, from a CSV file or a sheet of a workbook. */
export type Sheet = {readonly rows: readonly SheetRow[]; readonly where: (row: number, column?: number) => string};

/** A sheet whose header has been found. */
export type HeadedSheet = {
	readonly sheet: Sheet;
	readonly header: SheetRow;
	readonly columns: ReadonlyMap<ColumnRole, number>;
	readonly rows: readonly SheetRow[];
};

const MOST_ROWS_ABOVE_HEADER = 50;

export function columnLetters(column: number): string {
	return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCodePoint(65 + (column % 26));
}

export function toRows(records: Iterable<readonly [number: number, texts: readonly string[]]>): SheetRow[] {
	return Array.from(records, ([number, texts]) => ({number, texts: texts.map(text => text.trim().normalize())})).filter(
		({texts}) => texts.some(Boolean),
	);
}

function columnsOf({texts}: SheetRow): Map<Field, number> {
	const matches = texts.flatMap((text, column) => {
		const match = recognize(text);
		return match ? [{...match, column}] : [];
	});
	// The surest heading for each field is entered last, and stays.
	return new Map(
		matches.sort((a, b) => b.rank - a.rank || b.column - a.column).map(({field, column}) => [field, column]),
	);
}

/** The table under the first row with the most known headings. One is enough only if it is plainly "name", beside others. */
export function findTable(sheet: Sheet): HeadedSheet | undefined {
	const candidates = sheet.rows
		.slice(0, MOST_ROWS_ABOVE_HEADER)
		.map((header, index) => ({header, index, columns: columnsOf(header)}));
	const most = Math.max(...candidates.map(({columns}) => columns.size));
	const found = candidates.find(({header, columns, index}) =>
		most > 1
			? columns.size === most
			: index < 3 && header.texts.filter(Boolean).length > 1 && header.texts.some(text => /^names?$/i.test(text)),
	);
	return found && {sheet, header: found.header, columns: found.columns, rows: sheet.rows.slice(found.index + 1)};
}

export function cellAt({sheet, columns}: HeadedSheet, row: SheetRow, field: ColumnRole): Cell {
	const column = columns.get(field);
	return {text: column === undefined ? '' : (row.texts[column] ?? ''), where: sheet.where(row.number, column)};
}

/** The rows that are spaces: without a repeated header, a total, or the notes below the table. */
export function dataRows(table: HeadedSheet, log: ReaderLog, isSpace?: (row: SheetRow) => boolean): SheetRow[] {
	const {sheet, header, columns} = table;
	const used = new Set(columns.values());
	// A formula beside the table may be filled further down than the table goes.
	const hasContent = ({texts}: SheetRow): boolean =>
		texts.some((text, column) => text !== '' && (used.has(column) || !isErrorCell(text)));
	const rows = table.rows.filter(row => hasContent(row) && row.texts.join() !== header.texts.join());
	const figures = (row: SheetRow): number =>
		[...columns.values()].filter(column => parseAmount(row.texts[column] ?? '') !== undefined).length;
	const firstText = (row: SheetRow): string => row.texts.find(Boolean) ?? '';
	const isTotal = (row: SheetRow): boolean =>
		/^(grand )?(total|sum|toplam|average|mean)s?( (cost|price|rent|value)s?)?:?$/i.test(firstText(row));
	const isProse = (row: SheetRow): boolean =>
		!isErrorCell(firstText(row)) && /^(#|\*|\/\/|notes?\b|source\b)|^(\S+ ){4}|: /i.test(firstText(row));

	const isPriced = columns.has('price');
	const needed = columns.has('rent') ? 2 : 1;
	const isData = (row: SheetRow): boolean =>
		!isTotal(row) &&
		(!isPriced ||
			(isSpace?.(row) ?? false) ||
			figures(row) >= needed ||
			/^[a-z_]+$/i.test(cellAt(table, row, 'type').text));
	const last = rows.findLastIndex(isData);
	// A short row straight under the table may be a damaged space, so notes start only at a gap or with prose.
	const start = rows.findIndex(
		(row, index) =>
			index > last && (isTotal(row) || isProse(row) || row.number > (rows[index - 1] ?? header).number + 1),
	);
	if (start === -1) return rows;
	log.notes.push(
		`${sheet.where(rows[start].number)}: ${quote(firstText(rows[start]))} and all below it were taken for notes.`,
	);
	return rows.slice(0, start);
}

/** Reports repeated headings and of rows that spill past the header, and notes the columns that are not used. */
export function checkShape({sheet, header, columns}: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): void {
	const used = new Set(columns.values());
	const unused = header.texts.flatMap((text, column) => (text === '' || used.has(column) ? [] : [{text, column}]));
	for (const {text, column} of unused) {
		const match = recognize(text);
		const rival = match && recognize(header.texts[columns.get(match.field) ?? column]);
		if (match && rival?.rank === match.rank)
			log.addProblem({text, where: sheet.where(header.number, column)}, 'header', 'each heading once');
	}

	if (unused.length > 0) log.notes.push(`Columns not used: ${list(unused.slice(0, 10).map(({text}) => quote(text)))}.`);
	checkRunTogether({sheet, header, columns, rows}, rows, log);
	checkSpills({sheet, header, columns, rows}, log);
}

export function checkRunTogether({sheet, columns}: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): void {
	for (const row of rows) {
		const column = columns.get('name') ?? 0;
		const cell = {text: row.texts[column] ?? '', where: sheet.where(row.number, column)};
		if (/[,;\t|]\W?\d+\n/.test(cell.text))
			log.addProblem(cell, 'name', 'one name', ' A stray quote may have run several rows together.');
	}
}

/** An unquoted comma in an amount pushes the rest of its row one column along, into a column that has no figures of its own. */
function checkSpills({sheet, header, columns, rows}: HeadedSheet, log: ReaderLog): void {
	const last = Math.max(...columns.values());
	const isFigure = ({texts}: SheetRow, column: number): boolean => parseAmount(texts[column] ?? '') !== undefined;
	const hasFigures =
		rows.filter(row => isFigure(row, last + 1)).length > rows.length / 2 && Boolean(header.texts[last + 1]);
	const isSplit = ({texts}: SheetRow): boolean =>
		texts.some((text, at) => /^\D?\d{1,3}$/.test(text) && /^\d{3}$/.test(texts[at + 1] ?? ''));
	const end = header.texts.findLastIndex(Boolean) + 1;
	for (const row of rows) {
		const width = !hasFigures && isFigure(row, last + 1) && isSplit(row) ? last + 1 : end;
		refuseSpill(sheet, row, width, log);
	}
}

/** Refuses a figure in the column just past a table's last. */
export function refuseSpill(sheet: Sheet, {number, texts}: SheetRow, column: number, log: ReaderLog): void {
	const text = texts[column] ?? '';
	const hint = ' If a name or an amount in this row has a comma in it, put it in quotes.';
	if (parseAmount(text) !== undefined)
		log.addProblem({text, where: sheet.where(number, column)}, 'past the last column', 'no figure', hint);
}

export function extrasOf(table: HeadedSheet, row: SheetRow, log: ReaderLog): Extras {
	const [short, color, group] = (['short', 'color', 'group'] as const).map(field => cellAt(table, row, field));
	const hasColor = color.text !== '' && !log.refuseError(color, 'color');
	return {
		keys: {
			...(short.text && {short: short.text}),
			...(hasColor && {color: color.text.toLowerCase()}),
			...(group.text && {group: group.text}),
		},
		places: {short: short.where, color: color.where, group: group.where},
	};
}

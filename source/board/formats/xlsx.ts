import readWorkbook from 'read-excel-file/universal';
import {quote} from '../../text/clean.ts';
import {Mistake} from '../../text/mistake.ts';
import {LIMITS} from '../limits.ts';
import {linesOfSheet, readList} from './list.ts';
import {columnLetters, findTable, toRows, type Sheet} from './sheet.ts';
import {unreadable, type Source} from './source.ts';
import {readTable} from './table.ts';
import {boundWorkbook} from './unpack.ts';

type NamedSheet = Sheet & {readonly name: string};

function textOf(value: unknown): string {
	// In scientific notation a fraction such as 1.125 cannot be mistaken for thousands. Twelve figures hide a formula's rounding.
	if (typeof value === 'number') {
		const rounded = Number(value.toPrecision(12));
		return /\.\d{3}$/.test(String(rounded)) ? rounded.toExponential() : String(rounded);
	}

	if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
	return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

async function sheetsOf(bytes: Uint8Array): Promise<NamedSheet[]> {
	const sheets = await readWorkbook(new Blob([new Uint8Array(boundWorkbook(bytes))]));
	return sheets.map(({sheet: name, data}) => {
		const prefix = sheets.length > 1 ? `sheet ${quote(name)}, ` : '';
		return {
			name,
			rows: toRows(data.map((cells, index) => [index + 1, cells.slice(0, LIMITS.columns).map(textOf)])),
			where: (row, column) => prefix + (column === undefined ? `row ${row}` : `cell ${columnLetters(column)}${row}`),
		};
	});
}

/** Reads the sheet that looks most like a board: the one with the most known headings, or else the longest. */
export async function readXlsx(bytes: Uint8Array): Promise<Source> {
	let sheets: NamedSheet[];
	try {
		sheets = (await sheetsOf(bytes)).filter(({rows}) => rows.length > 0);
	} catch (error) {
		const detail = error instanceof Error ? ` (${error.message.slice(0, 80)})` : '';
		return unreadable([
			{where: '', message: error instanceof Mistake ? error.message : `found a damaged xlsx workbook${detail}.`},
		]);
	}

	const ranked = sheets.map(sheet => ({sheet, table: findTable(sheet)}));
	ranked.sort(
		(a, b) =>
			(b.table?.columns.size ?? 0) - (a.table?.columns.size ?? 0) ||
			(a.table ? 0 : b.sheet.rows.length - a.sheet.rows.length),
	);
	if (ranked.length === 0) return unreadable([{where: '', message: 'found an empty workbook, expected a board.'}]);
	const [{sheet, table}] = ranked;
	const source = table ? readTable(table) : readList(linesOfSheet(sheet));
	return sheets.length > 1
		? {...source, notes: [`Read the sheet ${quote(sheet.name)}, of ${sheets.length}.`, ...source.notes]}
		: source;
}

import {CsvError, parse} from 'csv-parse/sync';
import {LIMITS} from '../../limits.ts';
import {unreadable, type Source} from '../source.ts';
import {columnLetters, findTable, toRows, type Sheet} from './sheet.ts';
import {readTable} from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*$/im;
const HEADER_BYTES = 20_000;

function toSheet(text: string, delimiter: string): Sheet {
	const records: Array<[number, string[]]> = [];
	parse(text, {
		delimiter,
		relax_column_count: true,
		relax_quotes: true,
		skip_records_with_empty_values: true,
		ltrim: delimiter !== '\t',
		to: LIMITS.rows,
		on_record(record: string[], {lines}) {
			// Spaces after a closing quote make the parser keep the quotes.
			records.push([lines, record.slice(0, LIMITS.columns).map(field => field.replace(/^\s*"(.*)"\s+$/s, '$1'))]);
			return record;
		},
	});
	const where = (row: number, column?: number): string =>
		`line ${row}${column === undefined ? '' : `, column ${columnLetters(column)}`}`;
	return {rows: toRows(records), where};
}

/** The separator under which the most headings are known. Quotes are ignored here, so that a broken one hides nothing. */
function findSeparator(text: string): string | undefined {
	const lines = text.slice(0, HEADER_BYTES).replaceAll('"', '').split('\n');
	const declared = SEPARATOR_LINE.exec(lines[0])?.[1];
	const scores = (declared ? [declared] : SEPARATORS).map(separator => {
		const rows = toRows(lines.map((line, index) => [index, line.split(separator, LIMITS.columns)]));
		return {separator, headings: findTable({rows, where: () => ''})?.columns.size ?? 0};
	});
	const [best] = scores.sort((a, b) => b.headings - a.headings);
	return best.headings > 0 ? best.separator : undefined;
}

/** Reads separated values that have a header. Text without one is not this format's. */
export function readCsv(text: string): Source | undefined {
	const separator = findSeparator(text);
	if (separator === undefined) return undefined;
	try {
		const table = findTable(toSheet(text, separator));
		return table
			? readTable(table)
			: unreadable([{where: '', message: 'found a stray quote in or above the header, expected quotes in pairs.'}]);
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		const line = text.split('\n').findIndex(row => row.split('"').length % 2 === 0) + 1;
		return unreadable([
			{where: line > 0 ? `line ${line}` : '', message: 'found a quote that is never closed, expected quotes in pairs.'},
		]);
	}
}

import {CsvError, parse} from 'csv-parse/sync';
import type {ColumnRoles} from '../../../text/board-questions.ts';
import {LIMITS} from '../../limits.ts';
import {unreadable, type Source} from '../source.ts';
import {readBareSheet, readHeadedSheet} from '../tables/choose.ts';
import {findHeader} from '../tables/header.ts';
import {columnLetters, findTable, toRows, type Sheet} from './sheet.ts';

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
	const tallRecords = new Map(records.filter(([, fields]) => fields.some(field => field.includes('\n'))));
	// The parser numbers a record by its last line, and a quoted cell may hold several.
	const where = (row: number, column?: number): string => {
		const line = row - (tallRecords.get(row)?.slice(column).join('').match(/\n/g)?.length ?? 0);
		return `line ${line}${column === undefined ? '' : `, column ${columnLetters(column)}`}`;
	};

	return {rows: toRows(records), where};
}

/** The separator under which the most headings are known, or else the most rows are split. Quotes are ignored here, so that a broken one hides nothing. */
function findSeparator(text: string): {readonly separator: string; readonly headings: number} {
	const lines = text.slice(0, HEADER_BYTES).replaceAll('"', '').split('\n');
	const declared = SEPARATOR_LINE.exec(lines[0])?.[1];
	const scores = (declared ? [declared] : SEPARATORS).map(separator => {
		const rows = toRows(lines.map((line, index) => [index, line.split(separator, LIMITS.columns)]));
		const sheet = {rows, where: () => ''};
		// Commas also turn up in names and amounts, so another separator wins a tie.
		const split = rows.filter(({texts}) => texts.length > 1).length - (separator === ',' ? 0.5 : 0);
		return {separator, split, headings: Math.max(findTable(sheet)?.columns.size ?? 0, findHeader(sheet)?.known ?? 0)};
	});
	return scores.sort((a, b) => b.headings - a.headings || (a.headings > 0 ? 0 : b.split - a.split))[0];
}

/** Reads separated values. Text with no header is a list if it can be. */
export function readCsv(text: string, asList: () => Source, roles?: ColumnRoles): Source {
	const {separator, headings} = findSeparator(text);
	try {
		const sheet = toSheet(text, separator);
		if (headings === 0) return readBareSheet(sheet, asList(), roles);
		return (
			readHeadedSheet(sheet, roles) ??
			unreadable([{where: '', message: 'found a stray quote in or above the header, expected quotes in pairs.'}])
		);
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		if (headings === 0) return asList();
		const line = text.split('\n').findIndex(row => row.split('"').length % 2 === 0) + 1;
		return unreadable([
			{where: line > 0 ? `line ${line}` : '', message: 'found a quote that is never closed, expected quotes in pairs.'},
		]);
	}
}

import {CsvError, parse} from 'csv-parse/sync';
import {sum} from '../../../base/numbers.ts';
import {atLine, NOWHERE, type FilePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {BoardAnswers} from '../../questions.ts';
import {ReaderLog, type Source} from '../source.ts';
import {linesOf, readLines} from './list.ts';
import {readRows} from './read-sheet.ts';
import {rowsOfSheet} from './rows.ts';
import {columnLetters, filledCells, findHeader, toRows, type Sheet, type SpaceRow} from './sheet.ts';

/** Commas also turn up in names and amounts, so they come last and lose a tie. */
const SEPARATORS = ['\t', ';', '|', ','];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*$/i;
const SAMPLE_LENGTH = 20_000;

function toSheet(text: string, delimiter: string): Sheet {
	const records: Array<[number, string[]]> = [];
	// The parser is slow to pass over a row of empty cells, and quick over an empty line.
	parse(
		text.replaceAll(/^[ \t,;|"]*$/gm, row => (row.split('"').length % 2 === 0 ? row : '')),
		{
			delimiter,
			relax_column_count: true,
			relax_quotes: true,
			skip_empty_lines: true,
			ltrim: delimiter !== '\t',
			to: LIMITS.rows,
			on_record(record: string[], {lines}) {
				// Spaces after a closing quote make the parser keep the quotes.
				records.push([lines, record.slice(0, LIMITS.columns).map(field => field.trim().replace(/^"(.*)"$/s, '$1'))]);
				return record;
			},
		},
	);
	const tallRecords = new Map(records.filter(([, fields]) => fields.some(field => field.includes('\n'))));
	// The parser numbers a record by its last line, and a quoted cell may hold several.
	const where = (row: number, column?: number): FilePlace => {
		const line = row - (tallRecords.get(row)?.slice(column).join('').match(/\n/g)?.length ?? 0);
		return {...atLine(line), column: column === undefined ? undefined : columnLetters(column)};
	};

	return {rows: toRows(records), where};
}

/** The separator under which the most headings are known, or else the most rows are split. Quotes are ignored here, so that a broken one hides nothing. */
function findSeparator(text: string): {readonly separator: string; readonly headings: number} {
	const lines = text.slice(0, SAMPLE_LENGTH).replaceAll('"', '').split('\n');
	const declared = SEPARATOR_LINE.exec(lines[0])?.[1];
	const scores = (declared ? [declared] : SEPARATORS).map(separator => {
		const rows = toRows(lines.map((line, index) => [index, line.split(separator, LIMITS.columns)]));
		const split = sum(rows.map(row => Number(filledCells(row) > 1)));
		return {separator, split, headings: findHeader({rows, where: () => NOWHERE})?.known ?? 0};
	});
	return scores.sort((a, b) => b.headings - a.headings || b.split - a.split)[0];
}

/** The spaces of separated values or of a list, whether they come from a file or were pasted. */
export function rowsOfText(text: string, answers: BoardAnswers, log: ReaderLog): SpaceRow[] {
	const {separator, headings} = findSeparator(text);
	try {
		const sheet = toSheet(text, separator);
		if (headings === 0 || findHeader(sheet)) return rowsOfSheet(sheet, linesOf(text), answers, log);
		log.add({where: NOWHERE, message: 'found a stray quote in or above the header, expected quotes in pairs.'});
	} catch (error) {
		if (!(error instanceof CsvError)) throw error;
		if (headings === 0) return readLines(linesOf(text), log);
		const line = text.split('\n').findIndex(row => row.split('"').length % 2 === 0) + 1;
		const message = 'found a quote that is never closed, expected quotes in pairs.';
		log.add({where: line > 0 ? atLine(line) : NOWHERE, message});
	}

	return [];
}

export function readCsv(text: string, answers: BoardAnswers): Source {
	const log = new ReaderLog();
	return readRows(rowsOfText(text, answers, log), answers, log);
}

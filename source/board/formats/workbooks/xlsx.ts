import {markControls, quote} from '../../../base/clean.ts';
import {InputError} from '../../../base/errors.ts';
import {count} from '../../../base/words.ts';
import {describePlace, NOWHERE} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {BoardAnswers} from '../../questions.ts';
import {unreadable, withClues, type Source} from '../source.ts';
import {readSheet} from '../tables/read-sheet.ts';
import {cellText, columnLetters, findHeader, type Sheet} from '../tables/sheet.ts';
import {openWorkbook, type Workbook, type Worksheet} from './workbook.ts';

function toSheet({name, cells}: Worksheet, isOneOfMany: boolean): Sheet {
	const rows = new Map<number, string[]>();
	for (const {row, column, text} of cells) {
		if (column >= LIMITS.columns) continue;
		const texts = rows.get(row) ?? [];
		while (texts.length < column) texts.push('');
		texts[column] = cellText(text);
		rows.set(row, texts);
	}

	const within = isOneOfMany ? name : undefined;
	return {
		rows: Array.from(rows, ([number, texts]) => ({number, texts})).sort((a, b) => a.number - b.number),
		where: (number, column) => ({
			unit: 'row',
			number,
			within,
			column: column === undefined ? undefined : columnLetters(column),
		}),
	};
}

/** The sheet that looks most like a board: the one with the most known headings, or else the longest. */
function likeliest(sheets: readonly Worksheet[]): Worksheet | undefined {
	const ranked = sheets.map(worksheet => {
		const sheet = toSheet(worksheet, false);
		return {worksheet, headings: findHeader(sheet)?.known ?? 0, length: sheet.rows.length};
	});
	return ranked.sort((a, b) => b.headings - a.headings || (a.headings > 0 ? 0 : b.length - a.length)).at(0)?.worksheet;
}

function noteFarCells({cells}: Worksheet, {where}: Sheet): string[] {
	const far = cells.filter(({column}) => column >= LIMITS.columns);
	if (far.length === 0) return [];
	const last = columnLetters(LIMITS.columns - 1);
	return [
		`${describePlace(where(far[0].row, far[0].column))}: left out ${count(far.length, 'cell')} past column ${last}, the last that is read.`,
	];
}

/** A filter hides rows that are still part of the board, so they are read. */
function noteHiddenRows({cells}: Worksheet, {where}: Sheet): string[] {
	const rows = [...new Set(cells.filter(({isHidden}) => isHidden).map(({row}) => row))];
	if (rows.length === 0) return [];
	return [`${describePlace(where(rows[0]))}: read ${count(rows.length, 'hidden row')}. To leave a row out, delete it.`];
}

function readBoardSheet(sheets: readonly Worksheet[], hidden: number, answers: BoardAnswers): Source {
	const worksheet = likeliest(sheets);
	if (!worksheet) {
		const message = `found ${hidden > 0 ? 'no visible sheet with cells in use' : 'an empty workbook'}, expected a board.`;
		return unreadable([{where: NOWHERE, message}]);
	}

	const sheet = toSheet(worksheet, sheets.length + hidden > 1);
	return withClues(readSheet(sheet, answers), [
		...(sheets.length > 1 ? [`Read the sheet ${quote(worksheet.name)}, of ${sheets.length}.`] : []),
		...noteHiddenRows(worksheet, sheet),
		...noteFarCells(worksheet, sheet),
	]);
}

export async function readXlsx(bytes: Uint8Array, answers: BoardAnswers): Promise<Source> {
	let workbook: Workbook;
	try {
		workbook = await openWorkbook(bytes);
	} catch (error) {
		const detail = error instanceof Error ? ` (${markControls(error.message.slice(0, 80))})` : '';
		return unreadable([
			{
				where: NOWHERE,
				message: error instanceof InputError ? error.message : `found a damaged xlsx workbook${detail}.`,
			},
		]);
	}

	const {sheets, hidden} = workbook;
	return withClues(
		readBoardSheet(
			sheets.filter(({cells}) => cells.length > 0),
			hidden,
			answers,
		),
		hidden > 0 ? [`Left out ${count(hidden, 'hidden sheet')}. To play a hidden sheet, unhide it.`] : [],
	);
}

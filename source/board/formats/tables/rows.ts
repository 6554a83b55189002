import {quote} from '../../../base/clean.ts';
import {describePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {BoardAnswers, ColumnRole, ColumnRoles} from '../../questions.ts';
import {hasUnit, HOUSE_RENTS} from '../../words/headings.ts';
import {kindOfName, kindOfWord} from '../../words/meanings.ts';
import {isErrorCell, TOO_MANY_SPACES, type Cell, type ReaderLog} from '../source.ts';
import {placeColumns} from './columns.ts';
import {holdsFigures, valuesOf} from './contents.ts';
import {looksLikeNames, readLines, type ListLine} from './list.ts';
import {
	findBareTable,
	findHeader,
	isFigure,
	isGiven,
	widthOf,
	type Sheet,
	type SheetRow,
	type SpaceRow,
	type Table,
} from './sheet.ts';

export const MONEY = ['price', 'rent', ...HOUSE_RENTS, 'housePrice', 'amount'] as const;
const MOST_ROWS_OF_NOTES = 50;
const TOTAL = /^(grand )?(total|sum|toplam|average|mean)s?( (cost|price|rent|value)s?)?:?$/i;
const PROSE = /^(#\s|\*|\/\/|notes?\b|source\b)|^(\S+ ){4}|: /i;
const PUT_IN_QUOTES = ' If a name or an amount in this row has a comma in it, put it in quotes.';

/** The rows without a total or the notes below the table. */
function withoutFooter({rows, header, where}: Table, roles: ColumnRoles, log: ReaderLog): readonly SheetRow[] {
	const firstText = ({texts}: SheetRow): string => texts.find(Boolean) ?? '';
	const isSpace = (row: SheetRow): boolean =>
		!TOTAL.test(firstText(row)) &&
		row.texts.some((text, column) => {
			if (roles[column] === 'name') return kindOfName(text) ?? (!roles.includes('price') && !PROSE.test(text));
			return roles[column] && (isFigure(text) || kindOfWord(text));
		});
	const last = rows.findLastIndex(isSpace);
	// A short row straight under the table may be a damaged space, so notes start only at a gap or with prose.
	const start = rows.findIndex((row, at) => {
		const followsGap = row.number > ((rows[at - 1] ?? header)?.number ?? 0) + 1;
		return at > last && (followsGap || TOTAL.test(firstText(row)) || PROSE.test(firstText(row)));
	});
	if (start === -1) return rows;
	log.clues.push(
		`${describePlace(where(rows[start].number))}: ${quote(firstText(rows[start]))} and all below it were taken for notes.`,
	);
	return rows.slice(0, start);
}

function isSecondHeader({texts}: SheetRow, roles: ColumnRoles): boolean {
	const underMoney = texts.filter((text, column) => MONEY.some(role => role === roles[column]) && isGiven(text));
	return underMoney.length > 2 && !texts.some(isFigure);
}

/** Refuses the rows whose cells do not stand under the headings that they were meant for. */
function checkShape({header, rows, where}: Table, roles: ColumnRoles, log: ReaderLog): void {
	const spare = roles.findLastIndex(Boolean) + 1;
	const end = header ? Math.max(widthOf([header]), spare) : roles.length;
	const isSpareOfWords = rows.filter(({texts}) => isFigure(texts[spare] ?? '')).length <= rows.length / 2;
	for (const row of rows) {
		const cellAt = (column: number): Cell => ({text: row.texts[column] ?? '', where: where(row.number, column)});
		const name = cellAt(roles.indexOf('name'));
		// An unquoted comma in an amount pushes the rest of its row one column along.
		const isSplit = row.texts.some((text, at) => /^\D?\d{1,3}$/.test(text) && /^\d{3}$/.test(row.texts[at + 1] ?? ''));
		const beyond = cellAt(header && isSpareOfWords && isSplit ? spare : end);
		if (isFigure(beyond.text)) log.refuse(beyond, 'past the last column', 'no figure', PUT_IN_QUOTES);
		else if (/[,;\t|]\W?\d+\n/.test(name.text))
			log.refuse(name, 'name', 'one name', ' A stray quote may have run several rows together.');
		else if (isSecondHeader(row, roles)) {
			const message = 'found a second header, expected one for all the rows. Give each figure a column of its own.';
			log.add({where: where(row.number), message});
		}
	}
}

function checkUnits({header, where}: Table, roles: ColumnRoles, log: ReaderLog): void {
	const heading = header?.texts.find((text, at) => [...MONEY, 'rents'].includes(roles[at] ?? '') && hasUnit(text));
	if (!header || !heading) return;
	const message = `found a unit in the heading ${quote(heading)}. Take units out of the headings, and write each amount whole, as 1200000 or 1.2M.`;
	log.add({where: where(header.number), message});
}

/** The spaces of a table, with each cell under the role of its column. */
export function rowsOfTable(table: Table, answers: BoardAnswers, log: ReaderLog): SpaceRow[] {
	if (table.rows.length > LIMITS.mostSpaces + MOST_ROWS_OF_NOTES) {
		log.add(TOO_MANY_SPACES);
		return [];
	}

	const {header, where} = table;
	const body = {...table, rows: table.rows.filter(({texts}) => texts.join() !== header?.texts.join())};
	const roles = placeColumns(body, answers.roles, log);
	if (!log.hasProblems) checkUnits(body, roles, log);
	if (log.hasProblems) return [];
	// A formula beside the table may be filled further down than the table goes.
	const inUse = body.rows.filter(({texts}) => texts.some((text, at) => text && (roles[at] ?? !isErrorCell(text))));
	const rows = withoutFooter({...body, rows: inUse}, roles, log);
	checkShape({...body, rows}, roles, log);

	const all = [...roles.keys()];
	const columnsFor = new Map(roles.map(role => [role, all.filter(column => roles[column] === role)]));
	const wordy = all.filter(
		column =>
			[undefined, 'type', 'group', 'color'].includes(roles[column]) &&
			!holdsFigures(valuesOf(rows.map(({texts}) => texts[column] ?? ''))),
	);
	return rows.map(({number, texts}) => {
		const cellAt = (column: number | undefined): Cell =>
			column === undefined
				? {text: '', where: where(number)}
				: {text: texts[column] ?? '', where: where(number, column), heading: header?.texts[column] ?? ''};
		const cell = (role: ColumnRole): Cell => {
			const columns = columnsFor.get(role) ?? [];
			return cellAt(columns.length > 1 ? (columns.find(at => isGiven(texts[at] ?? '')) ?? columns[0]) : columns[0]);
		};

		return {number, cell, remarks: () => wordy.map(cellAt)};
	});
}

/** A row that leaves a field out, so that it ends early, with a figure where the longest row has a word. */
function findMisfit({rows}: Table): SheetRow | undefined {
	const width = widthOf(rows);
	const longest = rows.find(row => widthOf([row]) === width)?.texts ?? [];
	return rows.find(
		({texts}) => texts.length < width && /^\W?\d/.test(texts.at(-1) ?? '') && /^\p{L}/u.test(longest[texts.length - 1]),
	);
}

/** The spaces of a sheet. One with no header is a list if its `lines` look like names. */
export function rowsOfSheet(
	sheet: Sheet,
	lines: readonly ListLine[],
	answers: BoardAnswers,
	log: ReaderLog,
): SpaceRow[] {
	const headed = findHeader(sheet);
	if (headed) return rowsOfTable(headed, answers, log);
	const table = findBareTable(sheet);
	const isList = !table || (!table.header && looksLikeNames(lines));
	if (isList) return readLines(lines, log);
	const misfit = table.header ? undefined : findMisfit(table);
	if (!misfit) return rowsOfTable(table, answers, log);
	const message =
		'found lines with different fields, and no header to say which is which. Add a header row, and give every line a cell for each heading, even an empty one.';
	log.add({where: table.where(misfit.number), message});
	return [];
}

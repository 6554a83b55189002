import {range} from '../../../math/numbers.ts';
import {COLUMN_ROLES, type AskedColumn, type ColumnRole} from '../../../text/board-questions.ts';
import {clean, quote} from '../../../text/clean.ts';
import {list} from '../../../text/words.ts';
import type {Problem} from '../../problems.ts';
import {matchHeading} from '../../words/column-headings.ts';
import {HOUSE_RENTS} from '../sheets/columns.ts';
import {columnLetters} from '../sheets/sheet.ts';
import {columnsInUse, valuesAt} from './contents.ts';
import type {Layout} from './layout.ts';

const SHOWN_ROWS = 60;
const NAMED_COLUMNS = 10;
const LONGEST_VALUE = 80;

export function roleAt({columns}: Layout, column: number): ColumnRole | undefined {
	return [...columns].find(([, at]) => at === column)?.[0];
}

/** A column by its letter and its heading, or else by its first values. */
export function nameColumn({grid: {header, rows}}: Layout, column: number): string {
	const heading = header?.texts[column];
	const values = valuesAt(rows, column).filter(text => text !== '' && text !== '0');
	return `${columnLetters(column)} (${heading ? quote(heading) : values.slice(0, 2).map(quote).join(', ')})`;
}

export function askAbout(layout: Layout): AskedColumn[] {
	const {header, rows} = layout.grid;
	const show = (text: string): string => clean(text.slice(0, LONGEST_VALUE));
	return range(0, columnsInUse([...rows, ...(header ? [header] : [])])).map(column => ({
		letter: columnLetters(column),
		heading: show(header?.texts[column] ?? ''),
		values: valuesAt(rows.slice(0, SHOWN_ROWS), column).map(show),
		role: roleAt(layout, column),
		isUnplaced: layout.unplaced.includes(column),
	}));
}

/** What keeps the table from being read at all. Each is said once, and not for every row. */
export function findDoubts(layout: Layout, isChosen: boolean): Problem[] {
	const {grid, columns, unplaced} = layout;
	const where = grid.header ? grid.sheet.where(grid.header.number) : '';
	const doubt = (message: string): Problem[] => [{where, message}];
	if (unplaced.length > 0) {
		const names = list(unplaced.slice(0, NAMED_COLUMNS).map(column => nameColumn(layout, column)));
		const wanted = (['name', 'price', 'rent', 'rent1', 'rent5', 'housePrice', 'group'] as const).filter(
			role => !columns.has(role),
		);
		const cure = grid.header ? 'Give them headings' : 'Add a header row, with headings';
		return doubt(
			`could not place ${unplaced.length > 1 ? 'columns' : 'column'} ${names}. ${cure} such as ${list([...wanted.map(role => COLUMN_ROLES[role]), 'notes'], 'or')}, or open the file in the full screen and say what each column is.`,
		);
	}

	if (!columns.has('name')) return doubt('found no column of names, expected one with the heading "name".');
	if (HOUSE_RENTS.some(role => columns.has(role)) && !columns.has('rent'))
		return doubt('found rents with houses, expected a column for the rent without any too.');
	return (isChosen ? [] : (grid.header?.texts ?? [])).flatMap((text, column, texts) => {
		const match = matchHeading(text);
		const rival = match && match.role !== 'unused' ? columns.get(match.role) : undefined;
		return rival !== undefined && rival !== column && matchHeading(texts[rival]) === match
			? doubt(`found ${nameColumn(layout, rival)} and ${nameColumn(layout, column)}, expected each heading once.`)
			: [];
	});
}

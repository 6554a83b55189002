import {range} from '../../../math/numbers.ts';
import {COLUMN_ROLES, type ColumnRole} from '../../../text/board-questions.ts';
import {quote} from '../../../text/clean.ts';
import {list} from '../../../text/words.ts';
import {currencyFrom, parseAmount} from '../../amounts.ts';
import {LIMITS} from '../../limits.ts';
import type {Problem} from '../../problems.ts';
import {isNeverSold, kindOfName, kindOfWord} from '../../words/meanings.ts';
import {ReaderLog} from '../cells.ts';
import {completeFromClassic} from '../completion/complete.ts';
import {fillIn} from '../lists/fill-in.ts';
import {inOrder} from '../sheets/blocks.ts';
import {HOUSE_RENTS} from '../sheets/columns.ts';
import {
	cellAt,
	checkRunTogether,
	columnLetters,
	dataRows,
	refuseSpill,
	type HeadedSheet,
	type SheetRow,
} from '../sheets/sheet.ts';
import {readFourColumns} from '../sheets/table.ts';
import {tooManySpaces, unreadable, type Source} from '../source.ts';
import {columnsInUse} from './contents.ts';
import {askAbout, findDoubts, nameColumn, roleAt} from './doubts.ts';
import {draftsOf} from './drafts.ts';
import type {Layout} from './layout.ts';

const MONEY: readonly ColumnRole[] = ['price', 'rent', ...HOUSE_RENTS, 'housePrice', 'amount'];
const MOST_REPEATS = 3;

function noteColumns(layout: Layout, rows: readonly SheetRow[], log: ReaderLog): void {
	const {grid, guessed} = layout;
	const taken = guessed.map(
		column =>
			`${grid.header ? nameColumn(layout, column) : columnLetters(column)} for the ${COLUMN_ROLES[roleAt(layout, column) ?? 'name']}`,
	);
	if (taken.length > 0)
		log.notes.push(`${grid.header ? 'By what they hold, took' : 'With no header, took'} column ${list(taken)}.`);
	const unused = range(0, columnsInUse(rows))
		.filter(column => !roleAt(layout, column) && rows.some(({texts}) => texts[column]))
		.map(column => (grid.header?.texts[column] ? quote(grid.header.texts[column]) : columnLetters(column)));
	if (unused.length > 0) log.notes.push(`Columns not used: ${list(unused.slice(0, 10))}.`);
}

/** An unquoted comma pushes a figure past the end of the header. */
function checkSpills({sheet, header, columns}: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): void {
	const end = Math.max(columnsInUse([header]), ...[...columns.values()].map(column => column + 1));
	for (const row of rows) refuseSpill(sheet, row, end, log);
}

/** One complaint on many rows is a fault of the column, so it is made once. */
function withoutRepeats(problems: readonly Problem[]): Problem[] {
	const topicOf = ({message}: Problem): string => message.split(':')[0];
	return problems.flatMap(problem => {
		const same = problems.filter(other => topicOf(other) === topicOf(problem));
		if (same.length <= MOST_REPEATS) return [problem];
		return same[0] === problem
			? [{...problem, message: `${problem.message} The same goes for ${same.length - 1} more rows.`}]
			: [];
	});
}

function readRows(table: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): Source {
	const hasOnly = (...roles: ColumnRole[]): boolean => [...table.columns.keys()].every(role => roles.includes(role));
	if (table.columns.has('owner') && table.columns.has('rent') && hasOnly('id', 'name', 'owner', 'price', 'rent'))
		return readFourColumns(table, inOrder(table, rows, log), log);
	const items = rows.map(row => ({name: cellAt(table, row, 'name'), price: cellAt(table, row, 'price')}));
	if (hasOnly('name', 'price') && !items.some(({name}) => isNeverSold(name.text))) return fillIn(items, log);
	const drafts = draftsOf(table, rows, log);
	if (log.problems.length > 0) return unreadable(withoutRepeats(log.problems));
	const currency = currencyFrom(MONEY.flatMap(role => rows.map(row => cellAt(table, row, role).text)));
	return {
		...completeFromClassic(drafts, currency, log),
		isList: !table.columns.has('rent') && !table.columns.has('rents'),
	};
}

/** Reads a table of any spaces. If it is refused for its columns, it says what was made of them, for a person to correct. */
export function readLayout(layout: Layout, isChosen = false): Source {
	const {grid, columns} = layout;
	if (grid.rows.length > LIMITS.mostSpaces * 2) return tooManySpaces();
	const doubts = findDoubts(layout, isChosen);
	if (doubts.length > 0) return {...unreadable(doubts), columns: askAbout(layout)};

	const log = new ReaderLog();
	const table = {...grid, columns, header: grid.header ?? {number: (grid.rows.at(0)?.number ?? 1) - 1, texts: []}};
	const isSpace = (row: SheetRow): boolean => {
		const [name, word, position] = (['name', 'type', 'id'] as const).map(role => cellAt(table, row, role).text);
		return (kindOfName(name) ?? kindOfWord(word) ?? parseAmount(position)) !== undefined;
	};

	const rows = dataRows(table, log, isSpace);
	noteColumns(layout, rows, log);
	checkRunTogether(table, rows, log);
	if (grid.header) checkSpills(table, rows, log);
	const source = readRows(table, rows, log);
	const isColumnWrong = log.problems.length > MOST_REPEATS || (log.problems.length > 0 && layout.guessed.length > 0);
	return isColumnWrong ? {...source, columns: askAbout(layout), clues: log.notes} : source;
}

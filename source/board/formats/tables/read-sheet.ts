import {currencyFrom} from '../../amounts.ts';
import {isMapping} from '../../check-value.ts';
import {LIMITS} from '../../limits.ts';
import {COLUMN_ROLES, type BoardAnswers} from '../../questions.ts';
import {isNeverSold, kindOfName} from '../../words/meanings.ts';
import {completeFromClassic} from '../completion/complete.ts';
import {completePlainList} from '../completion/plain-list.ts';
import {isBlocks, readBlocks} from '../originals/blocks.ts';
import {isOwnerSheet, readOwnerRows} from '../originals/owners.ts';
import {ReaderLog, TOO_MANY_SPACES, type Source} from '../source.ts';
import {draftsOf, headingOf} from './drafts.ts';
import {refuseCards} from './list-checks.ts';
import {MONEY, rowsOfSheet} from './rows.ts';
import {type Sheet, type SpaceRow} from './sheet.ts';

/** Whether the rows give only names, and perhaps prices, of places that can all be sold. Their numbers may count them, but not move them. */
function isPlainList(rows: readonly SpaceRow[]): boolean {
	const others = ['type', 'group', 'color', 'rent', 'rents', 'housePrice', 'amount', 'owner'] as const;
	const first = Number(rows.at(0)?.cell('id').text);
	return rows.every(({cell}, at) => {
		const [name, position] = [cell('name').text, cell('id').text];
		const isInPlace = (position === '' || Number(position) === first + at) && (at === 0 || kindOfName(name) !== 'go');
		return isInPlace && !isNeverSold(name) && others.every(role => cell(role).text === '');
	});
}

function readGame(
	rows: readonly SpaceRow[],
	currency: string | undefined,
	answers: BoardAnswers,
	log: ReaderLog,
): Source {
	if (isBlocks(rows)) return readBlocks(rows, log);
	if (isOwnerSheet(rows, log)) return readOwnerRows(rows, log);
	if (isPlainList(rows)) return completePlainList(rows, log, currency);
	const drafts = draftsOf(rows, answers, log);
	const isList = drafts.every(({rents = []}) => rents.every(rent => rent === undefined));
	if (!log.hasProblems) {
		const source = completeFromClassic(drafts, log);
		// A fault of order would otherwise be told again by the validation.
		return {...source, isList, causes: source.problems};
	}

	// A model settles what kind each name is, so bare names can still go on one.
	const areBare = log.doubt?.kind === 'kind' && rows.every(({cell}) => cell('type').heading === undefined);
	const names = rows.map(row => ({
		name: row.cell('name').text,
		where: row.cell('name').where,
		heading: headingOf(row),
	}));
	return {...log.toRefusal(), ...(areBare && {names})};
}

/** Makes a game of the spaces of any table or list. */
export function readRows(rows: readonly SpaceRow[], answers: BoardAnswers, log: ReaderLog): Source {
	if (rows.length > LIMITS.mostSpaces) log.add(TOO_MANY_SPACES);
	for (const role of ['name', 'short', 'type', 'group', 'color'] as const)
		for (const {cell} of rows) log.refuseError(cell(role), COLUMN_ROLES[role]);
	for (const {cell} of rows) if (cell('name').text === '') log.refuse(cell('name'), 'name', 'the name of a space');
	refuseCards(
		rows.map(({cell}) => cell('name')),
		log,
	);
	if (log.hasProblems) return log.toRefusal();
	const currency = currencyFrom(MONEY.flatMap(role => rows.map(({cell}) => cell(role).text)));
	const source = readGame(rows, currency, answers, log);
	return currency && isMapping(source.document) ? {...source, document: {...source.document, currency}} : source;
}

/** Reads a sheet of a workbook. */
export function readSheet(sheet: Sheet, answers: BoardAnswers): Source {
	const lines = sheet.rows.map(({number, texts}, at) => ({
		text: texts.filter(Boolean).join('\t'),
		where: sheet.where(number, texts.findIndex(Boolean)),
		endsAt: sheet.where(number, texts.findLastIndex(Boolean)),
		followsGap: at > 0 && number > sheet.rows[at - 1].number + 1,
	}));
	const log = new ReaderLog();
	return readRows(rowsOfSheet(sheet, lines, answers, log), answers, log);
}

import {fold} from '../../../text/clean.ts';
import {didYouMean} from '../../../text/suggest.ts';
import {list} from '../../../text/words.ts';
import {parseAmount} from '../../amounts.ts';
import {BUILT_IN} from '../../built-in.ts';
import {writeDecks} from '../../decks.ts';
import {wholeNumber} from '../../fields.ts';
import {LIMITS} from '../../limits.ts';
import type {SpaceDocument} from '../../schema.ts';
import type {Cell, ReaderLog, SpaceEntry} from '../cells.ts';
import type {Source} from '../source.ts';
import {headingOf, HOUSE_RENTS, type Field} from './columns.ts';
import {cellAt, extrasOf, type HeadedSheet, type SheetRow} from './sheet.ts';

type Reader = (cell: (field: Field) => Cell, log: ReaderLog) => Omit<SpaceDocument, 'name'>;

/** The real sheet keeps a fee or a wait in the rent column, and its description in the price column. */
function figureCells(cell: (field: Field) => Cell): Cell[] {
	const given = [cell('rent'), cell('price')].filter(({text}) => text !== '' && parseAmount(text) !== 0);
	return given.length > 0 ? given : [cell('rent')];
}

function figure(cell: (field: Field) => Cell, log: ReaderLog, meaning: string, least: number, most: number): number {
	const given = figureCells(cell);
	const [value, other = value] = given.map(place => log.number(place, meaning, wholeNumber(least, most)));
	if (value > 0 && other > 0 && value !== other)
		log.addProblem(given[1], meaning, `one figure, but the rent column has ${value}`);
	return Math.max(least, value);
}

const readProperty: Reader = (cell, log) => {
	const houses = HOUSE_RENTS.findLastIndex(field => cell(field).text !== '') + 1;
	const price = log.number(cell('price'), 'price');
	const rent = (['rent', ...HOUSE_RENTS.slice(0, houses)] as const).map(field =>
		log.number(cell(field), headingOf(field)),
	);
	if (houses === 0 && log.optionalNumber(cell('housePrice'), 'house price') > 0)
		log.number(cell('rent1'), headingOf('rent1'));
	return houses === 0 ? {price, rent} : {price, rent, housePrice: log.number(cell('housePrice'), 'house price')};
};

export const FORTUNE_DECKS = [BUILT_IN.get('fortune') ?? []].flat().flatMap(writeDecks);

const TYPES = new Map<string, Reader>([
	['start', () => ({})],
	['property', readProperty],
	['tax', (cell, log) => ({pay: figure(cell, log, 'fee', 0, LIMITS.amount)})],
	['punish', (cell, log) => ({wait: figure(cell, log, 'turns', 1, LIMITS.wait)})],
	['fortune', () => ({draw: FORTUNE_DECKS[0].name})],
	['rest', () => ({})],
]);

export const BLOCK_TYPES = [...TYPES.keys()];

/** The rows by their IDs, if the sheet has them. */
export function inOrder(table: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): SheetRow[] {
	if (!table.columns.has('id')) return [...rows];
	const problemsBefore = log.problems.length;
	const numbered = rows.map(row => ({row, id: log.number(cellAt(table, row, 'id'), 'id')}));
	if (log.problems.length > problemsBefore) return [...rows];
	numbered.sort((a, b) => a.id - b.id);
	const isConsecutive = numbered.some(({id}, index) => id + 1 === numbered.at(index + 1)?.id);
	for (const [index, {row, id}] of numbered.entries()) {
		const cell = cellAt(table, row, 'id');
		const before = index > 0 ? numbered[index - 1].id : id - 1;
		if (id === before) log.addProblem(cell, 'id', 'each ID once');
		else if (isConsecutive && id > before + 1)
			log.notes.push(`${cell.where}: the IDs jump from ${before} to ${id}. Is a row missing?`);
	}

	return numbered.map(({row}) => row);
}

/** Reads a sheet with a type for each space, which plays by the Istanbul rules. */
export function readBlocks(table: HeadedSheet, rows: readonly SheetRow[], log: ReaderLog): Source {
	const entries = inOrder(table, rows, log).map((row, index): SpaceEntry => {
		const cell = (field: Field): Cell => cellAt(table, row, field);
		const type = fold(cell('type').text);
		if (!TYPES.has(type)) log.addProblem(cell('type'), 'type', list(BLOCK_TYPES, 'or'), didYouMean(type, BLOCK_TYPES));
		else if (index === 0 && type !== 'start') log.addProblem(cell('type'), 'type', 'start for the first block');
		else if (index > 0 && type === 'start')
			log.addProblem(cell('type'), 'type', 'only the first block to be the start');

		const keys = index === 0 ? {} : TYPES.get(type)?.(cell, log);
		const extras = extrasOf(table, row, log);
		const figurePlace = figureCells(cell)[0].where;
		const places = {
			...Object.fromEntries([...table.columns.keys()].map(field => [field, cellAt(table, row, field).where])),
			name: cell('name').where,
			pay: figurePlace,
			wait: figurePlace,
			draw: cell('type').where,
		};
		return {space: {name: cell('name').text, ...extras.keys, ...keys}, places};
	});
	return log.toSource(entries, {
		rulesFrom: 'istanbul',
		...(entries.some(({space}) => space.draw) && {decks: FORTUNE_DECKS}),
	});
}

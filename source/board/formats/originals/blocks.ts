import {fold} from '../../../base/clean.ts';
import {didYouMean, list} from '../../../base/words.ts';
import {wholeNumber} from '../../fields.ts';
import {describePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import {COLUMN_ROLES, type ColumnRole} from '../../questions.ts';
import type {SpaceDocument} from '../../schema.ts';
import {HOUSE_RENTS} from '../../words/headings.ts';
import {isNothing, kindOfWord} from '../../words/meanings.ts';
import {FORTUNE_DECKS, paintOf} from '../completion/classic.ts';
import {inGivenOrder} from '../completion/order.ts';
import type {Cell, ReaderLog, Source, SpaceEntry} from '../source.ts';
import {isGiven, type SpaceRow} from '../tables/sheet.ts';

type Keys = Omit<SpaceDocument, 'name'>;

/** A space of either original game, with the short name, the colour and the set that a sheet can add. `figure` holds its fee or its wait. */
export function entryOf({cell}: SpaceRow, keys: Keys, figure: Cell = cell('name')): SpaceEntry {
	const [name, short, color, group] = (['name', 'short', 'color', 'group'] as const).map(role => cell(role).text);
	const places = Object.fromEntries((Object.keys(COLUMN_ROLES) as ColumnRole[]).map(role => [role, cell(role).where]));
	return {
		space: {
			name,
			...(short && {short}),
			...(!isNothing(color) && {color: paintOf(color) ?? color.toLowerCase()}),
			...(!isNothing(group) && keys.price !== undefined && {group}),
			...keys,
		},
		places: {...places, name: places.name, pay: figure.where, wait: figure.where, draw: places.type},
	};
}

/** The real sheet keeps a fee or a wait in the rent column, and its description in the price column. */
function figureCells({cell}: SpaceRow): Cell[] {
	const given = [cell('rent'), cell('price'), cell('amount')].filter(({text}) => isGiven(text));
	return given.length > 0 ? given : [cell('rent')];
}

function readFigure(row: SpaceRow, log: ReaderLog, field: string, least: number, most: number): number {
	const cells = figureCells(row);
	const [value, other] = cells.map(cell => log.number(cell, field, wholeNumber(least, most)));
	if (value && other && value !== other)
		log.refuse(cells[1], field, `one figure, but ${describePlace(cells[0].where)} has ${value}`);
	return value ?? least;
}

function readProperty({cell}: SpaceRow, log: ReaderLog): Keys {
	const number = (role: ColumnRole): number => log.number(cell(role), COLUMN_ROLES[role]) ?? 0;
	const given = HOUSE_RENTS.findLastIndex(role => cell(role).text !== '') + 1;
	const houses = Math.max(given, Number(isGiven(cell('housePrice').text)));
	const deed = {price: number('price'), rent: (['rent', ...HOUSE_RENTS.slice(0, houses)] as const).map(number)};
	const usual = cell('housePrice').text === '' ? log.housePrice : undefined;
	return houses === 0 ? deed : {...deed, housePrice: usual ?? number('housePrice')};
}

const TYPES = new Map<string, (row: SpaceRow, log: ReaderLog) => Keys>([
	['start', () => ({})],
	['property', readProperty],
	['tax', (row, log) => ({pay: readFigure(row, log, 'fee', 0, LIMITS.amount)})],
	['punish', (row, log) => ({wait: readFigure(row, log, 'turns', 1, LIMITS.wait)})],
	['fortune', () => ({draw: FORTUNE_DECKS[0].name})],
	['rest', () => ({})],
]);

/** Whether the rows have rents, and no types but those of blocks. Under "Block Type", a word that is no kind is a slip for one. */
export function isBlocks(rows: readonly SpaceRow[]): boolean {
	const types = rows.map(({cell}) => cell('type'));
	const isNamed = /^block/i.test(types.at(0)?.heading ?? '');
	return (
		rows.some(({cell}) => cell('rent').text !== '') &&
		(isNamed || types.some(({text}) => fold(text) === 'start')) &&
		types.every(({text}) => TYPES.has(fold(text)) || (isNamed && !kindOfWord(text)))
	);
}

/** Reads a sheet of blocks, which plays by the Istanbul rules. */
export function readBlocks(rows: readonly SpaceRow[], log: ReaderLog): Source {
	const known = [...TYPES.keys()];
	const entries = inGivenOrder(rows, log).map((row, index) => {
		const cell = row.cell('type');
		const type = fold(cell.text);
		if (!TYPES.has(type)) log.refuse(cell, 'type', list(known, 'or'), didYouMean(type, known));
		else if ((index === 0) !== (type === 'start')) log.refuse(cell, 'type', 'start for the first block, and no other');
		return entryOf(row, (index > 0 && TYPES.get(type)?.(row, log)) || {}, figureCells(row)[0]);
	});
	const hasCards = entries.some(({space}) => space.draw);
	return log.toSource(entries, {rulesFrom: 'istanbul', ...(hasCards && {decks: FORTUNE_DECKS})});
}

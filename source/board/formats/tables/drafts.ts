import {COLUMN_ROLES, type ColumnRole} from '../../../text/board-questions.ts';
import {quote} from '../../../text/clean.ts';
import {didYouMean} from '../../../text/suggest.ts';
import {list} from '../../../text/words.ts';
import {parseAmount} from '../../amounts.ts';
import {wholeNumber} from '../../fields.ts';
import {LIMITS} from '../../limits.ts';
import type {SpaceKind} from '../../words/language.ts';
import {colorOfWord, isDeedKind, isNothing, kindOfName, kindOfWord} from '../../words/meanings.ts';
import type {Cell, ReaderLog} from '../cells.ts';
import {kindFrom, type SpaceDraft} from '../completion/draft.ts';
import {HOUSE_RENTS} from '../sheets/columns.ts';
import {isErrorCell} from '../sheets/error-cells.ts';
import {cellAt, type HeadedSheet, type SheetRow} from '../sheets/sheet.ts';
import {holdsKinds, valuesAt} from './contents.ts';

type Cells = (role: ColumnRole) => Cell;

const KIND_WORDS = [
	'go',
	'street',
	'station',
	'utility',
	'tax',
	'chance',
	'chest',
	'jail',
	'go to jail',
	'parking',
	'rest',
];

function textOf({text}: Cell): string | undefined {
	return isNothing(text) ? undefined : text;
}

function isGiven({text}: Cell): boolean {
	return !isNothing(text) && parseAmount(text) !== 0;
}

/** Tables fill what does not apply with zeros, so a zero is no figure either. */
function figureOf(cell: Cell, role: ColumnRole, log: ReaderLog): number | undefined {
	return isGiven(cell) ? log.number(cell, COLUMN_ROLES[role]) : undefined;
}

/** One cell may hold every rent, as in "2/10/30". */
function splitRents(cell: Cell): Cell[] {
	const parts = cell.text.replace(/^\[(.*)\]$/, '$1').split(/\s*[/;|]\s*|,\s+|,(?=\d{1,2}\b)/);
	const isList =
		parseAmount(cell.text) === undefined && parts.length > 1 && parts.every(text => parseAmount(text) !== undefined);
	return isList ? parts.map(text => ({...cell, text})) : [cell];
}

function rentCells(cell: Cells): Cell[] {
	const [bare, listed] = [splitRents(cell('rent')), splitRents(cell('rents'))];
	if (bare.length > 1) return bare;
	if (!isGiven(listed[0])) return [...bare, ...HOUSE_RENTS.map(cell)];
	return isGiven(bare[0]) && bare[0].text !== listed[0].text ? [...bare, ...listed] : listed;
}

function deedFigures(cell: Cells, kind: SpaceKind, log: ReaderLog): Partial<SpaceDraft> {
	const cells = rentCells(cell);
	// A station's rent is often explained in words.
	const isRemark = ({text}: Cell): boolean =>
		kind !== 'street' && parseAmount(text) === undefined && !isErrorCell(text);
	const rents = cells.map((rent, houses) =>
		isRemark(rent) ? undefined : figureOf(rent, HOUSE_RENTS[houses - 1] ?? 'rent', log),
	);
	const split = rents.findIndex(
		(rent = 0, at) =>
			rent > 0 && rent < 10 && (rents[at - 1] ?? 0) >= 100 && /^\d{3}$/.test(cells[at + 1]?.text ?? '000'),
	);
	if (split !== -1)
		log.addProblem(
			cells[split],
			'rent',
			'more than the one before',
			' If an amount has a comma in it, put it in quotes.',
		);
	const owner = cell('owner');
	return {
		price: figureOf(cell('price'), 'price', log),
		rents,
		...(kind === 'street' && {housePrice: figureOf(cell('housePrice'), 'housePrice', log)}),
		...(isGiven(owner) && {owner: Math.max(0, log.number(owner, 'owner', wholeNumber(-1, LIMITS.players)))}),
	};
}

/** A fee may stand in any of three columns, with a minus sign, or in words such as "10% or $200". */
function feeOf(cell: Cells, log: ReaderLog): {amount?: number; where: string} {
	const given = (['amount', 'rent', 'price'] as const)
		.map(cell)
		.filter(place => isGiven(place) && !log.refuseError(place, 'tax'));
	const fees = given.flatMap(place => {
		const figures =
			parseAmount(place.text) ??
			place.text
				.replaceAll(/[\d.]+ ?%/g, '')
				.split(/\s+/)
				.flatMap(word => parseAmount(word) ?? []);
		const [fee, other] = [figures].flat();
		if (fee !== undefined && other === undefined) return [{amount: Math.abs(fee), place}];
		log.notes.push(`${place.where}: ${quote(place.text)} is no one amount, and was left out.`);
		return [];
	});
	const rival = fees.find(({amount}) => amount !== fees[0].amount);
	if (rival) log.addProblem(rival.place, 'tax', `one figure, but ${fees[0].place.where} has ${fees[0].amount}`);
	return {amount: fees.at(0)?.amount, where: (fees.at(0)?.place ?? cell('name')).where};
}

function toldKind(cell: Cells): SpaceKind | undefined {
	const set = [cell('group'), cell('color')].map(({text}) => text);
	const hasHouses = isGiven(cell('housePrice')) || isGiven(cell('rent5'));
	return kindFrom({
		name: cell('name').text,
		word: cell('type').text,
		set: set.find(kindOfWord),
		isPriced: isGiven(cell('price')) && isGiven(cell('rent')),
		isLikeStreet: hasHouses || set.some(text => ![undefined, 'grey'].includes(colorOfWord(text))),
	});
}

/** A kind's letter or number, or a set's, means what the names that share it tell: "Short Line" goes with the railroads. */
function sharedKind(
	cell: Cells,
	rows: readonly Cells[],
	told: ReadonlyArray<SpaceKind | undefined>,
): SpaceKind | undefined {
	const kinds = (['type', 'group', 'color'] as const).map(role => {
		const fellows = isNothing(cell(role).text) ? [] : told.filter((_, at) => rows[at](role).text === cell(role).text);
		const [kind, ...others] = new Set(fellows.filter(Boolean));
		const isAgreed = others.length === 0 && fellows.filter(Boolean).length >= fellows.length / 2;
		return isAgreed && (isDeedKind(kind) ? isGiven(cell('price')) : role === 'type') ? kind : undefined;
	});
	return kinds.find(kind => kind !== 'street' && kind !== 'go' && kind);
}

/** Where nothing names its kind, a space's figures do. */
function kindByFigures(cell: Cells, {columns}: HeadedSheet): SpaceKind {
	if (isGiven(cell('price')) && cell('owner').text !== '-1') return 'street';
	if (!columns.has('price') && isGiven(cell('rent'))) return 'street';
	if (isGiven(cell('rent')) || isGiven(cell('amount'))) return 'tax';
	return columns.has('rent') || columns.has('rents') || parseAmount(cell('price').text) === 0 ? 'rest' : 'street';
}

/** The spaces that a table's rows describe, in the order of the rows. */
export function draftsOf(table: HeadedSheet, sheetRows: readonly SheetRow[], log: ReaderLog): SpaceDraft[] {
	const {columns} = table;
	const rows = sheetRows.map(
		(row): Cells =>
			role =>
				cellAt(table, row, role),
	);
	const told = rows.map(toldKind);
	const hasKindWords = holdsKinds(valuesAt(sheetRows, columns.get('type')));
	const isMostlyPriced =
		rows.filter((cell, at) => told[at] === 'street' && isGiven(cell('price'))).length >
		told.filter(kind => kind === 'street').length / 2;
	const untold: string[] = [];
	const drafts = rows.map((cell, at): SpaceDraft => {
		const [name, word] = [cell('name'), cell('type')];
		for (const role of ['type', 'group', 'color'] as const) log.refuseError(cell(role), COLUMN_ROLES[role]);
		const known = told[at] ?? sharedKind(cell, rows, told);
		const kind = known ?? kindByFigures(cell, table);
		const slip = didYouMean(word.text, [...KIND_WORDS, 'property', 'railroad']);
		if (!known && hasKindWords && (slip !== '' || (kind !== 'rest' && !isNothing(word.text))))
			log.addProblem(word, 'kind', list(KIND_WORDS, 'or'), slip);
		else if (!known && kind !== 'street') untold.push(`${quote(name.text)} for a ${kind}`);
		if (kind === 'street' && isMostlyPriced && columns.has('rent') && !isGiven(cell('price')))
			log.addProblem(cell('price'), 'price', 'the price of a street');

		const fee = kind === 'tax' || kind === 'wait' ? feeOf(cell, log) : undefined;
		const stated = kind === 'go' || kind === 'jail' ? Math.abs(parseAmount(cell('amount').text) ?? 0) : 0;
		const places = Object.fromEntries([...columns.keys()].map(role => [role, cell(role).where]));
		return {
			name,
			kind,
			heading:
				kindOfWord(word.text) && (kind === kindOfWord(word.text) || !kindOfName(name.text)) ? word.text : undefined,
			...(columns.has('id') && {position: {value: log.number(cell('id'), 'position'), cell: cell('id')}}),
			set: textOf(cell('group')),
			color: textOf(cell('color')),
			short: textOf(cell('short')),
			...(isDeedKind(kind) && deedFigures(cell, kind, log)),
			amount: fee?.amount ?? (stated > 0 ? stated : undefined),
			places: {...(places.color && {group: places.color}), ...places, ...(fee && {pay: fee.where, wait: fee.where})},
		};
	});
	if (untold.length > 0)
		log.notes.push(
			`With no kind and no price, took ${list(untold.length > 6 ? [...untold.slice(0, 5), `${untold.length - 5} more likewise`] : untold)}.`,
		);
	return drafts;
}

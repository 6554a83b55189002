import {clean, quote} from '../../../base/clean.ts';
import {list} from '../../../base/words.ts';
import {amountsIn, parseAmount} from '../../amounts.ts';
import {wholeNumber} from '../../fields.ts';
import {describePlace, type FilePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import {COLUMN_ROLES, type BoardAnswers, type ColumnRole} from '../../questions.ts';
import {HOUSE_RENTS} from '../../words/headings.ts';
import type {NamedKind} from '../../words/language.ts';
import {hintOf, isDeedKind, isNothing, meaningOfHeading} from '../../words/meanings.ts';
import type {SpaceDraft} from '../completion/classic.ts';
import {stepsOf} from '../completion/deeds.ts';
import type {Cell, ReaderLog} from '../source.ts';
import {kindsOf, MOST_STATION_RENTS} from './kinds.ts';
import {isGiven, partsOf, type SpaceRow} from './sheet.ts';

const FEE_ROLES = ['amount', 'price', 'rent', 'rents'] as const;
const UNUSED_AMOUNT =
	' Delete it, or make the space a tax. A space that pays players needs "collect" in a native board.';

function textOf({text}: Cell): string | undefined {
	return isNothing(text) ? undefined : text;
}

function figureOf(cell: Cell, role: ColumnRole, log: ReaderLog): number | undefined {
	return isGiven(cell.text) ? log.number(cell, COLUMN_ROLES[role]) : undefined;
}

/** The kind or the set that a row gives its name, by which the name finds its space on a model. */
export function headingOf({cell}: SpaceRow): string | undefined {
	const listed = (set: Cell): string | undefined => (set.heading === undefined ? textOf(set) : undefined);
	return listed(cell('color')) ?? textOf(cell('type')) ?? listed(cell('group'));
}

/** The cells of the rents from the bare one up, whether each has a column or they share one. */
function rentCells({cell}: SpaceRow): Cell[] {
	const [bare, listed] = [cell('rent'), cell('rents')].map(whole =>
		partsOf(whole.text).map(text => ({...whole, text})),
	);
	if (bare.length > 1) return bare;
	if (!isGiven(listed[0].text)) return [...bare, ...HOUSE_RENTS.map(cell)];
	return isGiven(bare[0].text) && bare[0].text !== listed[0].text ? [...bare, ...listed] : listed;
}

function deedFigures(row: SpaceRow, kind: NamedKind, hasRents: boolean, log: ReaderLog): Partial<SpaceDraft> {
	const {cell} = row;
	const cells = rentCells(row);
	const rents = cells.map((rent, houses) => {
		// A station's rent is often explained in words.
		if (kind !== 'street' && /^[^#]*\p{L}{3}/u.test(rent.text) && parseAmount(rent.text) === undefined) {
			log.notes.push(`${describePlace(rent.where)}: ${quote(rent.text)} is no amount, so the rent is Classic's.`);
			return undefined;
		}

		// Among streets that have rents, a bare rent of 0 is meant.
		const isFree = kind === 'street' && houses === 0 && hasRents && parseAmount(rent.text) === 0;
		return isFree ? 0 : figureOf(rent, HOUSE_RENTS[houses - 1] ?? 'rent', log);
	});
	const split = rents.findIndex((rent = 0, at) => rent > 0 && rent < 10 && (rents[at - 1] ?? 0) >= 100);
	if (split !== -1)
		log.refuse(cells[split], 'rent', 'more than the one before', ' If an amount has a comma in it, put it in quotes.');
	const owner = isGiven(cell('owner').text) ? log.number(cell('owner'), 'owner', wholeNumber(-1, LIMITS.players)) : 0;
	return {
		price: figureOf(cell('price'), 'price', log),
		rents,
		housePrice: kind === 'street' ? (figureOf(cell('housePrice'), 'housePrice', log) ?? log.housePrice) : undefined,
		owner: Math.max(0, owner ?? 0),
	};
}

/** The amounts of a cell, with or without a minus sign, or in words such as "Pay 10% or $200". */
function amountsOf(text: string): number[] {
	const signed = amountsIn(text);
	const words = signed.length > 0 ? signed : text.replaceAll(/\d[\d.]* ?%/g, '').split(' ');
	const amounts = [parseAmount(text) ?? words.flatMap(word => parseAmount(word.replace(/[.,]$/, '')) ?? [])].flat();
	return amounts.filter(Boolean).map(Math.abs);
}

/** A tax's fee may stand in any column of money, or failing those among its words. Two different ones are asked about. */
function feeOf(row: SpaceRow, answers: BoardAnswers, log: ReaderLog): {amount?: number; where: FilePlace} {
	const name = row.cell('name');
	const stated = FEE_ROLES.flatMap(role => {
		const cell = row.cell(role);
		return isGiven(cell.text) ? [{...cell, heading: cell.heading || COLUMN_ROLES[role]}] : [];
	});
	const worded = [...row.remarks(), {...name, text: amountsIn(name.text).join(' ')}];
	const cells = stated.length > 0 ? stated : worded;
	const fees = cells.flatMap(cell => amountsOf(cell.text).map(amount => ({...cell, amount})));
	const figures = fees.filter(({amount}, at) => fees.findIndex(fee => fee.amount === amount) === at);
	const unread = stated.find(({text}) => amountsOf(text).length === 0) ?? cells.find(({text}) => /\d ?%/.test(text));
	const answer = answers.taxes?.get(row.number);
	if (unread && figures.length === 0) log.refuse(unread, 'tax', 'an amount');
	else if (unread && !log.refuseError(unread, 'tax'))
		log.notes.push(
			`${describePlace(unread.where)}: a tax is one fixed amount, whatever else ${quote(unread.text)} says.`,
		);
	if (figures.length > 1 && answer === undefined && !log.doubt) {
		const choices = figures.map(({heading = '', amount}) => ({heading: clean(heading), amount}));
		const found = list(choices.map(({heading, amount}) => `${amount}${heading && ` under ${quote(heading)}`}`));
		const message = `${quote(name.text)} has ${found}, expected one figure. Keep the fee alone, or open the file in the full screen and say which it is.`;
		log.ask(
			{where: figures[1].where, message},
			{kind: 'tax', row: row.number, name: clean(name.text), figures: choices},
		);
	}

	return {amount: answer ?? figures.at(0)?.amount, where: (figures.at(0) ?? name).where};
}

/** An amount on Go is the salary, and one on the jail is its fine. On a space that moves no money, it is refused. */
export function readOtherMoney(row: SpaceRow, kind: NamedKind, log: ReaderLog): void {
	const stated = FEE_ROLES.map(row.cell).filter(({text}) => isGiven(text));
	const speaksOfMoney = ({text}: Cell): boolean =>
		amountsIn(text).length > 0 || hintOf(text.split(' ')[0]) === 'cardVerb';
	// The words of a jail or a card speak of other money, as in "Do not collect $200".
	const name = row.cell('name');
	const words = ['go', 'rest', 'parking'].includes(kind)
		? [...row.remarks(), {...name, text: amountsIn(name.text).join(' ')}]
		: [];
	for (const cell of [...stated, ...words.filter(speaksOfMoney)]) {
		// Programs write -1 for what cannot be bought.
		for (const amount of cell.text === '-1' ? [] : amountsOf(cell.text)) {
			if (kind === 'go' || kind === 'jail') log.state(kind === 'go' ? 'salary' : 'jailFine', amount, cell);
			else log.refuse(cell, 'amount', `none on ${quote(name.text)}`, UNUSED_AMOUNT);
		}
	}
}

/** With a rent missing, perhaps in a column that is not used, the others would be charged for too few stations. */
function checkStations(stations: readonly SpaceDraft[], log: ReaderLog): void {
	const wanted = Math.min(stations.length, MOST_STATION_RENTS);
	for (const station of stations) {
		const {length} = stepsOf(station);
		const message = `found ${length} rents for ${quote(station.name.text)}, expected one, or one for each of ${wanted} stations. Write them in its rent cell, as 25/50/100/200.`;
		if (length > 1 && length < wanted) log.add({where: station.name.where, message}, 'stations');
	}
}

/** The spaces that the rows describe, in the order of the rows. */
export function draftsOf(rows: readonly SpaceRow[], answers: BoardAnswers, log: ReaderLog): SpaceDraft[] {
	const kinds = kindsOf(rows, answers, log);
	const streets = rows.filter((_, at) => kinds[at] === 'street');
	const isUsual = (role: ColumnRole): boolean =>
		streets.filter(({cell}) => isGiven(cell(role).text)).length > streets.length / 2;
	const [hasRents, hasPrices] = [isUsual('rent'), isUsual('price')];
	const tooMany = rows.map(rentCells).find(cells => cells.length > HOUSE_RENTS.length + 1);
	if (tooMany) {
		const message = `found ${tooMany.length} rents for a space, expected at most 6: bare, with 1 to 4 houses, and with a hotel. Leave out any rent for a whole set.`;
		log.add({where: tooMany[0].where, message});
	}

	const drafts = kinds.map((kind, at): SpaceDraft => {
		const row = rows[at];
		const {cell} = row;
		if (kind === 'street' && hasRents && hasPrices && !isGiven(cell('price').text))
			log.refuse(cell('price'), 'price', 'the price of a street');
		const fee = kind === 'tax' || kind === 'wait' ? feeOf(row, answers, log) : undefined;
		if (!fee && !isDeedKind(kind)) readOtherMoney(row, kind, log);
		const given = (Object.keys(COLUMN_ROLES) as ColumnRole[]).filter(role => cell(role).text !== '');
		const heading = headingOf(row);
		const places = Object.fromEntries(given.map(role => [role, cell(role).where]));
		return {
			name: cell('name'),
			position: cell('id'),
			kind,
			heading: heading && (meaningOfHeading(heading)?.kind === kind || heading === cell('group').text ? heading : kind),
			set: textOf(cell('group')),
			color: textOf(cell('color')) ?? meaningOfHeading(cell('type').text)?.color,
			short: textOf(cell('short')),
			...(isDeedKind(kind) && deedFigures(row, kind, hasRents, log)),
			amount: fee?.amount,
			places: {
				...(places.color && {group: places.color}),
				...(places.rents && {rent: places.rents}),
				...places,
				...(fee && {pay: fee.where, wait: fee.where}),
			},
		};
	});
	checkStations(
		drafts.filter(({kind}) => kind === 'station'),
		log,
	);
	return drafts;
}

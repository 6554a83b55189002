import {money} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import {NOWHERE} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import {meansFor, tidy} from '../../suited-money.ts';
import {kindOfName} from '../../words/meanings.ts';
import type {ReaderLog, Source, SpaceEntry} from '../source.ts';
import {readOtherMoney} from '../tables/drafts.ts';
import type {SpaceRow} from '../tables/sheet.ts';

const [CHEAPEST, DEAREST] = [100, 400];
// As shares of a price, and close to Istanbul's: land earns little, and a full property can sink a rival.
const RENTS = [0.1, 0.3, 0.7, 1.5];
const HOUSE = 0.5;
const SMALL_BOARD = 24;
/** Beyond this many places, bankruptcy would take hundreds of rounds. */
const LONG_BOARD = 60;
const LONG_GAME = 100;

/** Prices rise along the board. Among given prices, a missing one is the middle of them. */
function pricesFor(given: ReadonlyArray<number | undefined>): number[] {
	const known = given.filter(price => price !== undefined).sort((a, b) => a - b);
	const ramp = (index: number): number =>
		tidy(CHEAPEST + ((DEAREST - CHEAPEST) * index) / Math.max(1, given.length - 1));
	return given.map((price, index) => price ?? known[Math.floor(known.length / 2)] ?? ramp(index));
}

/** Makes a whole game of names that are all for sale, and says what it filled in. */
export function completePlainList(rows: readonly SpaceRow[], log: ReaderLog, currency = '$'): Source {
	const start = kindOfName(rows.at(0)?.cell('name').text ?? '') === 'go' ? rows[0] : undefined;
	const places = rows.slice(start ? 1 : 0);
	if (places.length < LIMITS.fewestSpaces - 1) {
		const message = `found ${count(places.length, 'name')}, expected a board file, or a list of at least ${LIMITS.fewestSpaces - 1} names.`;
		log.add({where: NOWHERE, message});
		return {...log.toRefusal(), names: rows.map(({cell}) => ({name: cell('name').text, where: cell('name').where}))};
	}

	if (start) readOtherMoney(start, 'go', log);
	const given = places.map(({cell}) => (cell('price').text === '' ? undefined : log.number(cell('price'), 'price')));
	const prices = pricesFor(given);
	const entries = places.map(({cell}, index): SpaceEntry => {
		const [name, short, price] = [cell('name'), cell('short'), prices[index]];
		const housePrice = log.housePrice ?? tidy(price * HOUSE);
		const deed = price > 0 && {price, rent: RENTS.map(share => tidy(price * share)), housePrice};
		// The rents and the house price are made from the price, so that is where to change them.
		const {where} = given[index] === undefined ? name : cell('price');
		return {
			space: {name: name.text, ...(short.text && {short: short.text}), ...deed},
			places: {name: name.where, short: short.where, price: where, rent: where, housePrice: where},
		};
	});

	const rules = {
		...meansFor(prices),
		dice: places.length < SMALL_BOARD ? 1 : 2,
		rounds: places.length > LONG_BOARD ? LONG_GAME : 0,
	};
	const amount = (value: number): string => money({currency}, value);

	const unpriced = given.filter(price => price === undefined).length;
	const filled = [
		...(start ? [] : ['a Go']),
		...(unpriced > 0 ? [count(unpriced, 'price')] : []),
		log.housePrice === undefined ? 'every rent and house price' : 'every rent',
		...(log.rules.cash === undefined ? [`${amount(rules.cash)} to start`] : []),
		...(log.rules.salary === undefined ? [`a salary of ${amount(rules.salary)}`] : []),
		...(rules.rounds > 0 ? [`a limit of ${rules.rounds} rounds`] : []),
	];
	log.notes.push(`Read as a list of ${count(places.length, 'place')}. Filled in: ${filled.join(', ')}.`);
	const go = {space: {name: start?.cell('name').text ?? 'Go'}, places: {name: start?.cell('name').where ?? NOWHERE}};
	return {...log.toSource([go, ...entries], {currency, rules}), isList: true};
}

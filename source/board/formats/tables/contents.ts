import {sum} from '../../../base/numbers.ts';
import {parseAmount} from '../../amounts.ts';
import type {ColumnRole} from '../../questions.ts';
import {median} from '../../suited-money.ts';
import {HOUSE_RENTS} from '../../words/headings.ts';
import {colorOfWord, hexOf, isNothing, kindOfName, kindOfWord} from '../../words/meanings.ts';
import {isFigure, partsOf} from './sheet.ts';

/** The cells of one column from top to bottom, with '' for one that says nothing. */
export type Values = readonly string[];

/** Enough cells to tell a column by. Looking words up takes time, and a sheet may have 100,000. */
const SAMPLE = 60;

export function valuesOf(texts: readonly string[]): Values {
	return texts.map(text => (/^\d/.test(text) || !isNothing(text) ? text : ''));
}

/** The share of the cells with something in them that pass the test. */
function shareOf(values: Values, test: (text: string) => unknown): number {
	const filled = values.filter(Boolean).slice(0, SAMPLE);
	return filled.length === 0 ? 0 : filled.filter(test).length / filled.length;
}

/** A column's amounts, with 0 for a cell that has none. */
export function figuresOf(values: Values): number[] {
	return values.map(text => parseAmount(text) ?? 0);
}

export function holdsFigures(values: Values): boolean {
	return shareOf(values, isFigure) > 0.5;
}

export function holdsRentLists(values: Values): boolean {
	return shareOf(values, text => partsOf(text).length > 3) > 0.5;
}

export function holdsKinds(values: Values): boolean {
	return shareOf(values, kindOfWord) >= 0.6 && values.filter(Boolean).length > values.length / 2;
}

export function holdsColors(values: Values): boolean {
	return !holdsFigures(values) && shareOf(values, text => colorOfWord(text) ?? hexOf(text)) >= 0.4;
}

/** Names are words, on nearly every row, and differ except where they tell a kind. */
export function holdsNames(values: Values): boolean {
	if (values.filter(Boolean).length < values.length * 0.8 || holdsFigures(values)) return false;
	const own = values.slice(0, SAMPLE).filter(text => kindOfName(text) === undefined);
	return shareOf(values, text => /\p{L}/u.test(text)) >= 0.8 && new Set(own).size >= own.length * 0.8;
}

/** Small whole numbers that start at the beginning, and hardly repeat. */
export function holdsPositions(values: Values): boolean {
	if (values.length < 3 || !values.every(text => /^\d+(\.0+)?$/.test(text))) return false;
	const numbers = values.map(Number);
	return (
		new Set(numbers).size >= numbers.length * 0.9 &&
		Math.min(...numbers) <= 2 &&
		Math.max(...numbers) <= numbers.length * 1.9
	);
}

export function holdsOwners(values: Values): boolean {
	return values.every(text => /^(-1|[0-8])$/.test(text)) && values.includes('-1') && values.includes('0');
}

/** A few values that each stand on several rows, as sets and kinds do. */
export function holdsLabels(values: Values): boolean {
	const filled = values.filter(Boolean);
	const variety = new Set(filled).size;
	return variety > 1 && variety <= filled.length * 0.7;
}

/** Numbers this small are more likely those of sets or kinds than prices. */
export function areTooSmall(prices: readonly number[]): boolean {
	return median(prices) < 10;
}

/** A price, a house price, and a rent for none to five houses. */
const MOST_AMOUNTS = 8;
const FEWEST_SURE_RENTS = 4;

/**
 * Tells columns of amounts apart by their sizes, or gives nothing if there is a doubt. The rent is the smallest,
 * the rents with houses rise beside it, and a house costs no more than its street and the same for several streets.
 */
export function rolesBySize(columns: ReadonlyArray<readonly number[]>): ColumnRole[] | undefined {
	type Figures = readonly number[];
	if (columns.length === 0 || columns.length > MOST_AMOUNTS) return undefined;
	if (columns.length === 1) return areTooSmall(columns[0].filter(Boolean)) ? undefined : ['price'];
	const streets = [...columns[0].keys()].filter(row => columns.every(figures => figures[row] > 0));
	const total = (figures: Figures): number => sum(streets.map(row => figures[row]));
	const variety = (figures: Figures): number => new Set(streets.map(row => figures[row])).size;
	const isBelow = (low: Figures, high: Figures): boolean => streets.every(row => low[row] <= high[row]);

	const rents = columns.toSorted((a, b) => total(a) - total(b)).slice(0, 1);
	for (const next of columns.length > 2 ? columns.slice(columns.indexOf(rents[0]) + 1) : []) {
		if (rents.length > HOUSE_RENTS.length || !isBelow(rents[rents.length - 1], next)) break;
		rents.push(next);
	}

	const [price, housePrice, ...others] = columns
		.filter(figures => !rents.includes(figures))
		.sort((a, b) => total(b) - total(a));
	const isSure =
		streets.length > 1 &&
		price !== undefined &&
		others.length === 0 &&
		total(rents[0]) * 3 <= total(price) &&
		// The numbers of sets are small and rise round the board too, but each stands on several streets.
		(variety(rents[0]) >= variety(price) * 0.8 || rents.length > 1) &&
		(rents.length === 1 || rents.length >= FEWEST_SURE_RENTS) &&
		(housePrice === undefined || (isBelow(housePrice, price) && variety(housePrice) <= Math.ceil(variety(price) / 2)));
	if (!isSure) return undefined;
	return columns.map(figures => {
		if (rents.includes(figures)) return HOUSE_RENTS[rents.indexOf(figures) - 1] ?? 'rent';
		return figures === price ? 'price' : 'housePrice';
	});
}

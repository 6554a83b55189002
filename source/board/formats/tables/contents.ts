import {parseAmount} from '../../amounts.ts';
import {colorOfWord, isNothing, kindOfName, kindOfWord} from '../../words/meanings.ts';
import {hexOf} from '../completion/sets.ts';
import type {SheetRow} from '../sheets/sheet.ts';

/** The cells of one column, from top to bottom. */
export type Values = readonly string[];

export function valuesAt(rows: readonly SheetRow[], column: number | undefined): string[] {
	return rows.map(({texts}) => (column === undefined ? '' : (texts[column] ?? '')));
}

export function columnsInUse(rows: readonly SheetRow[]): number {
	return Math.max(0, ...rows.map(({texts}) => texts.findLastIndex(Boolean) + 1));
}

export function filledOf(values: Values): string[] {
	return values.filter(text => !isNothing(text));
}

/** The share of the cells with something in them that pass the test. */
function shareOf(values: Values, test: (text: string) => unknown): number {
	const filled = filledOf(values);
	return filled.length === 0 ? 0 : filled.filter(test).length / filled.length;
}

export function holdsFigures(values: Values): boolean {
	return shareOf(values, text => parseAmount(text) !== undefined) > 0.5;
}

export function holdsKinds(values: Values): boolean {
	const kinds = values.map(kindOfWord);
	return (
		shareOf(values, kindOfWord) >= 0.7 && (kinds.includes('street') || filledOf(values).length > values.length / 2)
	);
}

export function holdsColors(values: Values): boolean {
	const isColor = (text: string): boolean => (colorOfWord(text) ?? hexOf(text)) !== undefined;
	return (
		!holdsFigures(values) &&
		shareOf(values, isColor) >= 0.3 &&
		shareOf(values, text => isColor(text) || (kindOfWord(text) ?? values.indexOf(text) !== values.lastIndexOf(text))) >=
			0.6
	);
}

/** Names are words, on nearly every row, and differ except where they tell a kind. */
export function holdsNames(values: Values): boolean {
	const own = values.filter(text => kindOfName(text) === undefined);
	return (
		values.filter(text => /\p{L}/u.test(text) && parseAmount(text) === undefined).length >= values.length * 0.8 &&
		new Set(own).size >= own.length * 0.8 &&
		!holdsColors(values)
	);
}

/** Small whole numbers that start at the beginning, and hardly repeat. */
export function holdsPositions(values: Values): boolean {
	const numbers = values
		.flatMap(text => parseAmount(text) ?? [])
		.filter(number => Number.isInteger(number) && number >= 0);
	return (
		numbers.length === values.length &&
		new Set(numbers).size >= Math.max(3, numbers.length * 0.9) &&
		Math.min(...numbers) <= 2 &&
		Math.max(...numbers) <= numbers.length * 1.9
	);
}

export function holdsOwners(values: Values): boolean {
	return values.every(text => /^(-1|[0-8])$/.test(text)) && values.includes('-1') && values.includes('0');
}

/** A column's amounts, with 0 for a cell that has none. */
export function figuresOf(values: Values): number[] {
	return values.map(text => parseAmount(text) ?? 0);
}

/** A mortgage is half of the price, and the rules work it out. */
export function isHalfOf(half: readonly number[], whole: readonly number[]): boolean {
	return (
		half.filter(Boolean).length > 1 &&
		half.every((figure, row) => figure === 0 || (figure < whole[row] && Math.abs(figure * 2 - whole[row]) <= 1)) &&
		half.filter(Boolean).length >= whole.filter(Boolean).length * 0.8
	);
}

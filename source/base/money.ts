import {fold} from './clean.ts';
import {widthOf} from './width.ts';
import {groupDigits} from './words.ts';

/** How a board writes money. `before` and `after` hold the sign, with any space that sets it off. */
type MoneyStyle = {readonly before: string; readonly after: string; readonly thousands: string};

export const LONGEST_SIGN = 3;
const SAMPLE = /^([^\d ]{1,3} ?)?\d{1,3}(?:([,. '’]?)\d{3}(?:\2\d{3})*)( ?[^\d ]{1,3})?$/u;

export const LONGEST_MONEY_WORD = 16;
const WORDED = /^(?:\d{1,3}([,. '’]?)\d{3}(?:\1\d{3})* ?)?(\p{L}[\p{L}\p{M} '’.-]*)$/u;

/** A word is whatever is too long to be a sign, so "kr" and "1 500 kr" are signs. */
function wordedParts(currency: string): {readonly thousands: string; readonly word: string} | undefined {
	const [, thousands = ',', word = ''] = (currency.length > LONGEST_SIGN && WORDED.exec(currency)) || [];
	return word.length > LONGEST_SIGN && word.length <= LONGEST_MONEY_WORD ? {thousands, word} : undefined;
}

/** A board's `currency` is a sign to put first, such as "£", a word, or an amount to copy, such as "1.500 €" or "1,500 hugs". */
export function isCurrency(text: string): boolean {
	return text.length <= LONGEST_SIGN || SAMPLE.test(text) || wordedParts(text) !== undefined;
}

/** Money that is a word has no sign. */
export function moneyStyle(currency: string): MoneyStyle {
	if (currency.length <= LONGEST_SIGN) return {before: currency, after: '', thousands: ','};
	const [, before = '', thousands = wordedParts(currency)?.thousands ?? '', after = ''] = SAMPLE.exec(currency) ?? [];
	return {before, after, thousands};
}

/** "hugs" for "1,500 hugs", and nothing for money that has a sign. */
export function currencyWord(currency: string): string {
	return wordedParts(currency)?.word ?? '';
}

/** The `currency` that stands for a style: the sign alone where that is enough. */
export function currencyFor({before, after, thousands}: MoneyStyle): string {
	const isPlain = after === '' && thousands === ',' && !before.endsWith(' ');
	return isPlain ? before : `${before}1${thousands}500${after}`;
}

/** "€" for "1.500 €". */
export function currencySign(currency: string): string {
	const {before, after} = moneyStyle(currency);
	return before.trim() || after.trim();
}

type Priced = {readonly currency: string};

function withSign({before, after}: MoneyStyle, amount: number, figure: string): string {
	return `${amount < 0 ? '-' : ''}${before}${figure}${after}`;
}

function wholeFigure({thousands}: MoneyStyle, amount: number): string {
	return groupDigits(Math.abs(Math.round(amount))).replaceAll(',', thousands);
}

/** For cells, menus and tables, which keep a sign but have no room for a word. So it is with every shorter form below. */
export function briefMoney({currency}: Priced, amount: number): string {
	const style = moneyStyle(currency);
	return withSign(style, amount, wholeFigure(style, amount));
}

/** For sentences. A word's singular cannot be known, so an amount of one stands alone and is never "1 hugs". */
export function money(board: Priced, amount: number): string {
	const word = Math.abs(Math.round(amount)) === 1 ? '' : currencyWord(board.currency);
	return briefMoney(board, amount) + (word && ` ${word}`);
}

/** "the $50 fine", but "the fine of 50 hugs". */
export function namedSum(board: Priced, amount: number, noun: string, write = money): string {
	const sum = write(board, amount);
	return currencyWord(board.currency) === '' ? `the ${sum} ${noun}` : `the ${noun} of ${sum}`;
}

export function signedMoney(board: Priced, amount: number): string {
	return `${amount > 0 ? '+' : ''}${briefMoney(board, amount)}`;
}

/** "50" for a typed "50 hugs" or "1 hug", where that is the board's money. Any other word stays, so "5 million" is not 5. */
export function withoutMoneyWord({currency}: Priced, typed: string): string {
	if (currencyWord(currency) === '') return typed;
	const [, figure, rest = ''] = /^(.*\p{Nd}(?:[km](?= ))?)(\P{Nd}+)$/iu.exec(typed) ?? [];
	const word = fold(rest);
	return word.length >= LONGEST_SIGN && fold(currencyWord(currency)).startsWith(word) ? figure : typed;
}

/** For amounts that have no room for the currency's sign, but keep its marks for thousands and decimals. */
export function withoutCurrencySign({currency}: Priced): Priced {
	return {currency: currencyFor({...moneyStyle(currency), before: '', after: ''})};
}

const UNITS = [
	[1e9, 'B'],
	[1e6, 'M'],
	[1e3, 'k'],
] as const;

function tight(style: MoneyStyle): MoneyStyle {
	return {...style, before: style.before.trim(), after: style.after.trim()};
}

function wholeForms(style: MoneyStyle, amount: number): string[] {
	return [...new Set([style, tight(style)].map(each => withSign(each, amount, wholeFigure(style, amount))))];
}

/** Stands before a figure that has been rounded, or that is an average. */
export const ROUGHLY = '~';

/** The amount in thousands, millions or billions, to two decimals, one and none. A form that rounds is marked. */
function scaledForms(style: MoneyStyle, amount: number): Array<{text: string; isExact: boolean}> {
	const unit = UNITS.find(([size]) => Math.abs(amount) >= size);
	if (!unit) return [];
	const [size, suffix] = unit;
	// "17kkr" cannot be read, so a sign in letters keeps its space after a unit.
	const signs = /^\s*\p{L}/u.test(style.after) ? {...tight(style), after: style.after} : tight(style);
	const point = /[. ]/.test(style.thousands) ? ',' : '.';
	return [2, 1, 0].map(decimals => {
		const figure = Number((Math.abs(amount) / size).toFixed(decimals));
		const isExact = Math.round(figure * size) === Math.abs(amount);
		const marked = isExact ? signs : {...signs, before: ROUGHLY + signs.before};
		return {text: withSign(marked, amount, `${figure}${suffix}`.replace('.', point)), isExact};
	});
}

/** The first form that fits is always taken, so one that is no shorter than an earlier one is of no use. */
function everShorter(forms: readonly string[]): string[] {
	const kept: string[] = [];
	for (const form of forms) if (kept.length === 0 || widthOf(form) < widthOf(kept[kept.length - 1])) kept.push(form);
	return kept;
}

/** Ways to write an amount exactly, from the fullest to the shortest: $16,500 and $16.5k, or $1,275 and $1275. */
export function exactMoneyForms({currency}: Priced, amount: number): string[] {
	const style = moneyStyle(currency);
	const scaled = scaledForms(style, amount).flatMap(({text, isExact}) => (isExact ? [text] : []));
	const bare = withSign(tight(style), amount, String(Math.abs(Math.round(amount))));
	return everShorter([...wholeForms(style, amount), ...scaled, bare]);
}

function roundedForms({currency}: Priced, amount: number): string[] {
	return scaledForms(moneyStyle(currency), amount).flatMap(({text, isExact}) => (isExact ? [] : [text]));
}

/** Every way to write an amount, which loses its currency's sign before it is rounded: $16,500, $16.5k, 16.5k, ~17k. */
export function moneyForms(board: Priced, amount: number): string[] {
	const boards = [board, withoutCurrencySign(board)];
	return everShorter([exactMoneyForms, roundedForms].flatMap(formsOf => boards.flatMap(each => formsOf(each, amount))));
}

/** The columns of an amount's roundest figure with its currency's sign, not counting any mark of rounding. */
export function roundMoneyWidth({currency}: Priced, amount: number): number {
	const style = moneyStyle(currency);
	const roundest = scaledForms(style, amount).at(-1);
	if (!roundest) return Math.min(...wholeForms(style, amount).map(form => widthOf(form)));
	return widthOf(roundest.text) - (roundest.isExact ? 0 : ROUGHLY.length);
}

function fitting(forms: readonly string[], width: number): string {
	return forms.find(form => widthOf(form) <= width) ?? forms[forms.length - 1];
}

export function shortMoney(board: Priced, amount: number, width: number): string {
	return fitting(moneyForms(board, amount), width);
}

/** For a player's cash, which is never rounded, even if it then overruns the width. */
export function exactMoney(board: Priced, amount: number, width: number): string {
	return fitting(exactMoneyForms(board, amount), width);
}

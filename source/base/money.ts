import {widthOf} from './width.ts';
import {groupDigits} from './words.ts';

/** How a board writes money. `before` and `after` hold the sign, with any space that sets it off. */
type MoneyStyle = {readonly before: string; readonly after: string; readonly thousands: string};

export const LONGEST_SIGN = 3;
const SAMPLE = /^([^\d ]{1,3} ?)?\d{1,3}(?:([,. '’]?)\d{3}(?:\2\d{3})*)( ?[^\d ]{1,3})?$/u;

/** A board's `currency` is a sign to put first, such as "£", or an amount to copy, such as "1.500 €". */
export function isCurrency(text: string): boolean {
	return text.length <= LONGEST_SIGN || SAMPLE.test(text);
}

export function moneyStyle(currency: string): MoneyStyle {
	const sample = currency.length > LONGEST_SIGN ? SAMPLE.exec(currency) : null;
	if (!sample) return {before: currency, after: '', thousands: ','};
	const [, before = '', thousands = '', after = ''] = sample;
	return {before, after, thousands};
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

export function money({currency}: Priced, amount: number): string {
	const style = moneyStyle(currency);
	return withSign(style, amount, wholeFigure(style, amount));
}

export function signedMoney(board: Priced, amount: number): string {
	return `${amount > 0 ? '+' : ''}${money(board, amount)}`;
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

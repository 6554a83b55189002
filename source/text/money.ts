import {currencyFor, moneyStyle, type MoneyStyle} from './currency.ts';
import {widthOf} from './width.ts';
import {groupDigits} from './words.ts';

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

/** Ways to write an amount, from the fullest to the shortest: $16,500, $16.5k, $17k, or 16.500 €, 16.500€, 16,5k€, 17k€. */
export function moneyForms(board: Priced, amount: number): string[] {
	const style = moneyStyle(board.currency);
	// "17kkr" cannot be read, so a sign in letters keeps its space after a unit.
	const tight = {...style, before: style.before.trim(), after: style.after.trim()};
	const scaledStyle = /^\p{L}/u.test(tight.after) ? {...tight, after: style.after} : tight;
	const whole = [...new Set([style, tight].map(each => withSign(each, amount, wholeFigure(style, amount))))];
	const unit = UNITS.find(([size]) => Math.abs(amount) >= size);
	if (!unit) return whole;
	const [size, suffix] = unit;
	const point = /[. ]/.test(style.thousands) ? ',' : '.';
	const figure = (decimals: number): string =>
		`${Number((Math.abs(amount) / size).toFixed(decimals))}${suffix}`.replace('.', point);
	return [...whole, ...[2, 1, 0].map(decimals => withSign(scaledStyle, amount, figure(decimals)))];
}

export function shortMoney(board: Priced, amount: number, width: number): string {
	const forms = moneyForms(board, amount);
	return forms.find(form => widthOf(form) <= width) ?? forms[forms.length - 1];
}

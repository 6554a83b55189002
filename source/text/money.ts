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

function tight(style: MoneyStyle): MoneyStyle {
	return {...style, before: style.before.trim(), after: style.after.trim()};
}

function wholeForms(style: MoneyStyle, amount: number): string[] {
	return [...new Set([style, tight(style)].map(each => withSign(each, amount, wholeFigure(style, amount))))];
}

/** The amount in thousands, millions or billions, to two decimals, one and none. */
function scaledForms(style: MoneyStyle, amount: number): Array<{text: string; isExact: boolean}> {
	const unit = UNITS.find(([size]) => Math.abs(amount) >= size);
	if (!unit) return [];
	const [size, suffix] = unit;
	// "17kkr" cannot be read, so a sign in letters keeps its space after a unit.
	const signs = /^\s*\p{L}/u.test(style.after) ? {...tight(style), after: style.after} : tight(style);
	const point = /[. ]/.test(style.thousands) ? ',' : '.';
	return [2, 1, 0].map(decimals => {
		const figure = Number((Math.abs(amount) / size).toFixed(decimals));
		const text = withSign(signs, amount, `${figure}${suffix}`.replace('.', point));
		return {text, isExact: Math.round(figure * size) === Math.abs(amount)};
	});
}

/** Ways to write an amount, from the fullest to the shortest: $16,500, $16.5k, $17k, or 16.500 €, 16.500€, 16,5k€, 17k€. */
export function moneyForms({currency}: Priced, amount: number): string[] {
	const style = moneyStyle(currency);
	return [...wholeForms(style, amount), ...scaledForms(style, amount).map(({text}) => text)];
}

/** The same without those that round, and last the bare digits: $16,500, $16.5k, $16500. */
export function exactMoneyForms({currency}: Priced, amount: number): string[] {
	const style = moneyStyle(currency);
	const scaled = scaledForms(style, amount).flatMap(({text, isExact}) => (isExact ? [text] : []));
	return [...wholeForms(style, amount), ...scaled, withSign(tight(style), amount, String(Math.abs(amount)))];
}

export function shortMoney(board: Priced, amount: number, width: number): string {
	const forms = moneyForms(board, amount);
	return forms.find(form => widthOf(form) <= width) ?? forms[forms.length - 1];
}

/** How a board writes money. `before` and `after` hold the sign, with any space that sets it off. */
export type MoneyStyle = {readonly before: string; readonly after: string; readonly thousands: string};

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

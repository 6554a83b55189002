import {groupDigits} from './words.ts';

type Priced = {readonly currency: string};

export function money({currency}: Priced, amount: number): string {
	return `${amount < 0 ? '-' : ''}${currency}${groupDigits(Math.abs(Math.round(amount)))}`;
}

export function signedMoney(board: Priced, amount: number): string {
	return `${amount > 0 ? '+' : ''}${money(board, amount)}`;
}

const UNITS = [
	[1e9, 'B'],
	[1e6, 'M'],
	[1e3, 'k'],
] as const;

/** Ways to write an amount, from the fullest to the shortest: $16,500, $16.5k, $17k. */
export function moneyForms(board: Priced, amount: number): string[] {
	const unit = UNITS.find(([size]) => Math.abs(amount) >= size);
	if (!unit) return [money(board, amount)];
	const [size, suffix] = unit;
	const scaled = (decimals: number): string =>
		`${amount < 0 ? '-' : ''}${board.currency}${Number((Math.abs(amount) / size).toFixed(decimals))}${suffix}`;
	return [money(board, amount), scaled(2), scaled(1), scaled(0)];
}

export function shortMoney(board: Priced, amount: number, width: number): string {
	const forms = moneyForms(board, amount);
	return forms.find(form => form.length <= width) ?? forms[forms.length - 1];
}

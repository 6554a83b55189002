const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|TL|TRY|USD|EUR|GBP|CHF|JPY|INR|kr\.?|zł|Kč|Rs\.?)`;
const WRITTEN = new RegExp(String.raw`^([-−+]?) ?(${CURRENCY})? ?([-−]?)(\d.*?|-) ?(${CURRENCY})?$`, 'u');

const FORMS: ReadonlyArray<readonly [RegExp, (match: RegExpExecArray) => number]> = [
	// Money is whole, so three digits after a point or a comma are thousands: 16.000 is 16,000.
	[
		/^([1-9]\d{0,2}([,. '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/,
		([, whole, , fraction]) => Number(`${whole.replaceAll(/\D/g, '')}.${fraction ?? 0}`),
	],
	[/^\d+([.,]\d+)?(e[-+]?\d+)?$/i, ([digits]) => Number(digits.replace(',', '.'))],
	[/^(\d+(?:[.,]\d{1,2})?) ?k$/i, ([, thousands]) => Number(`${thousands.replace(',', '.')}e3`)],
	// A spreadsheet's accounting format writes zero as a dash.
	[/^-$/, () => 0],
];

const LONGEST_AMOUNT = 40;

function match(text: string): RegExpExecArray | undefined {
	if (text.length > LONGEST_AMOUNT) return undefined;
	return (
		WRITTEN.exec(
			text
				.replaceAll(/\s+/g, ' ')
				.trim()
				.replace(/^'/, '')
				.replace(/^\((.*)\)$/, '-$1'),
		) ?? undefined
	);
}

/** A number as people and spreadsheets write it: 16000, $16,000, 16.000 TL, 16 000, 16000.00 or 1.6E+04. */
export function parseAmount(text: string): number | undefined {
	const [, sign, , innerSign, digits] = match(text) ?? [];
	for (const [pattern, read] of FORMS) {
		const form = digits === undefined ? undefined : pattern.exec(digits);
		if (form) return (/[-−]/.test(`${sign}${innerSign}`) ? -read(form) : read(form)) + 0;
	}

	return undefined;
}

/** The sign or the code written with an amount, if any. */
export function currencyOf(text: string): string | undefined {
	const parts = match(text);
	return parts?.[2] ?? parts?.[5];
}

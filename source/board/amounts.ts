import {currencyFor} from '../base/money.ts';
import {asciiDigits} from '../base/numbers.ts';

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
	[/^(\d+(?:[.,]\d{1,2})?) ?m$/i, ([, millions]) => Number(`${millions.replace(',', '.')}e6`)],
	// A spreadsheet's accounting format writes zero as a dash.
	[/^-$/, () => 0],
];

const LONGEST_AMOUNT = 40;

/** An input method's wide marks. Normalising the whole text would also make 602 of 60². */
const WIDE_MARKS = /[，．－＋（）ｋＫｍＭ]/g;
const ARABIC_THOUSANDS = '\u066C';

function match(text: string): RegExpExecArray | undefined {
	if (text.length > LONGEST_AMOUNT) return undefined;
	const plain = asciiDigits(text)
		.replaceAll(WIDE_MARKS, mark => mark.normalize('NFKC'))
		.replaceAll(ARABIC_THOUSANDS, ',')
		.replaceAll(/\s+/g, ' ')
		.trim()
		.replace(/^'/, '')
		.replace(/^\((.*)\)$/, '-$1');
	return WRITTEN.exec(plain) ?? undefined;
}

/** A number as people and spreadsheets write it: 16000, $16,000, 16.000 TL, 16 000, 16000.00 or 1.6E+04, in the digits of any script. */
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

/** What parts the thousands where a sign follows its amount, for a file whose amounts are too small to show it. */
const USUAL_THOUSANDS: ReadonlyArray<readonly [sign: RegExp, thousands: string]> = [
	[/^(€|EUR|₺|TL|TRY|₫)$/, '.'],
	[/^(kr\.?|zł|Kč|₽|₴)$/, ' '],
	[/^CHF$/, "'"],
];

/** A board's `currency` from its amounts as they were written: "£" from £60, and "1.500 €" from 60 €. Nothing if none has a sign. */
export function currencyFrom(amounts: readonly string[]): string | undefined {
	const written = amounts.map(match).filter(parts => parts !== undefined);
	const signed = written.filter(parts => parts[2] ?? parts[5]);
	// A stray $ among euros is more likely a spreadsheet's default than the other way round.
	const first = signed.find(parts => (parts[2] ?? parts[5]) !== '$') ?? signed.at(0);
	if (!first) return undefined;
	const sign = first[2] ?? first[5];
	const isAfter = first[2] === undefined;
	const gap = first[0].includes(isAfter ? ` ${sign}` : `${sign} `) ? ' ' : '';
	const shown = written.map(parts => /^[1-9]\d{0,2}([,. '’])\d{3}(?!\d)/.exec(parts[4])?.[1]).find(Boolean);
	const usual = isAfter ? USUAL_THOUSANDS.find(([signs]) => signs.test(sign))?.[1] : undefined;
	// An accounting format pads the dollar sign, which is no country's way of writing it.
	if (sign === '$' && !isAfter && (shown ?? ',') === ',') return sign;
	return currencyFor({
		before: isAfter ? '' : sign + gap,
		after: isAfter ? gap + sign : '',
		thousands: shown ?? usual ?? ',',
	});
}

const FIGURE = String.raw`\p{Nd}+(?:[,. '’，．\u066C]\p{Nd}{3}(?!\p{Nd}))*(?:[.,．]\p{Nd}+)?(?:[kKmMｋＫｍＭ](?!\p{L}))?`;
const IN_TEXT = new RegExp(
	String.raw`(?<![\p{L}\p{Nd}])(?:${CURRENCY} ?${FIGURE}|${FIGURE} ?${CURRENCY}(?![\p{L}\p{Nd}]))`,
	'gu',
);

/** The amounts in a sentence that are written with a sign or a code. */
export function amountsIn(text: string): string[] {
	return (text.match(IN_TEXT) ?? []).map(amount => amount.replace(/\.$/, ''));
}

const BEFORE_WORDS = new RegExp(String.raw`(?<![\p{L}\p{Nd}])${FIGURE} ?`, 'gu');

/** The amounts in a sentence that are written with a board's word for money, such as "50 hugs". */
export function wordedAmountsIn(text: string, word: string): string[] {
	return [...text.matchAll(BEFORE_WORDS)].flatMap(({0: figure, index}) => {
		const rest = text.slice(index + figure.length);
		const said = rest.slice(0, word.length);
		const isWord = word !== '' && said.toLowerCase() === word.toLowerCase() && !/^\p{L}/u.test(rest.slice(word.length));
		return isWord ? [figure + said] : [];
	});
}

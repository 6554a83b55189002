export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}

export function sum(values: Iterable<number>): number {
	let total = 0;
	for (const value of values) total += value;
	return total;
}

export function sumBy<Item>(items: readonly Item[], measure: (item: Item) => number): number {
	let total = 0;
	for (const item of items) total += measure(item);
	return total;
}

/** The first of the items that measure most. */
export function highest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
	const measures = items.map(measure);
	return items[measures.indexOf(measures.reduce((most, value) => Math.max(most, value), -Infinity))];
}

export function range(from: number, below: number): number[] {
	return Array.from({length: Math.max(0, below - from)}, (_, index) => from + index);
}

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, in runs of ten from zero. */
function valueOf(digit: string): number {
	const code = digit.codePointAt(0) ?? 0;
	let first = code;
	while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
	return (code - first) % 10;
}

/** The text with the digits of any script, such as the wide ones of an input method, as 0 to 9. */
export function asciiDigits(text: string): string {
	return text.replaceAll(/(?![0-9])\p{Nd}/gu, digit => String(valueOf(digit)));
}

/** A number in plain digits, with or without commas, or the given mark, between its thousands. */
export function readWholeNumber(text: string, thousands = ','): number | undefined {
	const digits = asciiDigits(text.normalize('NFKC')).replaceAll(thousands || ',', ',');
	return /^(?:\d+|\d{1,3}(?:,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(',', '')) : undefined;
}

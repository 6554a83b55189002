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

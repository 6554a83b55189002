// Control characters, and the invisible marks that reorder text. Joiners stay, because emoji and some scripts need them.
const UNSAFE = /(?!\u200C|\u200D|[\u{E0020}-\u{E007F}])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
// oxlint-disable-next-line no-control-regex -- Text copied from a terminal can bring these along.
const COLOR_CODE = /\u001B\[[\d;]*m/g;
// A mark with no letter before it would fuse with whatever is drawn to its left.
const LEADING_MARKS = /^[\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}\s]+/u;

/** More accents on one letter than the longest text of a board has characters. The group is as many as are kept. */
export const LONG_ACCENTS = /(?<![\p{M}\p{Gr_Ext}])([\p{M}\p{Gr_Ext}]{301})[\p{M}\p{Gr_Ext}]*/gu;

/** Normalizing sorts the accents of each letter, which takes quadratic time, so an absurd run of them is cut first. */
function normalize(text: string, form: 'NFC' | 'NFKD'): string {
	return (text.length > 300 ? text.replaceAll(LONG_ACCENTS, '$1') : text).normalize(form);
}

export function withoutControls(text: string): string {
	return text.replaceAll(COLOR_CODE, '').replaceAll(UNSAFE, '');
}

/** Makes a name from outside fit to show: one line, with nothing that a terminal would obey. */
export function clean(text: string): string {
	const visible = withoutControls(text.replaceAll(/[^\S ]/g, ' '));
	return normalize(visible.replaceAll(/ {2,}/g, ' ').replace(LEADING_MARKS, '').trimEnd(), 'NFC');
}

/** Marks each control character where it stood, for paths and values that are shown back to the user. */
export function markControls(text: string): string {
	return text.replaceAll(UNSAFE, '\uFFFD');
}

const LONGEST_QUOTE = 60;

export function quote(text: string): string {
	return `"${markControls(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)}"`;
}

/** Letters and digits alone, for matching words whatever their case, accents and spacing. */
export function fold(text: string): string {
	return normalize(text, 'NFKD')
		.toLowerCase()
		.replaceAll('ı', 'i')
		.replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Cyrillic and Greek letters that are drawn as Latin ones are, each above its twin. */
const LOOKALIKES = 'АВЕЅІЈКМНОРСТУХаеѕіјорсухһԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧον';
const LATIN_TWINS = 'ABESIJKMHOPCTYXaesijopcyxhdABEZHIKMNOPTYXov';

/** The same for two texts that a reader could not tell apart, whatever their case. */
export function looksOf(text: string): string {
	return normalize(text, 'NFKD')
		.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')
		.replaceAll(/[\s\u2800]+/g, ' ')
		.replaceAll(/[\u0370-\u052F]/g, letter => LATIN_TWINS[LOOKALIKES.indexOf(letter)] ?? letter)
		.trim()
		.toLowerCase();
}

import stringWidth from 'string-width';
import {sumBy} from './numbers.ts';

// Latin letters, punctuation, arrows and box drawing: one column each, so the slow Unicode tables can be skipped.
const NARROW =
	/^[\u0020-\u007E\u00A1-\u00AC\u00AE-\u024F\u2010-\u2027\u2030-\u203A\u20A0-\u20BF\u2190-\u21FF\u2500-\u25FC★❯♠♥♦♣♪☼☺Ω]*$/;

let segmenter: Intl.Segmenter | undefined;

export function isNarrow(text: string): boolean {
	return NARROW.test(text);
}

export function graphemes(text: string): string[] {
	if (isNarrow(text)) return text.split('');
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}

/** In terminal columns. */
export function widthOf(text: string): number {
	return isNarrow(text) ? text.length : sumBy(graphemes(text), grapheme => graphemeWidth(grapheme));
}

/** In Indic scripts and Thai one grapheme can be a whole syllable, and terminals give each of its letters and spacing signs a column. */
function graphemeWidth(grapheme: string): number {
	if (isNarrow(grapheme)) return grapheme.length;
	const isSyllable = /^[\u0900-\u109F\u1780-\u17FF]/.test(grapheme);
	return isSyllable ? (grapheme.match(/[^\p{Mn}\p{Me}\p{Cf}]/gu)?.length ?? 0) : stringWidth(grapheme);
}

export function widest(texts: readonly string[]): number {
	return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** The start of the text that fits, without splitting a character. */
export function cut(text: string, width: number): string {
	if (isNarrow(text)) return text.slice(0, Math.max(0, width));
	let kept = '';
	let room = width;
	for (const grapheme of graphemes(text)) {
		room -= widthOf(grapheme);
		if (room < 0) break;
		kept += grapheme;
	}

	return kept;
}

export function ellipsize(text: string, width: number): string {
	if (widthOf(text) <= width) return text;
	return width < 1 ? '' : `${cut(text, width - 1).trimEnd()}…`;
}

export function spaces(width: number): string {
	return ' '.repeat(Math.max(0, width));
}

export function padEnd(text: string, width: number): string {
	return text + spaces(width - widthOf(text));
}

export function padStart(text: string, width: number): string {
	return spaces(width - widthOf(text)) + text;
}

/** Any space but those inside an amount such as 1 500 kr. */
const BREAK = / (?!(?<=\d )(?:\d{3}|[€₺₽₴₫]|kr|zł|Kč|TL|CHF)(?![\p{L}\d]))/u;

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number): string[] {
	const lines: string[] = [];
	let line = '';
	for (let word of text.split(BREAK)) {
		if (line !== '' && widthOf(line) + 1 + widthOf(word) > width) {
			lines.push(line);
			line = '';
		}

		while (widthOf(word) > width) {
			const head = cut(word, width) || graphemes(word)[0];
			lines.push(head);
			word = word.slice(head.length);
		}

		line = line === '' ? word : `${line} ${word}`;
	}

	return [...lines, line];
}

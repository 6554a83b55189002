import type {ReactNode} from 'react';
import {sumBy} from '../../base/numbers.ts';
import {graphemes, widthOf} from '../../base/width.ts';
import type {Extent} from '../ring.ts';

// A printed file has no script to measure its text, so type is sized beforehand for the widest of the common fonts.

export const LINE_HEIGHT = 1.2;
/** In millimetres. Type gets smaller than this only for a word that is then broken. */
const SMALLEST_UNBROKEN = 2.4;
const SMALLEST = 0.8;

/** In ems, for bold DejaVu Sans. */
function widthOfLetter(letter: string): number {
	if (widthOf(letter) > 1) return /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(letter) ? 1.3 : 1.05;
	if (/[ .,:;'’Iijl|]/.test(letter)) return 0.4;
	if (/[frt()!-]/.test(letter)) return 0.5;
	if (/[\d$£€a-ln-vx-zß-åç-ÿ]/.test(letter)) return 0.72;
	if (/[A-LN-VX-Z]/.test(letter)) return 0.85;
	return /\p{Ll}/u.test(letter) && !/[mwæœжшщюфы]/.test(letter) ? 0.8 : 1.15;
}

export function emsOf(text: string): number {
	return sumBy(graphemes(text), widthOfLetter);
}

/** A line may break after a space, or between two letters of Chinese or Japanese. */
function wordsOf(text: string): string[] {
	return text.split(/(?<=[ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u);
}

/** A word that is wider than a line begins a line of its own, and may waste a letter's room on each. */
function linesFor(words: readonly number[], room: number): number {
	let [lines, used] = [1, 0];
	for (const word of words) {
		if (used > 0 && used + word > room) [lines, used] = [lines + 1, 0];
		const more = word > room ? Math.floor(word / Math.max(1, room - 1.3)) : 0;
		[lines, used] = [lines + more, more > 0 ? room : used + word + widthOfLetter(' ')];
	}

	return lines;
}

/** The largest type, in millimetres, in which each text on lines of its own fits the box. */
export function sizeToFit(texts: readonly string[], {width, height}: Extent, largest: number): number {
	const paragraphs = texts.map(text => wordsOf(text).map(word => emsOf(word.trimEnd())));
	const longest = paragraphs.flat().reduce((most, word) => Math.max(most, word), 0);
	let size = Math.min(largest, Math.max(SMALLEST_UNBROKEN, width / longest));
	const fits = (): boolean =>
		sumBy(paragraphs, words => linesFor(words, width / size + 1e-6)) * size * LINE_HEIGHT <= height;
	while (size > SMALLEST && !fits()) size *= 0.96;
	return Math.floor(size * 100) / 100;
}

export function mm(length: number): string {
	return `${Number(length.toFixed(2))}mm`;
}

export type FittedProps = Extent & {readonly text: string; readonly largest: number; readonly className?: string};

/** Text in the middle of a box of a fixed size. */
export function Fitted({text, width, height, largest, className = ''}: FittedProps): ReactNode {
	const fontSize = mm(sizeToFit([text], {width, height}, largest));
	return (
		<div className={`fitted ${className}`} style={{width: mm(width), height: mm(height), fontSize}}>
			<span dir="auto">{text}</span>
		</div>
	);
}

import {range} from '../math/numbers.ts';
import type {Line, Style} from './spans.ts';

export const BIG_ROWS = 5;

/** Each character's five rows, as octal digits whose three bits are its pixels. */
const FONT = new Map(
	[
		'075557 126227 271747 371317 455711 574717 674757 771222 875757 975717 $36236',
		'A25755 B65656 D65556 E74647 H55755 I72227 J11157 L44447 N75555 O75557 S34216 T72222 U55557 W55775 !22202',
	]
		.flatMap(row => row.split(' '))
		.map(entry => [entry[0], entry.slice(1)]),
);

/** A word in letters five rows high, as wide as fits. They are made of inverted spaces, which every terminal has. */
export function bigLetters(word: string, width: number, style: Style): Line[] {
	const glyphs = word.split('').flatMap(letter => FONT.get(letter) ?? []);
	const pixel = [2, 1].find(size => glyphs.length * (3 * size + 1) - 1 <= width);
	if (!pixel) return [];
	return range(0, BIG_ROWS).map(row =>
		glyphs.flatMap((glyph, index) => [
			{text: index > 0 ? ' ' : ''},
			...[4, 2, 1].map(bit => ({text: ' '.repeat(pixel), ...((Number(glyph[row]) & bit) > 0 && style)})),
		]),
	);
}

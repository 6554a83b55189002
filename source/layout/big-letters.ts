import {sumBy} from '../math/numbers.ts';
import type {Line, Style} from './style/spans.ts';

const CHARACTERS = '$0123456789!ABDEHIJLNOSTUW';
const PIXELS = [
	' ####|###| # |###|###|# #|###|###|###|###|###|#| # |## |## |###|# #|###|  #|#  |#  #|###| ##|###|# #|#   #',
	'# #  |# #|## |  #|  #|# #|#  |#  |  #|# #|# #|#|# #|# #|# #|#  |# #| # |  #|#  |## #|# #|#  | # |# #|#   #',
	' ### |# #| # |###| ##|###|###|###| # |###|###|#|###|## |# #|## |###| # |  #|#  |# ##|# #| # | # |# #|# # #',
	'  # #|# #| # |#  |  #|  #|  #|# #| # |# #|  #| |# #|# #|# #|#  |# #| # |# #|#  |#  #|# #|  #| # |# #|## ##',
	'#### |###|###|###|###|  #|###|###| # |###|###|#|# #|## |## |###|# #|###|###|###|#  #|###|## | # |###|#   #',
].map(row => row.split('|'));

export const BIG_ROWS = PIXELS.length;

/** A word in letters five rows high, as wide as fits. They are made of inverted spaces, which every terminal has. */
export function bigLetters(word: string, width: number, style: Style): Line[] {
	const glyphs = word.split('').flatMap(letter => (CHARACTERS.includes(letter) ? [CHARACTERS.indexOf(letter)] : []));
	const scale = [2, 1].find(size => sumBy(glyphs, glyph => (PIXELS[0][glyph].length + 1) * size) - size <= width);
	if (!scale) return [];
	return PIXELS.map(row =>
		glyphs
			.map(glyph => row[glyph])
			.join(' ')
			.split('')
			.map(pixel => ({text: ' '.repeat(scale), ...(pixel === '#' && style)})),
	);
}

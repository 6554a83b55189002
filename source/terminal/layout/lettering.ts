import {sumBy} from '../../base/numbers.ts';
import {spaces, wrap} from '../../base/width.ts';
import type {EventOf} from '../../game/engine/index.ts';
import {cardText} from '../../view/sentences/spaces.ts';
import type {SeatedBoard} from '../../view/sentences/table.ts';
import type {Size} from './geometry.ts';
import {grounded, type Look} from './style/look.ts';
import {band, GROUNDS, LOGO} from './style/palette.ts';
import {BLANK, BOLD, center, framed, line, type Line, type Style} from './style/spans.ts';

// Whole blocks only, so that it still reads in ASCII.
const LETTERS = [
	'█   █  ██  █   █  ██  ███   ██  █   █   █',
	'██ ██ █  █ ██  █ █  █ █  █ █  █ █    █ █ ',
	'█ █ █ █  █ █ █ █ █  █ ███  █  █ █     █  ',
	'█   █ █  █ █  ██ █  █ █    █  █ █     █  ',
	'█   █  ██  █   █  ██  █     ██  ████  █  ',
];

export const BANNER = {width: LETTERS[0].length + 4, height: LETTERS.length + 2};

/** The logo for a large window. */
export function banner(): Line[] {
	return ['', ...LETTERS, ''].map(row => center(line(row, LOGO), BANNER.width, LOGO));
}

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

const DECK_COLORS = ['orange', 'yellow', 'teal', 'purple'];

/** A card that has just been drawn. Its text is whole, even if that makes it taller than the room. */
export function drawnCard({board}: SeatedBoard, {deck, card}: EventOf<'drew'>, room: Size, look: Look): Line[] {
	const inner = room.width - 2;
	const style = band(DECK_COLORS[deck % DECK_COLORS.length]);
	const text = wrap(cardText(board, card), inner - 2).map(row => line(row, BOLD));
	const margin = text.length + 5 <= room.height ? [BLANK] : [];
	const body = [...margin, ...text, ...margin].map(row => grounded(look, center(row, inner), GROUNDS.cell));
	return framed([center(line(board.decks[deck].name, style), inner, style), ...body], room.width);
}

const TITLE = 'M O N O P O L Y';

export function logo(rows: 1 | 3): Line[] {
	const plate = `   ${TITLE}   `;
	const margin = line(spaces(plate.length), LOGO);
	return rows === 1 ? [line(plate, LOGO)] : [margin, line(plate, LOGO), margin];
}

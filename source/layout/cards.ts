import type {EventOf} from '../engine/index.ts';
import {cardText} from '../text/game/spaces.ts';
import type {Table} from '../text/game/table.ts';
import {spaces, wrap} from '../text/width.ts';
import type {Size} from './geometry.ts';
import {grounded, type Look} from './style/look.ts';
import {band, GROUNDS, LOGO} from './style/palette.ts';
import {BLANK, BOLD, center, framed, line, type Line} from './style/spans.ts';

const DECK_COLORS = ['orange', 'yellow', 'teal', 'purple'];

/** A card that has just been drawn. Its text is whole, even if that makes it taller than the room. */
export function drawnCard({board}: Table, {deck, card}: EventOf<'drew'>, room: Size, look: Look): Line[] {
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

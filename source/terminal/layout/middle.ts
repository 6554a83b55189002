import {clamp, range} from '../../base/numbers.ts';
import type {EventOf, Game} from '../../game/engine/index.ts';
import type {Roll} from '../../view/game/animation.ts';
import type {SeatedBoard} from '../../view/sentences/table.ts';
import {DEED_ROOM} from './board/fit.ts';
import {spaceCard} from './deed-card.ts';
import {dicePicture, DIE} from './dice.ts';
import type {Size} from './geometry.ts';
import {drawnCard, logo} from './lettering.ts';
import type {Look} from './style/look.ts';
import {playerStyle} from './style/palette.ts';
import {beside, BLANK, center, stack, type Line} from './style/spans.ts';

/** The last roll, and any card that is on show. */
export type RollAndCard = {readonly roll: Roll | undefined; readonly card: EventOf<'drew'> | undefined};

/** In the middle of the room, with blank lines above. */
export function inTheMiddle(lines: readonly Line[], room: Size, height = lines.length): Line[] {
	const margin = Math.min(room.height - lines.length, Math.floor((room.height - height) / 2));
	return [...range(0, margin).map(() => BLANK), ...lines.map(row => center(row, room.width))];
}

/**
 * The middle of the ring: a drawn card or the deed of the space in focus, the last roll, and the title if there is room.
 * It gives nothing if the card would not be whole.
 */
export function middleLines(
	game: Game & SeatedBoard,
	focus: number,
	{roll, card: drawn}: RollAndCard,
	room: Size,
	look: Look,
): Line[] | undefined {
	const cardWidth = clamp(
		room.width - (game.board.rules.dice + Number(game.board.rules.speedDie)) * (DIE.width + 1) - 4,
		DEED_ROOM.width + (room.width > 36 ? 3 : 0),
		36,
	);
	const tallest = DEED_ROOM.height + (game.board.rules.building === 'sets' ? 3 : 0);
	const cardRoom = {width: Math.min(cardWidth, room.width), height: room.height};
	const card = drawn ? drawnCard(game, drawn, cardRoom, look) : spaceCard(game, focus, cardRoom, look);
	if (card.length > room.height) return undefined;
	const gap = room.width - cardWidth > DIE.width + 14 ? 3 : 1;
	const diceRoom = {width: room.width - cardWidth - gap, height: Math.min(room.height, tallest)};
	const dice = roll ? dicePicture(roll, diceRoom, playerStyle(roll.player)) : [];

	// Cards differ in height. Placing them by the tallest keeps everything still while a token walks.
	const spare = room.height - Math.max(tallest, card.length);
	const title = spare >= 6 ? logo(3) : spare >= 3 ? logo(1) : [];
	return inTheMiddle(
		stack([title, beside([card, dice], gap)]),
		room,
		Math.min(room.height, tallest + title.length + 1),
	);
}

import type {EventOf, Game, GameResult} from '../engine/index.ts';
import {clamp, range} from '../math/numbers.ts';
import {announceWinners} from '../text/events.ts';
import {describeSpace} from '../text/spaces.ts';
import {placeOf, type Table} from '../text/table.ts';
import {wrap} from '../text/width.ts';
import {dicePicture, DIE, drawnCard, logo, spaceCard} from './cards.ts';
import {DEED_ROOM} from './fit.ts';
import type {Size} from './geometry.ts';
import {nameStyle} from './marks.ts';
import {playerBadge, playerStyle} from './palette.ts';
import {beside, BLANK, center, line, paragraph, stack, type Line} from './spans.ts';

export type Roll = {readonly player: number; readonly dice: readonly number[]};

/** The last roll, and any card that is on show. */
export type RollAndCard = {readonly roll: Roll | undefined; readonly card: EventOf<'drew'> | undefined};

/** The middle of the ring: a drawn card or the deed of the space in focus, the last roll, and the title if there is room. */
export function middleLines(game: Game & Table, focus: number, {roll, card: drawn}: RollAndCard, room: Size): Line[] {
	const cardWidth = clamp(room.width - game.board.rules.dice * (DIE.width + 1) - 4, DEED_ROOM.width, 34);
	const tallest = DEED_ROOM.height + (game.board.rules.building === 'sets' ? 3 : 0);
	const cardHeight = Math.min(room.height, tallest + 2);
	const gap = room.width - cardWidth > DIE.width + 4 ? 3 : 1;
	const diceRoom = {width: room.width - cardWidth - gap, height: cardHeight};
	const dice = roll ? dicePicture(roll.dice, diceRoom, playerStyle(roll.player)) : [];
	const cardRoom = {width: cardWidth, height: cardHeight};
	const card = drawn ? drawnCard(game, drawn, cardRoom) : spaceCard(game, focus, cardRoom);

	// Cards differ in height. Placing them by the tallest keeps everything still while a token walks.
	const spare = room.height - tallest;
	const title = spare >= 7 ? [...logo(3), BLANK] : spare >= 4 ? logo(1) : [];
	const lines = stack([title, beside([card, dice], gap)]);
	const margin = Math.min(room.height - lines.length, Math.floor((spare - title.length) / 2));
	return [...range(0, margin).map(() => BLANK), ...lines.map(row => center(row, room.width))];
}

/** A deed as running text, for a board with no middle to hold a card. */
export function spaceStrip(game: Game & Table, space: number, room: Size): Line[] {
	const name = line(` ${placeOf(game, space)} `, nameStyle(game.board, space, game.state.owner[space]));
	const text = describeSpace(game, space);
	if (room.height === 1) return [[...name, {text: ` ${text}`}]];
	return [name, ...paragraph(text, room.width)].slice(0, room.height);
}

/** The middle of the ring once the game is over. */
export function victoryLines(table: Table, result: GameResult, room: Size): Line[] {
	const style = playerBadge(result.winners[0]);
	const width = Math.min(room.width - 4, 40);
	const plate = ['', '★  ★  ★', '', ...wrap(`${announceWinners(table, result)}!`, width - 2).slice(0, 4), ''];
	const margin = range(0, Math.floor((room.height - plate.length) / 2)).map(() => BLANK);
	return [...margin, ...plate.map(row => center(center(line(row, style), width, style), room.width))];
}

import {BANK, NOBODY, type EventOf, type Game} from '../engine/index.ts';
import {clamp} from '../math/numbers.ts';
import {cardText, deedFigures, describeEffects, type Figure} from '../text/spaces.ts';
import {nameOf, placeOf, type Table} from '../text/table.ts';
import {spaces, wrap} from '../text/width.ts';
import type {Size} from './geometry.ts';
import {houseMarks, nameStyle, setLetter} from './marks.ts';
import {band, LOGO, playerStyle} from './palette.ts';
import {beside, BLANK, BOLD, center, DIM, framed, line, spread, type Line, type Style} from './spans.ts';

const DECK_COLORS = ['orange', 'yellow', 'teal', 'purple'];

function figureLine({label, value, isCurrent}: Figure, width: number, style?: Style): Line {
	const emphasis = isCurrent ? BOLD : style;
	return spread(line(`${isCurrent ? '›' : ' '}${label}`, emphasis), line(`${value} `, emphasis), width);
}

/** A property's deed, or what any other space does, as a card no larger than the room. */
export function spaceCard(game: Game & Table, space: number, room: Size): Line[] {
	const inner = room.width - 2;
	const owner = game.state.owner[space];
	const style = nameStyle(game.board, space, owner);
	const letter = setLetter(game.board, space);
	const status =
		owner > BANK
			? [
					{text: `${nameOf(game, owner)}'s `, ...playerStyle(owner), bold: true},
					...(game.state.mortgaged[space] === 1 ? line('mortgaged', DIM) : houseMarks(game, space)),
				]
			: line('For sale', DIM);
	const body =
		owner === NOBODY
			? wrap(describeEffects(game.board, space), inner - 2).map(row => line(` ${row}`))
			: [
					center([...line(letter && `Set ${letter} · `, DIM), ...status], inner),
					...deedFigures(game, space).map(figure => figureLine(figure, inner)),
				];
	const titleRows = clamp(room.height - 2 - body.length, 1, 2);
	const name = placeOf(game, space);
	const title = wrap(name, inner).length <= titleRows ? wrap(name, inner) : [name];
	return framed(
		[...title.map(row => center(line(row, style), inner, style)), ...body].slice(0, room.height - 2),
		room.width,
	);
}

/** A card that has just been drawn. */
export function drawnCard({board}: Table, {deck, card}: EventOf<'drew'>, room: Size): Line[] {
	const inner = room.width - 2;
	const style = band(DECK_COLORS[deck % DECK_COLORS.length]);
	const text = wrap(cardText(board, card), inner - 4).slice(0, room.height - 5);
	return framed(
		[
			center(line(board.decks[deck].name, style), inner, style),
			BLANK,
			...text.map(row => center(line(row), inner)),
			BLANK,
		],
		room.width,
	);
}

const PIPS = [
	['     ', '  ●  ', '     '],
	['●    ', '     ', '    ●'],
	['●    ', '  ●  ', '    ●'],
	['●   ●', '     ', '●   ●'],
	['●   ●', '  ●  ', '●   ●'],
	['●   ●', '●   ●', '●   ●'],
];

export const DIE: Size = {width: 9, height: 5};

/** The dice with their pips if there is room, side by side or else stacked, and otherwise as numbers. */
export function dicePicture(faces: readonly number[], room: Size, style: Style): Line[] {
	const dice = faces.map(face =>
		framed(
			PIPS[face - 1].map(row => line(` ${row} `, {...style, bold: true})),
			DIE.width,
		),
	);
	if (room.height >= DIE.height && room.width >= faces.length * (DIE.width + 1) - 1) return beside(dice, 1);
	if (room.width >= DIE.width && room.height >= faces.length * DIE.height) return dice.flat();
	const numbers = faces.map(face => `[${face}]`).join(' ');
	return room.width >= numbers.length ? [line(numbers, {...style, bold: true})] : [];
}

const TITLE = 'M O N O P O L Y';

export function logo(rows: 1 | 3): Line[] {
	const plate = `   ${TITLE}   `;
	const margin = line(spaces(plate.length), LOGO);
	return rows === 1 ? [line(plate, LOGO)] : [margin, line(plate, LOGO), margin];
}

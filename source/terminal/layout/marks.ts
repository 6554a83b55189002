import {padEnd, widest, widthOf} from '../../base/width.ts';
import {isHotel, type Board, type Game} from '../../game/engine/index.ts';
import {plainTokenOf, tokenOf, type TokenTable} from '../../table/match/tokens.ts';
import {activeEffects} from '../../view/sentences/spaces.ts';
import type {SeatedBoard} from '../../view/sentences/table.ts';
import {colorAt, setAt} from '../../view/sets.ts';
import type {Look} from './style/look.ts';
import {ACCENT, band, GAIN, LOSS, PLAIN_BAND, playerBadge, playerStyle, UNCERTAIN, WARNING} from './style/palette.ts';
import {BLANK, BOLD, line, type Line, type Span, type Style} from './style/spans.ts';

/** A letter for the space's set, but only where colour cannot tell it. */
export function setLetter(board: Board, space: number, look: Look): string {
	const set = setAt(board, space);
	return set && (!look.hasColor || set.sharesColor) ? set.letter : '';
}

/** The band of the space's own colour or its set's. A property with neither is like paper, and any other space is plain bold. */
export function nameStyle(board: Board, space: number): Style {
	const color = colorAt(board, space);
	if (color) return band(color);
	return board.spaces[space].deed ? PLAIN_BAND : {...BOLD, ...effectStyle(board, space)};
}

export function effectStyle(board: Board, space: number): Style {
	switch (activeEffects(board, space).at(-1)?.kind) {
		case undefined:
			return space === 0 ? GAIN : space === board.jail ? ACCENT : {};
		case 'pay':
		case 'payEach':
		case 'repairs':
			return LOSS;
		case 'collect':
		case 'collectEach':
		case 'jackpot':
		case 'freeHouse':
			return GAIN;
		case 'wait':
		case 'goToJail':
			return ACCENT;
		case 'move':
		case 'advance':
		case 'jump':
		case 'roll':
		case 'draw':
			return UNCERTAIN;
	}
}

/** No token can be this. */
export const HOTEL_MARK = '■';

/** What stands on a property, from the fullest form to the shortest. */
export function buildingForms(board: Board, houses: number): Line[] {
	if (houses === 0) return [BLANK];
	if (isHotel(board, houses)) return [line(HOTEL_MARK, WARNING)];
	return [line('▲'.repeat(houses), GAIN), ...(houses > 2 ? [line(`▲${houses}`, GAIN)] : [])];
}

/** For lists, where a property has one line. */
export function houseMarks({board, state}: Game, space: number): Line {
	return buildingForms(board, state.houses[space])[0];
}

/** A patch of the set's colour, to stand before a name. Where there is no colour, it is the set's letter. */
export function setChip(board: Board, space: number): Line {
	const set = setAt(board, space);
	if (!set) return BLANK;
	return [
		{text: set.sharesColor ? set.letter : ' ', withoutColor: set.letter[0], ...nameStyle(board, space)},
		{text: ' '},
	];
}

/** A terminal with few glyphs gets a letter of the same width for a token that it may lack. */
function tokenText(table: TokenTable, player: number, margin: string): Span {
	const [token, plain] = [tokenOf(table, player), plainTokenOf(table, player)];
	const standIn = token !== plain && {withFewGlyphs: margin + padEnd(plain, widthOf(token)) + margin};
	return {text: margin + token + margin, ...standIn};
}

/** A token is the only solid chip on the screen. */
export function tokenChip(table: TokenTable, player: number, margin = ' '): Span {
	return {...tokenText(table, player, margin), ...playerBadge(player)};
}

/** For a list of the players, whose names line up even if only some tokens are wide. */
export function listedChip(table: TokenTable, player: number, margin = ' '): Span {
	const width = widest(table.seats.map((_, index) => margin + tokenOf(table, index + 1) + margin));
	const {text, withFewGlyphs, ...style} = tokenChip(table, player, margin);
	return {...style, text: padEnd(text, width), ...(withFewGlyphs && {withFewGlyphs: padEnd(withFewGlyphs, width)})};
}

/** An owner is their token's character, in their colour. */
export function ownerMark(table: SeatedBoard, player: number): Span {
	return {...tokenText(table, player, ''), ...playerStyle(player), bold: true};
}

/** The same in a single column, where a letter of the name stands in for a wide token. */
export function narrowOwnerMark(table: SeatedBoard, player: number): Span {
	const mark = ownerMark(table, player);
	return widthOf(mark.text) === 1 ? mark : {...mark, text: plainTokenOf(table, player), withFewGlyphs: undefined};
}

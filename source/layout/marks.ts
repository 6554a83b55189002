import {BANK, isHotel, type Board, type Game} from '../engine/index.ts';
import {colorNamedBy} from '../text/colors.ts';
import {activeEffects} from '../text/spaces.ts';
import {ACCENT, band, GAIN, HOTEL_BADGE, LOSS, playerBand, UNCERTAIN} from './palette.ts';
import {BLANK, BOLD, line, type Line, type Style} from './spans.ts';

const SPARE_COLORS = ['brown', 'sky', 'pink', 'orange', 'red', 'yellow', 'green', 'blue', 'purple', 'teal'];
const groupsByBoard = new WeakMap<Board['spaces'], string[]>();

/** The board's groups: the sets of streets in order, and then the others. */
function groupsOf({spaces}: Board): string[] {
	const deeds = (): string[] =>
		spaces
			.flatMap(({deed}) => deed ?? [])
			.sort((a, b) => Number(a.rentBy !== 'houses') - Number(b.rentBy !== 'houses'))
			.flatMap(({group}) => group ?? []);
	const groups = groupsByBoard.get(spaces) ?? [...new Set(deeds())];
	groupsByBoard.set(spaces, groups);
	return groups;
}

/** A letter for the space's group, which tells the sets apart without colour. */
export function setLetter(board: Board, space: number): string {
	const group = board.spaces[space].deed?.group;
	if (group === undefined) return '';
	const index = groupsOf(board).indexOf(group);
	return String.fromCodePoint(97 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26));
}

function colorOf(board: Board, space: number): string | undefined {
	const {color, deed} = board.spaces[space];
	if (color !== undefined || deed?.group === undefined) return color;
	return (
		colorNamedBy(deed.group) ??
		(deed.rentBy === 'houses' ? SPARE_COLORS[groupsOf(board).indexOf(deed.group) % SPARE_COLORS.length] : 'grey')
	);
}

/** A space with no colour of its own or of its set's takes its owner's. */
export function nameStyle(board: Board, space: number, owner = BANK): Style {
	const color = colorOf(board, space);
	if (color) return band(color);
	return owner > BANK ? playerBand(owner) : {...BOLD, ...effectStyle(board, space)};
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

/** What stands on a property, from the fullest form to the shortest. */
export function buildingForms(board: Board, houses: number): Line[] {
	if (houses === 0) return [BLANK];
	if (isHotel(board, houses)) return [line('HOTEL', HOTEL_BADGE), line('H', HOTEL_BADGE)];
	return [line('▲'.repeat(houses), GAIN), ...(houses > 2 ? [line(`▲${houses}`, GAIN)] : [])];
}

/** For lists, where a property has one line. */
export function houseMarks({board, state}: Game, space: number): Line {
	const forms = buildingForms(board, state.houses[space]);
	return forms[isHotel(board, state.houses[space]) ? 1 : 0];
}

/** The letter of the space's set on its colour, to stand before its name. */
export function setChip(board: Board, space: number): Line {
	const letter = setLetter(board, space);
	return letter === '' ? BLANK : [{text: letter, ...nameStyle(board, space)}, {text: ' '}];
}

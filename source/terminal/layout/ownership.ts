import {highest} from '../../base/numbers.ts';
import {widthOf} from '../../base/width.ts';
import {capitalize} from '../../base/words.ts';
import {BANK, isHotel, playersOf, rentDue, type Game} from '../../game/engine/index.ts';
import {nameWithin} from '../../view/labels.ts';
import {rentForms} from '../../view/sentences/captions.ts';
import {describeRent} from '../../view/sentences/spaces.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {setsOf, type DeedSet} from '../../view/sets.ts';
import type {Size} from './geometry.ts';
import {HOTEL_MARK, houseMarks, narrowOwnerMark, ownerMark, setLetter} from './marks.ts';
import type {Look} from './style/look.ts';
import {band, LOSS, playerStyle} from './style/palette.ts';
import {
	beside,
	BLANK,
	BOLD,
	center,
	DIM,
	firstFitting,
	line,
	lineWidth,
	spread,
	type Line,
	type Style,
} from './style/spans.ts';

/** A column for each deed: its set's colour, with its buildings, over its owner. */
function setColumns(game: Game & SeatedBoard, set: DeedSet, look: Look): Line[] {
	const {board, state} = game;
	const tops = set.spaces.map(space => {
		const houses = state.houses[space];
		return houses > 0 ? (isHotel(board, houses) ? HOTEL_MARK : `${houses}`) : (setLetter(board, space, look)[0] ?? ' ');
	});
	const owners = set.spaces.map(space => {
		if (state.owner[space] === BANK) return {text: '·', ...DIM};
		return {...narrowOwnerMark(game, state.owner[space]), bold: state.mortgaged[space] === 0};
	});
	return [line(tops.join(''), band(set.color)), owners];
}

/** Who holds each deed of every set, in two rows for as many sets as fit across. */
function setStrip(game: Game & SeatedBoard, width: number, look: Look): Line[] {
	const sets = [...setsOf(game.board).values()];
	const rows: DeedSet[][] = [];
	const columnsOf = (row: readonly DeedSet[]): number => row.flatMap(set => set.spaces).length + row.length - 1;
	// Rows are kept about even, which leaves room for wider gaps.
	const even = Math.ceil(sets.length / Math.ceil(columnsOf(sets) / width));
	for (const set of sets) {
		const last = rows.at(-1);
		if (last && last.length < even && columnsOf([...last, set]) <= width) last.push(set);
		else rows.push([set]);
	}

	const gap = rows.every(row => columnsOf(row) + row.length - 1 <= width) ? 2 : 1;
	return rows.flatMap(row =>
		beside(
			row.map(set => setColumns(game, set, look)),
			gap,
		),
	);
}

function deedRow(game: Game & SeatedBoard, space: number, width: number): Line {
	const owner = game.state.owner[space];
	const rent = owner === BANK ? '' : (rentForms(game, space).find(form => form.length < 7) ?? '');
	const marks = houseMarks(game, space);
	const right = [{text: marks.length > 0 ? ' ' : ''}, ...marks, {text: ` ${rent}`, ...BOLD}];
	const lead = owner === BANK ? [{text: '· ', ...DIM}] : [ownerMark(game, owner), {text: ' '}];
	const name = nameWithin(game.board.spaces, space, width - lineWidth(lead) - lineWidth(right));
	return spread([...lead, {text: name, ...(owner === BANK ? DIM : playerStyle(owner))}], right, width);
}

const COLUMN = 24;

/** Every deed with its owner, buildings and rent: by set where there are sets, and otherwise by owner. */
export function ownershipLines(game: Game & SeatedBoard, width: number): Line[] {
	const {board, state} = game;
	const columns = Math.max(1, Math.floor((width + 1) / (COLUMN + 1)));
	const each = Math.floor((width + 1) / columns) - 1;
	const block = (title: string, style: Style, deeds: readonly number[]): Line[] =>
		deeds.length === 0
			? []
			: [center(line(title, style), each, style), ...deeds.map(space => deedRow(game, space, each))];
	const loose = board.spaces.flatMap(({deed}, space) => (deed && deed.group === undefined ? [space] : []));
	const blocks = [
		...[...setsOf(board).values()].map(set => block(capitalize(set.name), band(set.color), set.spaces)),
		...[...playersOf(state), BANK].map(player =>
			block(
				player === BANK ? 'For sale' : nameOf(game, player),
				{...BOLD, ...playerStyle(player), inverse: true},
				loose.filter(space => state.owner[space] === player),
			),
		),
	].filter(lines => lines.length > 0);

	// Each block goes under the shortest column so far.
	const stacks = Array.from({length: columns}, (): Line[] => []);
	for (const lines of blocks) {
		const shortest = stacks.reduce((least, stack) => (stack.length < least.length ? stack : least));
		shortest.push(...lines, BLANK);
	}

	return beside(
		stacks.map(stack => stack.slice(0, -1)),
		1,
	);
}

const DEAREST_RENT_WIDTH = 8;

/** The space where landing costs most, so that nobody has to search the board for it. */
function dearestLine(game: Game, width: number): Line {
	const owned = game.state.owner.flatMap((owner, space) => (owner > BANK ? [space] : []));
	const space = highest(owned, other => rentDue(game, other));
	if (space === undefined || rentDue(game, space) === 0) return BLANK;
	const due = rentForms(game, space).find(form => widthOf(form) <= DEAREST_RENT_WIDTH) ?? describeRent(game, space);
	const [lead, rent] = ['Dearest: ', ` ${due}`];
	const name = nameWithin(game.board.spaces, space, width - lead.length - rent.length);
	return [{text: lead, ...DIM}, {text: name}, {text: rent, ...LOSS}];
}

/** Until then the strip is new to a player, and no rent is dear. */
const EARLY_ROUNDS = 3;

/** The strip of sets, which may be taller than the room. Spare rows name the dearest space, and say what the strip is. */
export function setLines(game: Game & SeatedBoard, {width, height}: Size, look: Look): Line[] {
	const strip = setStrip(game, width, look);
	const spare = height - strip.length;
	if (strip.length === 0 || spare < 1) return strip;
	const captions = ['Owners of sets (· for sale)', 'Set owners (· unsold)'].map(text => line(text, DIM));
	const [dearest, caption] = [dearestLine(game, width), firstFitting(captions, width)];
	return [...(spare > 1 ? [dearest, caption] : [game.state.round <= EARLY_ROUNDS ? caption : dearest]), ...strip];
}

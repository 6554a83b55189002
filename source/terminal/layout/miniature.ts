import {briefMoney} from '../../base/money.ts';
import {clamp, range} from '../../base/numbers.ts';
import {cut, padEnd, spaces, widthOf} from '../../base/width.ts';
import type {Board} from '../../game/engine/index.ts';
import {labelsFor, nameWithin} from '../../view/labels.ts';
import {summarizeRules} from '../../view/sentences/rules.ts';
import {folded, ring, ringSides} from './board/grid.ts';
import type {Size} from './geometry.ts';
import {nameStyle} from './marks.ts';
import {
	BLANK,
	BOLD,
	center,
	DIM,
	flow,
	line,
	paragraph,
	restyle,
	spread,
	stack,
	type Line,
	type Style,
} from './style/spans.ts';

const READABLE_TILE = 7;
const WIDEST_TILE = 14;
/** Room for three digits of a price, and a gap. */
const BRIEF_TILE = 4;
const TALLEST_TILE = 3;
const WIDEST_BLURB = 56;
/** In less room, names under a blurb would only be clutter. */
const ROOM_FOR_NAMES: Size = {width: 30, height: 3};
const MOST_NAME_ROWS = 5;

/** What a tile says where a name would have to be chopped: a price, a short word or a mark. */
function briefLabel(board: Board, space: number, width: number): string {
	const {name, short, deed, effects} = board.spaces[space];
	const kind = effects.at(-1)?.kind;
	const mark = kind === 'draw' || kind === 'roll' ? '?' : kind === 'pay' ? '-' : '•';
	const forms = deed
		? [...(width < BRIEF_TILE ? [] : [briefMoney(board, deed.price)]), `${deed.price}`, '·']
		: [short ?? name, mark];
	return forms.find(form => widthOf(form) <= width) ?? '';
}

/** As square as it can be while its names fit. A board with sets, or one too long for names, gives them up for its shape. */
function columnsFor({spaces: {length}, rules}: Board, room: Size): number {
	const sides = ringSides(length);
	const within = (tile: number): number => clamp(Math.floor(room.width / tile), 3, Math.ceil(sides / 2));
	const keepsNames = rules.building !== 'sets' && sides - within(READABLE_TILE) <= room.height;
	return Math.max(sides - room.height, within(keepsNames ? READABLE_TILE : BRIEF_TILE));
}

/** The first deeds by name, on their own colours, since one edition's prices are just like another's. */
function nameChips(board: Board, styles: readonly Style[], {width, height}: Size): Line[] {
	const chip = (space: number): Line =>
		line(` ${nameWithin(board.spaces, space, Math.floor(width / 2) - 2)} `, styles[space]);
	const chips = board.spaces.flatMap(({deed}, space) => (deed ? [chip(space)] : []));
	return flow(chips, 1, width).slice(0, height);
}

/** The board in small tiles, with its name and description in the middle or, failing that, underneath. */
export function miniature(board: Board, room: Size): Line[] {
	const size = board.spaces.length;
	const columns = columnsFor(board, room);
	const isRing = columns * 2 <= room.width && ringSides(size) - columns >= 2;
	const track = isRing ? ring(size, columns) : folded(size, room.width);
	const tile = clamp(Math.floor(room.width / track.columns), 1, WIDEST_TILE);
	const gap = tile > 2 ? 1 : 0;
	const labels = tile >= READABLE_TILE ? labelsFor(board.spaces, tile - gap) : undefined;
	// A taller tile has its price under its name.
	const height = isRing && labels ? clamp(Math.floor(room.height / track.rows), 1, TALLEST_TILE) : 1;
	const styles = board.spaces.map((_, space) => nameStyle(board, space));
	const tiles = range(0, track.rows * height).map(() => new Map<number, Line>());
	for (const [space, {column, row, span}] of track.slots.entries()) {
		const width = tile * span - gap;
		const {deed} = board.spaces[space];
		const label = labels
			? line(padEnd(cut(labels[space], width), width))
			: center(line(briefLabel(board, space, width)), width);
		const rows = [
			restyle(label, styles[space]),
			deed ? restyle(spread(BLANK, line(briefMoney(board, deed.price)), width), styles[space]) : BLANK,
		];
		for (const at of range(0, height)) {
			tiles[row * height + at].set(column, [...spread(rows[at] ?? BLANK, BLANK, width), {text: spaces(gap)}]);
		}
	}

	const blurbFor = (width: number): Line[] => [
		line(board.name, BOLD),
		...(board.description ? paragraph(board.description, width) : []),
	];
	const hollow = {width: (track.columns - 2) * tile, height: isRing ? (track.rows - 2) * height : 0};
	const blurbWidth = Math.min(WIDEST_BLURB, hollow.width - 4);
	const inside = hollow.width > 20 ? blurbFor(blurbWidth) : undefined;
	const words = inside && inside.length <= hollow.height ? inside : [];
	const nameRows = Math.min(MOST_NAME_ROWS, hollow.height - words.length - 3);
	const hasChips =
		!labels && words.length > 0 && nameRows >= ROOM_FOR_NAMES.height && blurbWidth >= ROOM_FOR_NAMES.width;
	const blurb = stack([words, hasChips ? nameChips(board, styles, {width: blurbWidth, height: nameRows}) : []]);
	const top = height + Math.floor((hollow.height - blurb.length) / 2);
	const rows = tiles.map((cells, row): Line => {
		const isSide = isRing && row >= height && row < tiles.length - height;
		if (!isSide)
			return range(0, track.columns).flatMap(column => cells.get(column) ?? line(row < height ? '' : spaces(tile)));
		const middle = center(blurb[row - top] ?? BLANK, hollow.width);
		return [...(cells.get(0) ?? BLANK), ...middle, ...(cells.get(track.columns - 1) ?? BLANK)];
	});
	return [...rows, ...(blurb.length > 0 ? [] : [BLANK, ...blurbFor(room.width)])].slice(0, room.height);
}

/** The miniature, in the room that these lines leave above them. */
export function previewOver(board: Board, room: Size, below: readonly Line[]): Line[] {
	return stack([miniature(board, {...room, height: Math.max(3, room.height - below.length - 1)}), below]);
}

/** The miniature over a line about the board's rules, and any further paragraphs that there is room for. */
export function preview(board: Board, room: Size, extra: readonly Line[] = []): Line[] {
	return previewOver(board, room, stack([paragraph(summarizeRules(board), room.width, DIM), extra]));
}

import type {Board} from '../engine/index.ts';
import {clamp, range} from '../math/numbers.ts';
import {summarizeRules} from '../text/rules.ts';
import {cut, padEnd, spaces} from '../text/width.ts';
import {folded, ring, ringSides} from './board/track.ts';
import type {Size} from './geometry.ts';
import {labelsFor} from './labels.ts';
import {nameStyle} from './marks.ts';
import {band} from './palette.ts';
import {BLANK, BOLD, center, DIM, line, paragraph, stack, type Line, type Style} from './spans.ts';

const READABLE_TILE = 7;
const WIDEST_TILE = 12;

const PRICE_COLORS = ['sky', 'teal', 'green', 'yellow', 'orange', 'red'];

/** A miniature has no room for prices, so properties without a colour get one by their price. */
function tileStyles(board: Board): Style[] {
	const prices = board.spaces.flatMap(({deed}) => deed?.price ?? []).sort((a, b) => a - b);
	return board.spaces.map(({deed, color}, space) => {
		if (!deed || color || deed.group) return nameStyle(board, space);
		return band(PRICE_COLORS[Math.floor((prices.indexOf(deed.price) / prices.length) * PRICE_COLORS.length)]);
	});
}

/** The board in one row to a space, with its name and description in the middle or, failing that, underneath. */
function miniature(board: Board, room: Size): Line[] {
	const size = board.spaces.length;
	const sides = ringSides(size);
	// As square as it can be while its tiles are wide enough to read.
	const columns = Math.max(sides - room.height, clamp(Math.floor(room.width / READABLE_TILE), 3, Math.ceil(sides / 2)));
	const isRing = columns * 2 <= room.width;
	const track = isRing ? ring(size, columns) : folded(size, room.width);
	const tile = clamp(Math.floor(room.width / track.columns), 1, WIDEST_TILE);
	const gap = tile > 2 ? 1 : 0;
	const labels = labelsFor(board.spaces, Math.max(6, tile - gap));
	const styles = tileStyles(board);
	const tiles = range(0, track.rows).map(() => new Map<number, Line>());
	for (const [space, {column, row, span}] of track.slots.entries()) {
		const width = tile * span - gap;
		tiles[row].set(column, [{text: padEnd(cut(labels[space], width), width), ...styles[space]}, {text: spaces(gap)}]);
	}

	const blurbFor = (width: number): Line[] => [
		line(board.name, BOLD),
		...(board.description ? paragraph(board.description, width) : []),
	];
	const hollow = {width: (track.columns - 2) * tile, height: isRing ? track.rows - 2 : 0};
	const inside = hollow.width > 20 ? blurbFor(hollow.width - 4) : undefined;
	const blurb = inside && inside.length <= hollow.height ? inside : [];
	const top = 1 + Math.floor((hollow.height - blurb.length) / 2);
	const rows = tiles.map((cells, row): Line => {
		const isSide = isRing && row > 0 && row < track.rows - 1;
		if (!isSide)
			return range(0, track.columns).flatMap(column => cells.get(column) ?? line(row === 0 ? '' : spaces(tile)));
		const middle = center(blurb[row - top] ?? BLANK, hollow.width);
		return [...(cells.get(0) ?? BLANK), ...middle, ...(cells.get(track.columns - 1) ?? BLANK)];
	});
	return [...rows, ...(blurb.length > 0 ? [] : [BLANK, ...blurbFor(room.width)])].slice(0, room.height);
}

/** The miniature over a line about the board's rules, and any further paragraphs that there is room for. */
export function preview(board: Board, room: Size, extra: readonly Line[] = []): Line[] {
	const below = stack([paragraph(summarizeRules(board), room.width, DIM), extra]);
	return stack([miniature(board, {...room, height: Math.max(3, room.height - below.length - 1)}), below]);
}

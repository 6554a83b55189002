import {clamp, range} from '../../../base/numbers.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Rect, Size} from '../geometry.ts';
import type {BorderMark} from './borders.ts';
import {CELL_LINES, ringSides} from './grid.ts';

/** A ring without borders, whose side cells can be two lines high and are wider to make up for it. */
export type CompactRing = {readonly cells: readonly Rect[]; readonly hollow: Rect; readonly size: Size};

const [FEWEST_SPACES, MOST_SPACES] = [28, 40];
/** The corners of a square have longer captions than a price, such as "visiting". */
const [LEAST_CORNER, LEAST_SQUARE_CORNER] = [7, 8];
const [LEAST_SIDE, MOST_PITCH] = [13, 12];
const SIDE_HEIGHTS = {least: 2, most: 4};

/** Whether it has four equal sides, with a space that is no property at each corner, and too many for a small grid. */
export function hasCorners({spaces}: Board): boolean {
	const side = spaces.length / 4;
	const fits = Number.isInteger(side) && spaces.length >= FEWEST_SPACES && spaces.length <= MOST_SPACES;
	return fits && range(0, 4).every(corner => !spaces[corner * side].deed);
}

/**
 * Clockwise from the top left, with so many cells between the corners of each side. It may be taller than the area.
 * A ring has an even number of places, so on an odd board the start takes two.
 */
export function compactRing(board: Board, downCount: number, area: Size): CompactRing {
	const acrossCount = cellsBetweenCorners(board) - downCount;
	const leastCorner = hasCorners(board) ? LEAST_SQUARE_CORNER : LEAST_CORNER;
	const pitch = Math.min(
		MOST_PITCH,
		Math.floor((area.width + 1) / (acrossCount + 2)),
		Math.floor((area.width - 2 * leastCorner - 1) / acrossCount),
	);
	const corner = Math.min(2 * pitch, Math.floor((area.width - 1 - acrossCount * pitch) / 2));
	const sideWidth = Math.max(LEAST_SIDE, corner);
	const sideRoom = Math.floor((area.height - 2 * CELL_LINES) / downCount);
	const sideHeight = clamp(sideRoom, SIDE_HEIGHTS.least, SIDE_HEIGHTS.most);
	const edgeHeight = clamp(Math.floor((area.height - downCount * sideHeight) / 2), CELL_LINES, 5);
	const size = {width: 2 * corner + 1 + acrossCount * pitch, height: 2 * edgeHeight + downCount * sideHeight};

	const [right, bottom] = [size.width - corner, size.height - edgeHeight];
	const cornerAt = (x: number, y: number): Rect => ({x, y, width: corner, height: edgeHeight});
	const across = (y: number): Rect[] =>
		range(0, acrossCount).map(at => ({x: corner + 1 + at * pitch, y, width: pitch - 1, height: edgeHeight}));
	const down = (x: number): Rect[] =>
		range(0, downCount).map(at => ({x, y: edgeHeight + at * sideHeight, width: sideWidth, height: sideHeight}));
	const places = [
		[cornerAt(0, 0), ...across(0)],
		[cornerAt(right, 0), ...down(size.width - sideWidth)],
		[cornerAt(right, bottom), ...across(bottom).reverse()],
		[cornerAt(0, bottom), ...down(0).reverse()],
	].flat();
	const cells = board.spaces.length % 2 === 0 ? places : [{...places[0], width: corner + pitch}, ...places.slice(2)];
	const hollow = {
		x: sideWidth + 1,
		y: edgeHeight,
		width: size.width - 2 * sideWidth - 2,
		height: downCount * sideHeight,
	};
	return {cells, hollow, size};
}

/** On the top and one side together. */
export function cellsBetweenCorners({spaces}: Board): number {
	return ringSides(spaces.length) - 4;
}

/** A board with corners is drawn square, and that fits any area of at least 80×24. */
export function squareRing(board: Board, area: Size): CompactRing {
	return compactRing(board, cellsBetweenCorners(board) / 2, area);
}

/** A mark down each side of a cell that is not at the ring's outer edge. */
export function sideMarks({cells, size}: CompactRing, space: number, mark: string): BorderMark[] {
	const {x, y, width, height} = cells[space];
	const rows = range(0, height).map(() => mark);
	return [x - 1, x + width].filter(at => at >= 0 && at < size.width).map(at => ({x: at, y, rows}));
}

/** An arrow after the start, which shows the way round. */
export function startMark({cells: [{x, y, width}]}: CompactRing): BorderMark {
	return {x: x + width, y: y + 1, rows: ['►']};
}

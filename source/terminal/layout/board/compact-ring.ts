import {clamp, range} from '../../../base/numbers.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Rect, Size} from '../geometry.ts';
import type {BorderMark} from './borders.ts';

/** A ring without borders, whose side cells can be two lines high and are wider to make up for it. */
export type CompactRing = {readonly cells: readonly Rect[]; readonly hollow: Rect; readonly size: Size};

const [FEWEST_SPACES, MOST_SPACES] = [28, 40];
const [LEAST_CORNER, LEAST_SIDE, MOST_PITCH] = [8, 13, 12];

/** Whether it has four equal sides, with a space that is no property at each corner, and too many for a small grid. */
export function hasCorners({spaces}: Board): boolean {
	const side = spaces.length / 4;
	const fits = Number.isInteger(side) && spaces.length >= FEWEST_SPACES && spaces.length <= MOST_SPACES;
	return fits && range(0, 4).every(corner => !spaces[corner * side].deed);
}

/** Clockwise from the top left, in an area of at least 80×24. */
export function compactRing(spaceCount: number, area: Size): CompactRing {
	const between = spaceCount / 4 - 1;
	const pitch = Math.min(
		MOST_PITCH,
		Math.floor((area.width + 1) / (between + 2)),
		Math.floor((area.width - 2 * LEAST_CORNER - 1) / between),
	);
	const corner = Math.min(2 * pitch, Math.floor((area.width - 1 - between * pitch) / 2));
	const sideWidth = Math.max(LEAST_SIDE, corner);
	const sideHeight = clamp(Math.floor((area.height - 6) / between), 2, 4);
	const edgeHeight = clamp(Math.floor((area.height - between * sideHeight) / 2), 3, 5);
	const size = {width: 2 * corner + 1 + between * pitch, height: 2 * edgeHeight + between * sideHeight};

	const [right, bottom] = [size.width - corner, size.height - edgeHeight];
	const cornerAt = (x: number, y: number): Rect => ({x, y, width: corner, height: edgeHeight});
	const across = (y: number): Rect[] =>
		range(0, between).map(at => ({x: corner + 1 + at * pitch, y, width: pitch - 1, height: edgeHeight}));
	const down = (x: number): Rect[] =>
		range(0, between).map(at => ({x, y: edgeHeight + at * sideHeight, width: sideWidth, height: sideHeight}));
	const cells = [
		[cornerAt(0, 0), ...across(0)],
		[cornerAt(right, 0), ...down(size.width - sideWidth)],
		[cornerAt(right, bottom), ...across(bottom).reverse()],
		[cornerAt(0, bottom), ...down(0).reverse()],
	].flat();
	const hollow = {x: sideWidth + 1, y: edgeHeight, width: size.width - 2 * sideWidth - 2, height: between * sideHeight};
	return {cells, hollow, size};
}

/** A mark down each side of a cell that is not at the ring's outer edge. */
export function sideMarks({cells, size}: CompactRing, space: number, mark: string): BorderMark[] {
	const {x, y, width, height} = cells[space];
	const rows = range(0, height).map(() => mark);
	return [x - 1, x + width].filter(at => at >= 0 && at < size.width).map(at => ({x: at, y, rows}));
}

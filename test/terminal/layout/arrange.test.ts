import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {exactMoneyForms} from '../../../source/base/money.ts';
import {rentDue} from '../../../source/game/engine/index.ts';
import {otherView} from '../../../source/table/lobby/lobby.ts';
import {arrange, cellOf} from '../../../source/terminal/layout/arrange.ts';
import {wayMarks} from '../../../source/terminal/layout/board/borders.ts';
import {cellLines} from '../../../source/terminal/layout/board/cell-lines.ts';
import type {Rect} from '../../../source/terminal/layout/geometry.ts';
import {lookFor} from '../../../source/terminal/layout/style/look.ts';
import {lineWidth, plainText} from '../../../source/terminal/layout/style/spans.ts';
import {labelsFor} from '../../../source/view/labels.ts';
import {colorAt} from '../../../source/view/sets.ts';
import {boards, builtInBoards} from '../../support/boards.ts';
import {classic, fortune, istanbul, matchOn, playedByBots, seattle} from '../../support/games.ts';

const screens = fc.oneof(
	fc.record({width: fc.integer({min: 80, max: 467}), height: fc.integer({min: 24, max: 145})}),
	fc.record({width: fc.integer({min: 80, max: 130}), height: fc.integer({min: 24, max: 45})}),
);

const overlap = (a: Rect, b: Rect) =>
	a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const inside = (a: Rect, b: Rect) =>
	a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

function linesOf(match, screen, space: number, view?: 'grid') {
	const cell = cellOf(arrange(match.board, screen, view), space, space)!;
	return cellLines(match, space, cell, {...lookFor(0), showsRent: true, isNameABorder: true});
}

describe('at any size', () => {
	test.each([
		['built-in boards', builtInBoards, 400],
		['small boards', boards(60), 150],
		['boards of up to 500 spaces', boards(500), 20],
	])('%s fit, with nothing overlapping', (_, anyBoard, numRuns) => {
		fc.assert(
			fc.property(anyBoard, screens, fc.nat(), fc.constantFrom('ring', 'grid'), (board, screen, pick, view) => {
				const layout = arrange(board, screen, view);
				const focus = pick % board.spaces.length;
				const rects = board.spaces.map((_space, space) => cellOf(layout, space, focus));
				const cells = rects.flatMap(cell =>
					cell ? {...cell, x: cell.x + layout.board.x, y: cell.y + layout.board.y} : [],
				);
				const parts = [...cells, layout.log, layout.panel, layout.hints, ...(layout.middle ? [layout.middle] : [])];
				expect(parts.filter(part => !inside(part, {x: 0, y: 0, ...screen}) || part.height < 1)).toEqual([]);
				expect(parts.filter((part, index) => parts.slice(0, index).some(other => overlap(part, other)))).toEqual([]);
				expect(rects[focus]).toBeDefined();

				const match = playedByBots(matchOn(board, {players: board.rules.maxPlayers}), pick % 8);
				const options = {...lookFor(pick % 2 ? 256 : 0), showsRent: pick % 3 === 0, isNameABorder: true};
				const misfits = rects.filter((cell, space) => {
					const lines = cell && cellLines(match, space, cell, options);
					return lines && (lines.length !== cell.height || lines.some(row => lineWidth(row) !== cell.width));
				});
				expect(misfits).toEqual([]);
			}),
			{numRuns},
		);
	});

	test('a built-in board is whole', () => {
		fc.assert(
			fc.property(builtInBoards, screens, (board, screen) => {
				const grid = arrange(board, screen, 'grid').grid!;
				expect(grid.visibleRows).toBe(grid.track.rows);
			}),
			{numRuns: 400},
		);
	});

	test('Classic is a ring with its corners in the corners', () => {
		fc.assert(
			fc.property(screens, screen => {
				const layout = arrange(classic, screen);
				const border = layout.grid ? 1 : 0;
				const edges = [0, 10, 20, 30].map(space => {
					const {x, y, width, height} = cellOf(layout, space, 0)!;
					return [
						y <= border,
						x + width + border === layout.board.width,
						y + height + border === layout.board.height,
						x === border,
					];
				});
				expect(edges.map(sides => sides.map(Number).join(''))).toEqual(['1001', '1100', '0110', '0011']);
			}),
			{numRuns: 400},
		);
	});

	test('each space touches the next', () => {
		fc.assert(
			fc.property(boards(80), screens, (board, screen) => {
				const {slots} = arrange(board, screen, 'grid').grid!.track;
				const gaps = slots.slice(1).map((slot, index) => {
					const last = slots[index];
					return Math.abs(slot.row - last.row) + Math.abs(slot.column - (last.column + last.span - 1));
				});
				expect(new Set(gaps)).toEqual(new Set([1]));
			}),
		);
	});
});

test.each([
	[istanbul, 80, 24, {shape: 'ring', columns: 6, rows: 6}],
	[istanbul, 467, 145, {shape: 'ring', columns: 6, rows: 6}],
	[seattle, 80, 24, {shape: 'folded'}],
	[seattle, 120, 40, {shape: 'ring'}],
])('$name is drawn as expected, case %#', (board, width, height, track) => {
	expect(arrange(board, {width, height}).grid!.track).toMatchObject(track);
});

test('six tokens fit on one space at 80×24', () => {
	expect(plainText(linesOf(matchOn(seattle, {players: 6}), {width: 80, height: 24}, 0)[2])).toBe('ABCDEF');
});

test('a cell shows its rent, its owner and its houses without colour', () => {
	const match = matchOn(istanbul, {owner: {3: 2}, houses: {3: 3}, position: {1: 3}});
	expect(linesOf(match, {width: 80, height: 24}, 3).map(plainText)).toEqual(['Tuzla───', 'B -$26k ', ' Ann  ▲3']);
});

test("labels on Classic's sides are whole words in every window", () => {
	fc.assert(
		fc.property(screens, screen => {
			const layout = arrange(classic, screen);
			const sides = [11, 12, 14, 16, 31, 32, 37, 39];
			const labels = sides.map(space => labelsFor(classic.spaces, cellOf(layout, space, 0)!.width)[space]);
			expect(labels.filter(label => label.endsWith('.'))).toEqual([]);
		}),
	);
});

describe('a board that folds', () => {
	const MEDIUM = {width: 120, height: 30};

	test('opens with the panel at its side, and is offered as a ring of three-line cells where that fits', () => {
		expect(arrange(seattle, MEDIUM)).toMatchObject({usualView: 'grid', grid: {track: {shape: 'folded'}}});
		const {cells} = arrange(seattle, MEDIUM, 'ring').ring!;
		expect(cells.map(({height}) => height)).toEqual(seattle.spaces.map(() => 3));
		expect(cells.slice(0, 3).map(({width}) => width)).toEqual([15, 7, 7]);
		expect(arrange(seattle, {width: 80, height: 24}, 'ring')).toMatchObject({usualView: undefined, grid: {}});
	});

	test('has each space of its ring beside the next', () => {
		fc.assert(
			fc.property(boards(80), screens, (board, screen) => {
				const cells = arrange(board, screen, 'ring').ring?.cells ?? [];
				const grown = ({x, y, width, height}: Rect) => ({x: x - 2, y: y - 1, width: width + 4, height: height + 2});
				expect(cells.filter((cell, at) => !overlap(grown(cell), cells[(at + 1) % cells.length]))).toEqual([]);
			}),
		);
	});

	test('shows the way with at most two marks to a row', () => {
		fc.assert(
			fc.property(boards(80), screens, (board, screen) => {
				const grid = arrange(board, screen, 'grid').grid!;
				expect(wayMarks(grid, 0).length).toBeLessThanOrEqual(2 * grid.visibleRows + 1);
			}),
		);
	});
});

test("going back to a board's usual view leaves other boards as they were", () => {
	expect(otherView({}, 'grid')).toEqual({boardView: 'ring'});
	expect(otherView({boardView: 'ring'}, 'grid')).toStrictEqual({boardView: undefined});
	expect(otherView({boardView: 'ring'}, 'ring')).toEqual({boardView: 'grid'});
});

test.each([istanbul, fortune, seattle])('$name has no colours, and every owned cell shows its rent', board => {
	expect(board.spaces.filter((_, space) => colorAt(board, space))).toEqual([]);
	const unsigned = (text: string) => text.replaceAll('$', '');
	const deeds = board.spaces.flatMap(({deed}, space) => (deed ? [space] : []));
	fc.assert(
		fc.property(screens, fc.constantFrom(...deeds), fc.nat(3), (screen, space, houses) => {
			const built = {[space]: board === seattle ? 0 : houses};
			const match = matchOn(board, {owner: {[space]: 2}, houses: built, position: {1: space, 2: space}});
			const text = linesOf(match, screen, space).map(plainText).join('\n');
			expect(
				exactMoneyForms(board, rentDue(match, space)).some(rent => unsigned(text).includes(`-${unsigned(rent)}`)),
			).toBe(true);
		}),
	);
});

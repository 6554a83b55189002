import {clamp, range} from '../../base/numbers.ts';
import {spaces, wrap} from '../../base/width.ts';
import type {Board} from '../../game/engine/index.ts';
import type {BoardShape} from '../../table/lobby/lobby.ts';
import {hasCorners, squareRing, type CompactRing} from './board/compact-ring.ts';
import {DEED_ROOM, fitCompactRing, fitGrid, holdsDeed, hollowLogRows} from './board/fit.ts';
import {cellRect, firstRowFor, gridSize, hollowOf, type Grid} from './board/grid.ts';
import {centered, type Rect, type Size} from './geometry.ts';

export const SMALLEST_SCREEN: Size = {width: 80, height: 24};

const [WIDEST_PANEL, WIDEST_INNER_PANEL] = [44, 76];
const MOST_LOG_ROWS = 14;
/** From this width, a compact ring has its panel at the side. */
const ROOM_FOR_SIDE_PANEL = 118;
/** A drawn ring with narrower cells would cut words that a compact ring's sides have room for. */
const ROOM_FOR_WORDS = 10;
/** Under a folded track, this much has room for the dice and a deed beside the log. */
const TRAY = {width: 88, height: 5, middle: 49};

/** How the cells are drawn. */
export type CellLayout =
	{readonly grid: Grid; readonly ring?: undefined} | {readonly ring: CompactRing; readonly grid?: undefined};

/** Where each part of the game screen goes. */
type Places = {
	readonly board: Rect;
	/** For the dice and a deed, where there is room for them. */
	readonly middle: Rect | undefined;
	readonly log: Rect;
	readonly panel: Rect;
	/** Where a ring fills the window, its hollow holds the players, the menu in `panel`, and the log. */
	readonly innerPanel?: Rect;
	readonly hints: Rect;
	/** For dialogs. */
	readonly main: Rect;
	readonly whole: Rect;
};

export type Arrangement = CellLayout &
	Places & {
		/** Where no drawn ring with whole names fits but a compact one does, there is a choice of view, and this is the default. */
		readonly usualView: BoardShape | undefined;
	};

export function arrange(board: Board, screen: Size, view?: BoardShape): Arrangement {
	const narrowestPanel = clamp(Math.floor(screen.width / 4.4), 22, 34);
	const area = {width: screen.width - narrowestPanel - 1, height: screen.height - 1};
	const grid = fitGrid(board, area);
	const asGrid = {grid, ...withSidePanel(gridSize(grid), hollowOf(grid), screen, narrowestPanel)};
	const isFolded = grid.track.shape === 'folded';
	if (!hasCorners(board)) {
		const ring = isFolded ? fitCompactRing(board, screen) : undefined;
		return {...(ring && view === 'ring' ? withInnerPanel(ring, screen) : asGrid), usualView: ring && 'grid'};
	}

	const usualView = isFolded || grid.cellWidth < ROOM_FOR_WORDS ? 'ring' : undefined;
	if (!usualView || view === 'grid') return {...asGrid, usualView};
	if (screen.width < ROOM_FOR_SIDE_PANEL || screen.height === SMALLEST_SCREEN.height)
		return {...withInnerPanel(squareRing(board, screen), screen), usualView};
	const ring = squareRing(board, area);
	return {ring, usualView, ...withSidePanel(ring.size, ring.hollow, screen, narrowestPanel)};
}

function withInnerPanel(ring: CompactRing, screen: Size): Places & {readonly ring: CompactRing} {
	const whole = centered(ring.size, {x: 0, y: 0, ...screen});
	const hollow = centered(
		{...ring.hollow, width: Math.min(ring.hollow.width, WIDEST_INNER_PANEL)},
		{...ring.hollow, x: whole.x + ring.hollow.x, y: whole.y + ring.hollow.y},
	);
	const isTall = hollow.height > 20;
	const inner = {...hollow, y: hollow.y + Number(isTall), height: hollow.height - 1 - 2 * Number(isTall)};
	const menuWidth = clamp(Math.floor(inner.width * 0.45), 22, 34);
	const upper = Math.min(inner.height - 3, isTall ? 18 : 13);
	return {
		ring,
		board: whole,
		middle: undefined,
		innerPanel: inner,
		panel: {x: inner.x + inner.width - menuWidth, y: inner.y, width: menuWidth, height: upper},
		log: {...inner, y: inner.y + upper, height: inner.height - upper},
		hints: {...inner, y: inner.y + inner.height, height: 1},
		main: {...inner, x: inner.x - 1, width: inner.width + 2},
		whole,
	};
}

function withSidePanel(size: Size, inside: Rect, screen: Size, narrowestPanel: number): Places {
	const mainWidth = Math.max(size.width, SMALLEST_SCREEN.width - 25);
	const gap = screen.width - mainWidth > narrowestPanel + 2 ? 2 : 1;
	const panelWidth = Math.min(WIDEST_PANEL, screen.width - mainWidth - gap);
	const rowsBelow = Math.min(MOST_LOG_ROWS, screen.height - 1 - size.height);
	const isLogInside = hollowLogRows(inside) > rowsBelow || hollowLogRows(inside) >= MOST_LOG_ROWS;
	const height = Math.max(SMALLEST_SCREEN.height - 1, size.height + (isLogInside ? 0 : rowsBelow));
	const whole = centered({width: mainWidth + gap + panelWidth, height: height + 1}, {x: 0, y: 0, ...screen});

	const main = {x: whole.x, y: whole.y, width: mainWidth, height};
	const board = {...centered(size, main), y: main.y};
	const hollow = {...inside, x: board.x + inside.x, y: board.y + inside.y};
	const below = {...main, y: main.y + size.height, height: height - size.height};
	return {
		board,
		...(isLogInside ? splitHollow(hollow) : holdsDeed(hollow) ? {middle: hollow, log: below} : splitTray(below)),
		panel: {x: main.x + mainWidth + gap, y: main.y, width: panelWidth, height},
		hints: {...whole, y: main.y + height, height: 1},
		main,
		whole,
	};
}

function splitHollow(hollow: Rect): {middle: Rect; log: Rect} {
	const height = Math.min(
		MOST_LOG_ROWS,
		hollowLogRows(hollow),
		Math.max(DEED_ROOM.height / 2, Math.floor(hollow.height / 3)),
	);
	const {x, width} = centered({width: Math.min(hollow.width - 2, 72), height}, hollow);
	return {
		middle: {...hollow, height: hollow.height - height - 1},
		log: {x, y: hollow.y + hollow.height - height - 1, width, height},
	};
}

function splitTray(tray: Rect): {middle: Rect | undefined; log: Rect} {
	if (tray.width < TRAY.width || tray.height < TRAY.height) return {middle: undefined, log: tray};
	const log = {...tray, width: tray.width - TRAY.middle - 1};
	return {log, middle: {...tray, x: tray.x + log.width + 1, width: TRAY.middle}};
}

/** Where a cell is on the board, while `focus` is the one that a scrolling track follows. */
export function cellOf({grid, ring}: CellLayout, space: number, focus: number): Rect | undefined {
	return grid ? cellRect(grid, space, firstRowFor(grid, focus)) : ring.cells[space];
}

/** What a window that is too small shows instead of the game. */
export function sizeNotice({width, height}: Size): string[] {
	const needed = `${SMALLEST_SCREEN.width}×${SMALLEST_SCREEN.height}`;
	const sentences = [`Monopoly needs ${needed}.`, `This window is ${width}×${height}.`, 'Enlarge it to go on.'];
	const rows = sentences.flatMap(sentence => wrap(sentence, width)).map(row => spaces((width - row.length) / 2) + row);
	return [...range(0, Math.floor((height - rows.length) / 2)).map(() => ''), ...rows];
}

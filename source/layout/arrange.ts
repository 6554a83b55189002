import type {Board} from '../engine/index.ts';
import {clamp, range} from '../math/numbers.ts';
import {spaces, wrap} from '../text/width.ts';
import {DEED_ROOM, fitGrid, holdsDeed, hollowLogRows} from './fit.ts';
import {centered, type Rect, type Size} from './geometry.ts';
import {gridSize, hollowOf, type Grid} from './grid.ts';

export const SMALLEST_SCREEN: Size = {width: 80, height: 24};

const WIDEST_PANEL = 44;
const MOST_LOG_ROWS = 14;

/** Where each part of the game screen goes. */
export type Arrangement = {
	readonly grid: Grid;
	readonly board: Rect;
	/** For the dice and a deed, where a ring has room for them. */
	readonly stage: Rect | undefined;
	readonly log: Rect;
	readonly panel: Rect;
	readonly hints: Rect;
	/** Everything left of the panel, for dialogs. */
	readonly main: Rect;
};

export function arrange(board: Board, screen: Size): Arrangement {
	const rows = screen.height - 1;
	const narrowestPanel = clamp(Math.floor(screen.width / 4.4), 22, 34);
	const grid = fitGrid(board, {width: screen.width - narrowestPanel - 1, height: rows});
	const size = gridSize(grid);

	const mainWidth = Math.max(size.width, SMALLEST_SCREEN.width - 25);
	const gap = screen.width - mainWidth > narrowestPanel + 6 ? 2 : 1;
	const panelWidth = Math.min(WIDEST_PANEL, screen.width - mainWidth - gap);
	const rowsBelow = Math.min(MOST_LOG_ROWS, rows - size.height);
	const inside = hollowOf(grid);
	const isLogInside = hollowLogRows(inside) > rowsBelow || hollowLogRows(inside) >= MOST_LOG_ROWS;
	const height = Math.max(SMALLEST_SCREEN.height - 1, size.height + (isLogInside ? 0 : rowsBelow));
	const whole = centered({width: mainWidth + gap + panelWidth, height: height + 1}, {x: 0, y: 0, ...screen});

	const main = {x: whole.x, y: whole.y, width: mainWidth, height};
	const boardRect = {...centered(size, main), y: main.y};
	const hollow = {...inside, x: boardRect.x + inside.x, y: boardRect.y + inside.y};
	const below = {...main, y: main.y + size.height, height: height - size.height};
	return {
		grid,
		board: boardRect,
		...(isLogInside ? splitHollow(hollow) : {stage: holdsDeed(hollow) ? hollow : undefined, log: below}),
		panel: {x: main.x + mainWidth + gap, y: main.y, width: panelWidth, height},
		hints: {...whole, y: main.y + height, height: 1},
		main,
	};
}

function splitHollow(hollow: Rect): {stage: Rect; log: Rect} {
	const height = Math.min(
		MOST_LOG_ROWS,
		hollowLogRows(hollow),
		Math.max(DEED_ROOM.height / 2, Math.floor(hollow.height / 3)),
	);
	const {x, width} = centered({width: Math.min(hollow.width - 2, 72), height}, hollow);
	return {
		stage: {...hollow, height: hollow.height - height - 1},
		log: {x, y: hollow.y + hollow.height - height - 1, width, height},
	};
}

/** What a window that is too small shows instead of the game. */
export function sizeNotice({width, height}: Size): string[] {
	const needed = `${SMALLEST_SCREEN.width}×${SMALLEST_SCREEN.height}`;
	const sentences = [`Monopoly needs ${needed}.`, `This window is ${width}×${height}.`, 'Enlarge it to go on.'];
	const rows = sentences.flatMap(sentence => wrap(sentence, width)).map(row => spaces((width - row.length) / 2) + row);
	return [...range(0, Math.floor((height - rows.length) / 2)).map(() => ''), ...rows];
}

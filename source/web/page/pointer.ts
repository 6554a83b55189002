import {clamp} from '../../base/numbers.ts';
import {CSI, type SendKeys} from './keyboard.ts';
import type {GameScreen} from './screen.ts';

const MOUSE_MODES = new Set<unknown>([1000, 1006]);
const BUTTONS = {left: 0, wheelUp: 64, wheelDown: 65};
/** How far a wheel or a finger goes for one step. */
const STEP_PIXELS = 40;
/** How many columns from the cursor a tap is still on its field. */
const FIELD_REACH = 10;

type Point = {readonly clientX: number; readonly clientY: number};
type Cell = {readonly column: number; readonly row: number};

function cellAt({bounds, size}: GameScreen, {clientX, clientY}: Point): Cell {
	const along = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
	return {
		column: along((clientX - bounds.left) / bounds.width, size.width),
		row: along((clientY - bounds.top) / bounds.height, size.height),
	};
}

function report(button: number, {column, row}: Cell, ending: 'M' | 'm' = 'M'): string {
	return `${CSI}<${button};${column + 1};${row + 1}${ending}`;
}

function reportScrolling(screen: GameScreen, send: SendKeys): void {
	let travelled = 0;
	let finger = 0;
	const scroll = (pixels: number, point: Point): void => {
		travelled += pixels;
		if (Math.abs(travelled) < STEP_PIXELS) return;
		send(report(travelled < 0 ? BUTTONS.wheelUp : BUTTONS.wheelDown, cellAt(screen, point)));
		travelled = 0;
	};

	const onWheel = (event: WheelEvent): void => {
		// Otherwise xterm.js would make arrow keys of it. With Ctrl it is the browser's zoom.
		event.stopPropagation();
		if (!event.ctrlKey) scroll(event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : STEP_PIXELS), event);
	};

	const onTouch = ({type, touches}: TouchEvent): void => {
		if (type === 'touchstart') travelled = 0;
		else if (touches.length === 1) scroll(finger - touches[0].clientY, touches[0]);
		finger = touches[0].clientY;
	};

	screen.frame.addEventListener('wheel', onWheel, {capture: true, passive: true});
	screen.frame.addEventListener('touchstart', onTouch, {passive: true});
	screen.frame.addEventListener('touchmove', onTouch, {passive: true});
}

/**
 * Sends clicks, taps, the wheel and swipes as a terminal's mouse reports.
 * xterm.js could, but would then select text only with Shift held. The game has no use for a drag, so here that selects.
 */
export function reportPointer(screen: GameScreen, send: SendKeys, onFieldTapped: () => void): void {
	const {terminal, frame} = screen;
	let isFinger = false;
	terminal.parser.registerCsiHandler({prefix: '?', final: 'h'}, modes => modes.every(mode => MOUSE_MODES.has(mode)));
	frame.addEventListener('pointerdown', ({pointerType}) => (isFinger = pointerType === 'touch'));
	frame.addEventListener('click', event => {
		terminal.focus();
		if (terminal.hasSelection() && event.detail < 2) return;
		// Quick clicks on a menu are not meant to select its words.
		terminal.clearSelection();
		const cell = cellAt(screen, event);
		if (isFinger && cell.row === screen.fieldRow && isNearCursor(screen, cell)) onFieldTapped();
		else send(report(BUTTONS.left, cell) + report(BUTTONS.left, cell, 'm'));
	});
	reportScrolling(screen, send);
}

/** The rest of a field's row may hold anything, such as the board. */
function isNearCursor({terminal}: GameScreen, {column}: Cell): boolean {
	return Math.abs(column - terminal.buffer.active.cursorX) <= FIELD_REACH;
}

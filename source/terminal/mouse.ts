import type {Keystroke} from './keys.ts';

/** Presses, releases and the wheel, in the SGR form, which works in a window of any size. Movement is not reported. */
export const MOUSE_ON = '\u001B[?1000h\u001B[?1006h';
export const MOUSE_OFF = '\u001B[?1000l\u001B[?1006l';

/** Counted from 0. */
export type Position = {readonly column: number; readonly row: number};

export type Click = Position & {
	/** Whether it is a later click of a double or triple click. */
	readonly isRepeat: boolean;
};

// oxlint-disable-next-line no-control-regex -- A report is an escape sequence.
const REPORT = /^\u001B\[<(\d+);(\d+);(\d+)([Mm])$/;
/** By button and ending. The other buttons, and any button with Shift, Alt or Ctrl, are the terminal's business. */
const NAMES = new Map([
	['0M', 'buttonDown'],
	['0m', 'buttonUp'],
	['64M', 'wheelUp'],
	['65M', 'wheelDown'],
]);

const DOUBLE_CLICK_MILLISECONDS = 500;
/** How far a hand slips sideways during a click. */
const SLIP_COLUMNS = 2;

export function readMouseReport(token: string): Keystroke | undefined {
	const [, button, column, row, ending] = REPORT.exec(token) ?? [];
	const name = NAMES.get(`${button}${ending}`);
	if (name === undefined) return undefined;
	return {name, text: '', position: {column: Number(column) - 1, row: Number(row) - 1}};
}

/** Which way a key turns the wheel, with down as 1, or 0 for any other key. */
export function wheelDirection(name: string): number {
	return Number(name === 'wheelDown') - Number(name === 'wheelUp');
}

function isNear(a: Position, b: Position): boolean {
	return a.row === b.row && Math.abs(a.column - b.column) <= SLIP_COLUMNS;
}

/**
 * Makes one click of a press and its release. Acting on the press would take a drag for a click,
 * and after a click on Quit would leave the release to be typed into the shell.
 */
export class ClickReader {
	#pressed: Position | undefined;
	#last: {readonly position: Position; readonly at: number} | undefined;

	/** Any other key passes through. */
	read(key: Keystroke, at: number): Keystroke | undefined {
		const {name, position} = key;
		if (!position || !name.startsWith('button')) {
			this.#last = undefined;
			return key;
		}

		const [pressed, last] = [this.#pressed, this.#last];
		this.#pressed = name === 'buttonDown' ? position : undefined;
		if (name === 'buttonDown' || !pressed || !isNear(pressed, position)) return undefined;
		this.#last = {position: pressed, at};
		const isRepeat = last !== undefined && at - last.at < DOUBLE_CLICK_MILLISECONDS && isNear(last.position, pressed);
		return {name: 'click', text: '', position: pressed, isRepeat};
	}
}

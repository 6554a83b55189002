import {expect} from 'vitest';
import {clicked, KEYS, pasted, WHEEL} from '../../scripts/lib/emulator.ts';
import {widthOf} from '../../source/base/width.ts';
import type {Stream} from '../../source/game/random/streams.ts';
import {WINDOW_SIZES, type TestScreen} from './screen.tsx';

export type InputKind = 'key' | 'click' | 'paste' | 'resize';

const EVERY_KEY = [
	...Array(4).fill([KEYS.up, KEYS.down, KEYS.down, KEYS.left, KEYS.right, KEYS.enter]).flat(),
	...Object.values(KEYS),
	...Object.values(WHEEL),
	...'abcdefhilmnoprstuvwx/?%+- 0159ş東😀'.match(/./gu)!,
	// Page Up, Page Down, Shift-Tab, and the Ctrl keys of the editor and of a line of text.
	...['5~', '6~', 'Z'].map(code => `\u001B[${code}`),
	...'aegknruvwxy'.split('').map(letter => String.fromCharCode(letter.charCodeAt(0) - 96)),
];

const PASTES = [
	'',
	'good luck\nq 12',
	'Mill Lane, 60\r\nJail\r\nKirk Road\t80\r\n',
	'Quay\n'.repeat(60),
	'東京 '.repeat(90),
	'w'.repeat(300),
	'9'.repeat(30),
	'-1.5',
	'\u001B[2J\u0007 e\u0301\u202E 👩‍👩‍👧',
];

export function pick<Item>(stream: Stream, items: readonly Item[]): Item {
	return items[stream.below(items.length)];
}

/** Anywhere, just outside the window, or near the menu's cursor or on the hints, where there is most to hit. */
function randomClick(screen: TestScreen, stream: Stream): string {
	const {cols, rows} = screen.terminal;
	const cursorRow = Math.max(
		0,
		screen.lines.findIndex(row => row.includes('❯')),
	);
	const [column, row] = pick(stream, [
		[stream.below(cols + 2), stream.below(rows + 2)],
		[stream.below(cols), rows - 1],
		[screen.lines[cursorRow].indexOf('❯') + 1 + stream.below(50), cursorRow + stream.below(4)],
		[screen.lines[cursorRow].indexOf('❯') + 1, Math.max(0, cursorRow + stream.below(9) - 3)],
	]);
	return clicked(column, row).repeat(pick(stream, [1, 1, 2, 3]));
}

export function giveInput(
	screen: TestScreen,
	stream: Stream,
	kind: InputKind,
	keyboard: readonly string[] = EVERY_KEY,
): Promise<string> {
	if (kind === 'resize') return screen.resize(...(pick(stream, WINDOW_SIZES) as [number, number]));
	if (kind === 'paste') return screen.press(pasted(pick(stream, PASTES)));
	return screen.press(kind === 'click' ? randomClick(screen, stream) : pick(stream, keyboard));
}

/** One of the keys, or now and then a click or a new size of window. */
export function actAtRandom(screen: TestScreen, stream: Stream, keyboard: readonly string[]): Promise<string> {
	return giveInput(
		screen,
		stream,
		stream.below(25) === 0 ? 'resize' : stream.below(4) === 0 ? 'click' : 'key',
		keyboard,
	);
}

/** Measuring a row costs about as much as drawing it, and most rows of a frame were in the one before. */
const widths = new Map<string, number>();

function widthOfRow(row: string): number {
	if (!widths.has(row)) widths.set(row, widthOf(row));
	return widths.get(row)!;
}

/** Nothing overflows or shows a missing value. A window that is too small is then made large enough again. */
export async function expectSoundFrame(screen: TestScreen): Promise<void> {
	const {cols, rows} = screen.terminal;
	expect(screen.frame.length).toBeLessThanOrEqual(rows);
	expect(screen.frame.filter(row => widthOfRow(row) > cols || /undefined|NaN/.test(row))).toEqual([]);
	if (cols < 80) await screen.resize(80, 24);
}

import {expect} from 'vitest';
import {clicked} from '../../scripts/lib/emulator.ts';
import type {Stream} from '../../source/random/stream.ts';
import {widthOf} from '../../source/text/width.ts';
import {WINDOW_SIZES, type TestScreen} from './screen.tsx';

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

/** One of the keys, or now and then a click or a new size of window. */
export function actAtRandom(screen: TestScreen, stream: Stream, keyboard: readonly string[]): Promise<string> {
	if (stream.below(25) === 0) return screen.resize(...(pick(stream, WINDOW_SIZES) as [number, number]));
	return screen.press(stream.below(4) === 0 ? randomClick(screen, stream) : pick(stream, keyboard));
}

/** Nothing overflows or shows a missing value. A window that is too small is then made large enough again. */
export async function expectSoundFrame(screen: TestScreen): Promise<void> {
	const {cols, rows} = screen.terminal;
	expect(screen.frame.length).toBeLessThanOrEqual(rows);
	expect(screen.frame.filter(row => widthOf(row) > cols || /undefined|NaN/.test(row))).toEqual([]);
	if (cols < 80) await screen.resize(80, 24);
}

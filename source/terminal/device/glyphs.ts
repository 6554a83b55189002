import {graphemes, widthOf} from '../../base/width.ts';

const STAND_INS: ReadonlyArray<readonly [string, string]> = [
	['┌┐└┘├┤┬┴┼╭╮╰╯', '+'],
	['─·–—', '-'],
	['│║', '|'],

	['▲↑', '^'],
	['↓▼', 'v'],
	['›→►❯', '>'],
	['‹←◄', '<'],
	['●', 'o'],
	['★•┃━┏┓┗┛', '*'],
	['█▀▄▅▆▇▉▊▋▌■', '#'],
	['▍▎▏░', ':'],
	['▁▂▃', '_'],
	...'♠% ♥@ ♦= ♣& ♪~ ☼" ☺) Ω?'.split(' ').map(([mark, twin]) => [mark, twin] as const),
	['…', '.'],
	['×', 'x'],
	['‘’', "'"],
	['“”', '"'],
	['ı', 'i'],
	['ł', 'l'],
	['ø', 'o'],
	['ß', 's'],
	['€', 'E'],
	['£₺', 'L'],
	['¥', 'Y'],
	['₹', 'R'],
];

/** For what the Linux console's font or Consolas lacks. Both have the drawing characters of code page 437. */
const CONSOLE_STAND_INS: typeof STAND_INS = [
	...'╭┌ ╮┐ ╰└ ╯┘ ┏╔ ┓╗ ┗╚ ┛╝ ┃║ ━═ ❯► ★* ●• ›> ‹< …. ×x'.split(' ').map(([mark, twin]) => [mark, twin] as const),
	['▏▎▍', '│'],
	['▋▊▉▆▇', '█'],
	['▃▅', '▄'],
	['▁▂', '_'],
	['–—', '-'],
	['“”', '"'],
	['‘’', "'"],
];

function byMark(table: typeof STAND_INS): Map<string, string> {
	return new Map(table.flatMap(([marks, twin]) => marks.split('').map(mark => [mark, twin] as const)));
}

const standIns = byMark(STAND_INS);
const consoleStandIns = byMark(CONSOLE_STAND_INS);

export function toConsoleGlyphs(text: string): string {
	return text.replaceAll(/\P{ASCII}/gu, mark => consoleStandIns.get(mark) ?? mark);
}

/**
 * Swaps each drawing character and accented letter for an ASCII one of the same width.
 * Other scripts have no such twin: they stay if the terminal can show them, and become question marks if not.
 */
export function toAscii(text: string, keepsOtherScripts: boolean): string {
	const plain = (grapheme: string): string => {
		const twin = standIns.get(grapheme) ?? grapheme.normalize('NFD').replaceAll(/\p{M}/gu, '');
		if (/^\p{ASCII}+$/u.test(twin) && twin.length === widthOf(grapheme)) return twin;
		return keepsOtherScripts ? grapheme : '?'.repeat(widthOf(grapheme));
	};

	return text.replaceAll(/\P{ASCII}+/gu, run => graphemes(run).map(plain).join(''));
}

/** What to do to a drawing for a terminal that has these glyphs, or for someone who wants only ASCII. */
export function filterFor(glyphs: 'all' | 'console' | 'ascii', wantsAscii = false): (drawing: string) => string {
	if (wantsAscii || glyphs === 'ascii') return drawing => toAscii(drawing, glyphs !== 'ascii');
	return glyphs === 'console' ? toConsoleGlyphs : drawing => drawing;
}

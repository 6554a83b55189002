import {graphemes, widthOf} from './width.ts';

const STAND_INS: ReadonlyArray<readonly [string, string]> = [
	['┌┐└┘├┤┬┴┼╭╮╰╯', '+'],
	['─·–—', '-'],
	['│', '|'],

	['▲↑', '^'],
	['↓▼', 'v'],
	['›→►❯', '>'],
	['‹←◄', '<'],
	['●', 'o'],
	['★•┃━┏┓┗┛', '*'],
	['█▀▄▅▆▇▉▊▋▌■', '#'],
	['▍▎▏░', ':'],
	['▁▂▃', '_'],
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

const standIns = new Map(STAND_INS.flatMap(([marks, plain]) => marks.split('').map(mark => [mark, plain] as const)));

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

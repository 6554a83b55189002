import type {FitAddon} from '@xterm/addon-fit';
import type {IUnicodeVersionProvider, Terminal} from '@xterm/xterm';
import {graphemes, widthOf} from '../../base/width.ts';
import {LARGEST_WINDOW, type WindowSize} from '../protocol.ts';

type Aim = WindowSize & {readonly smallestFont: number; readonly largestFont: number};

/** The best first: room for the large board while its text is easy to read, and otherwise the least that the game needs. */
const AIMS: readonly Aim[] = [
	{width: 132, height: 38, smallestFont: 13, largestFont: 26},
	{width: 80, height: 24, smallestFont: 6, largestFont: 14},
];
const FONT_STEP = 0.25;

/** The largest font that meets the aim, by halving, since each try makes the terminal measure and draw afresh. */
function fontFor(aim: Aim, sizeAt: (font: number) => WindowSize): number | undefined {
	let [low, high] = [aim.smallestFont, aim.largestFont];
	let best: number | undefined;
	while (low <= high) {
		const font = Math.floor((low + high) / 2 / FONT_STEP) * FONT_STEP;
		const {width, height} = sizeAt(font);
		if (width >= aim.width && height >= aim.height) [best, low] = [font, font + FONT_STEP];
		else high = font - FONT_STEP;
	}

	return best;
}

/** Chooses a font for the room that there is, and fills that room with cells. */
export function fit(terminal: Terminal, fitter: FitAddon): void {
	const sizeAt = (font: number): WindowSize => {
		terminal.options.fontSize = font;
		const {cols, rows} = fitter.proposeDimensions() ?? terminal;
		return {width: Math.min(cols, LARGEST_WINDOW.width), height: Math.min(rows, LARGEST_WINDOW.height)};
	};

	const font = AIMS.reduce<number | undefined>((found, aim) => found ?? fontFor(aim, sizeAt), undefined);
	const {width, height} = sizeAt(font ?? Math.min(...AIMS.map(aim => aim.smallestFont)));
	terminal.resize(width, height);
}

/** How xterm.js packs what it wants to know of a character. */
function properties(width: number, joinsLast: boolean): number {
	return (width << 1) | Number(joinsLast);
}

function hostsWidths(): IUnicodeVersionProvider {
	// A cell holds two columns at most. After anything wide, the host sets the cursor again.
	const columnsOf = (text: string): 1 | 2 => (widthOf(text) > 1 ? 2 : 1);
	let grapheme = '';
	return {
		version: 'host',
		wcwidth: codePoint => columnsOf(String.fromCodePoint(codePoint)),
		charProperties(codePoint, preceding) {
			const character = String.fromCodePoint(codePoint);
			const joinsLast = preceding !== 0 && graphemes(grapheme + character).length === 1;
			grapheme = joinsLast ? grapheme + character : character;
			return properties(Math.max(columnsOf(grapheme), joinsLast ? preceding >> 1 : 1), joinsLast);
		},
	};
}

/** Measures characters with the host's own code. The tables of xterm.js are from before emoji were wide. */
export function measureAsHost(terminal: Terminal): void {
	const provider = hostsWidths();
	terminal.unicode.register(provider);
	terminal.unicode.activeVersion = provider.version;
}

import {FitAddon} from '@xterm/addon-fit';
import {WebglAddon} from '@xterm/addon-webgl';
import {Terminal, type IUnicodeVersionProvider} from '@xterm/xterm';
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

/** An element of index.html. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
	const found = document.getElementById(id);
	if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}`);
	return found;
}

/** A custom property of page.css. */
export function styleValue(name: string): string {
	return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** For a button that must leave the focus, and so the phone's keyboard, where it is. */
export function onPress(button: HTMLElement, action: () => void): void {
	button.addEventListener('mousedown', event => event.preventDefault());
	button.addEventListener('click', action);
}

/**
 * Draws with WebGL, which makes lines and blocks itself, so that they join up in any font.
 * Without it xterm.js falls back on the font's own. The two differ in their cells' size, so `onChange` hears of a switch.
 */
function drawWithWebgl(terminal: Terminal, onChange: () => void): void {
	try {
		const addon = new WebglAddon();
		terminal.loadAddon(addon);
		// A phone takes the context away from a page that is out of sight.
		addon.onContextLoss(() => {
			addon.dispose();
			onChange();
			// No frame is drawn until the page is in view again.
			requestAnimationFrame(() => drawWithWebgl(terminal, onChange));
		});
		onChange();
	} catch {
		// This browser has no WebGL.
	}
}

const TITLE = document.title;
const FULL_RESET = '\u001Bc';
const CURSOR_MODE = 25;
const SETTLING_MILLISECONDS = 100;

/** The terminal on which the host draws, kept as large as the page has room for. */
export class GameScreen {
	readonly frame = element('screen', HTMLElement);
	readonly terminal = new Terminal({
		allowProposedApi: true,
		scrollback: 0,
		fontFamily: styleValue('monospace'),
		cursorStyle: 'bar',
		cursorInactiveStyle: 'bar',
		cursorWidth: 2,
		drawBoldTextInBrightColors: false,
		altClickMovesCursor: false,
		theme: {background: styleValue('paper'), foreground: styleValue('ink'), cursor: styleValue('gold')},
	});

	readonly #fitter = new FitAddon();
	#settling: number | undefined;

	constructor() {
		const {terminal} = this;
		terminal.loadAddon(this.#fitter);
		terminal.open(this.frame);
		drawWithWebgl(terminal, () => this.fitSoon());
		fit(terminal, this.#fitter);
		new ResizeObserver(() => this.fitSoon()).observe(this.frame);
		terminal.onTitleChange(title => (document.title = title || TITLE));
		// The host sends no links, and nothing that a guest writes may become one.
		terminal.parser.registerOscHandler(8, () => true);
		for (const final of ['h', 'l']) {
			terminal.parser.registerCsiHandler({prefix: '?', final}, modes => {
				if (modes.includes(CURSOR_MODE)) document.body.classList.toggle('wants-text', final === 'h');
				return false;
			});
		}
	}

	get size(): WindowSize {
		return {width: this.terminal.cols, height: this.terminal.rows};
	}

	/** The row of the field that is being typed in, if there is one. Only there does the game show the cursor. */
	get fieldRow(): number | undefined {
		return document.body.classList.contains('wants-text') ? this.terminal.buffer.active.cursorY : undefined;
	}

	/** Where the cells are in the window. */
	get bounds(): DOMRect {
		return (this.terminal.element ?? this.frame).getBoundingClientRect();
	}

	get text(): string {
		const {buffer, rows} = this.terminal;
		return Array.from({length: rows}, (_, row) => buffer.active.getLine(row)?.translateToString(true)).join('\n');
	}

	/** For a new connection. The last one may have dropped in the middle of a frame. */
	begin(): void {
		this.write(FULL_RESET);
		this.terminal.focus();
	}

	write(output: string | Uint8Array): void {
		this.terminal.write(output);
	}

	resetTitle(): void {
		document.title = TITLE;
	}

	/** Some phones shrink the page for their keyboard, and the game would not fit in what is left. */
	fitSoon(): void {
		clearTimeout(this.#settling);
		this.#settling = setTimeout(() => {
			if (!document.body.classList.contains('is-typing')) fit(this.terminal, this.#fitter);
		}, SETTLING_MILLISECONDS);
	}
}

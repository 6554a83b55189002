import {FitAddon} from '@xterm/addon-fit';
import {WebglAddon} from '@xterm/addon-webgl';
import {Terminal} from '@xterm/xterm';
import type {WindowSize} from '../protocol.ts';
import {fit} from './fitting.ts';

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
export function drawWithWebgl(terminal: Terminal, onChange: () => void): void {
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

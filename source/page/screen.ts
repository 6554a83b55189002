import {FitAddon} from '@xterm/addon-fit';
import {Terminal} from '@xterm/xterm';
import type {WindowSize} from '../net/browser/protocol.ts';
import {drawWithWebgl} from './drawing.ts';
import {element, styleValue} from './elements.ts';
import {fit} from './fitting.ts';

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

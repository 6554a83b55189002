import xterm from '@xterm/headless';
import {widthOf} from '../../source/base/width.ts';
import {PATIENCE} from './patience.ts';

/** A terminal in memory, for the tests, the benchmark and the pictures. */
export class Emulator {
	readonly terminal: xterm.Terminal;
	/** Everything written so far. */
	output = '';
	readonly #watchers = new Set<() => void>();

	constructor(columns: number, rows: number) {
		this.terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	}

	get lines(): string[] {
		const {active} = this.terminal.buffer;
		return Array.from(
			{length: this.terminal.rows},
			(_, row) =>
				active
					.getLine(active.baseY + row)
					?.translateToString()
					.trimEnd() ?? '',
		);
	}

	get text(): string {
		return this.lines.join('\n');
	}

	/** The input for a click on the first place that shows the text, or so many columns further on. */
	clickOn(text: string, offset = 0): string {
		const {lines} = this;
		const row = lines.findIndex(line => line.includes(text));
		if (row === -1) throw new Error(`No ${text} to click on:\n${this.text}`);
		return clicked(widthOf(lines[row].slice(0, lines[row].indexOf(text))) + offset, row);
	}

	write(output: string): void {
		this.output += output;
		this.terminal.write(output, () => {
			// A frame can arrive in pieces, and is not on show until its last.
			if (!this.terminal.modes.synchronizedOutputMode) for (const watcher of this.#watchers) watcher();
		});
	}

	/** Resolves once all that was written is on the screen. */
	async flush(): Promise<void> {
		return new Promise(resolve => this.terminal.write('', resolve));
	}

	/** Resolves with the screen's text once it shows what is wanted. */
	async see(wanted: string | RegExp | ((text: string) => boolean)): Promise<string> {
		const isShown = (text: string): boolean =>
			typeof wanted === 'string'
				? text.includes(wanted)
				: typeof wanted === 'function'
					? wanted(text)
					: wanted.test(text);
		await this.flush();
		return new Promise((resolve, reject) => {
			const giveUp = setTimeout(() => reject(new Error(`Never saw ${String(wanted)} on:\n${this.text}`)), PATIENCE);
			const look = (): void => {
				if (this.terminal.modes.synchronizedOutputMode || !isShown(this.text)) return;
				clearTimeout(giveUp);
				this.#watchers.delete(look);
				resolve(this.text);
			};

			this.#watchers.add(look);
			look();
		});
	}
}

export const KEYS = {
	up: '\u001B[A',
	down: '\u001B[B',
	right: '\u001B[C',
	left: '\u001B[D',
	home: '\u001B[H',
	end: '\u001B[F',
	enter: '\r',
	tab: '\t',
	delete: '\u001B[3~',
	backspace: '\u007F',
	// The NUL is dropped, and spares the wait that tells Escape from the start of a sequence.
	escape: '\u001B\0',
} as const;

/** A press and release of the left button. Columns and rows count from 0. */
export function clicked(column: number, row: number): string {
	const place = `${column + 1};${row + 1}`;
	return `\u001B[<0;${place}M\u001B[<0;${place}m`;
}

export const WHEEL = {up: '\u001B[<64;1;1M', down: '\u001B[<65;1;1M'} as const;

export function pasted(text: string): string {
	return `\u001B[200~${text}\u001B[201~`;
}

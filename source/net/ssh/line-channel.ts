import {setImmediate as nextTurn, setTimeout as wait} from 'node:timers/promises';
import {Allowance} from '../../base/allowance.ts';
import {withoutControls} from '../../base/clean.ts';
import {graphemes, widthOf} from '../../base/width.ts';
import {readLines, type Channel} from '../../lines/session.ts';
import {LONGEST_COMMAND} from '../../lines/words.ts';
import {splitKeys, type Keystroke} from '../../terminal/device/keys.ts';
import {NET_LIMITS} from '../limits.ts';
import {Workload} from '../throttle.ts';
import type {Wire} from './wire.ts';

/** In code units. Only this much of a line is looked at to erase a character. */
const LONGEST_GRAPHEME = 16;

/** The echo and the erasing that a terminal does for a line mode, and that `ssh -t` turns off. */
class TypedLines {
	readonly #echo: (text: string) => void;
	#typed = '';

	constructor(echo: (text: string) => void) {
		this.#echo = echo;
	}

	/** Puts whole lines below a line that is half typed, and then shows that again. */
	around(lines: string): string {
		return this.#typed === '' ? lines : `\r\n${lines}${this.#typed}`;
	}

	/** Ctrl-C, or Ctrl-D on an empty line, is the word for quitting. */
	async *read(input: AsyncIterable<string>): AsyncGenerator<string, undefined> {
		let unfinished = '';
		for await (const chunk of input) {
			const {keys, rest} = splitKeys((unfinished + chunk).slice(0, LONGEST_COMMAND));
			unfinished = rest.length < LONGEST_COMMAND ? rest : '';
			let echo = '';
			for (const key of keys) {
				const line = this.#typed;
				if (key.name === 'ctrl-c' || (key.name === 'ctrl-d' && line === '')) {
					yield 'quit';
					return;
				}

				echo += this.#press(key);
				if (key.name !== 'enter') continue;
				this.#echo(echo);
				echo = '';
				yield line;
			}

			if (echo !== '') this.#echo(echo);
		}
	}

	/** Gives the key's echo. */
	#press({name, text}: Keystroke): string {
		if (name === 'backspace') return this.#erase(graphemes(this.#typed.slice(-LONGEST_GRAPHEME)).at(-1) ?? '');
		if (name === 'ctrl-u') return this.#erase(this.#typed);
		const added = withoutControls(text).slice(0, LONGEST_COMMAND - this.#typed.length);
		this.#typed = name === 'enter' ? '' : this.#typed + added;
		return name === 'enter' ? '\r\n' : added;
	}

	#erase(end: string): string {
		this.#typed = this.#typed.slice(0, this.#typed.length - end.length);
		return '\b \b'.repeat(widthOf(end));
	}
}

/** A line mode's two ends. Commands that come too fast wait their turn, and a guest who stops reading is dropped. */
export function lineChannel(wire: Wire, hasPty: boolean): Channel {
	const commands = new Allowance(NET_LIMITS.commands);
	const workload = new Workload();
	let waiting = 0;
	let allSent = Promise.resolve();
	let handedOverAt: number | undefined;

	const send = (text: string): void => {
		const bytes = Buffer.byteLength(text);
		waiting += bytes;
		if (waiting > NET_LIMITS.unread) return wire.drop();
		allSent = new Promise(resolve => {
			wire.write(text, () => {
				waiting -= bytes;
				resolve();
			});
		});
	};

	const typed = hasPty ? new TypedLines(send) : undefined;
	const lines = typed?.read(wire.input()) ?? readLines(wire.input(), LONGEST_COMMAND);
	return {
		async read() {
			// The next line is asked for as soon as the last has been obeyed.
			if (handedOverAt !== undefined) workload.charge(performance.now() - handedOverAt);
			const {value} = await lines.next();
			const rest = Math.max(commands.millisecondsUntil(), workload.rest);
			commands.spend(1);
			await (rest > 0 ? wait(rest, undefined, {ref: false}) : nextTurn());
			await allSent;
			handedOverAt = performance.now();
			return value;
		},
		write: line => send(typed?.around(wire.lines(line)) ?? wire.lines(line)),
	};
}

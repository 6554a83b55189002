import process from 'node:process';
import {spawn, type IPty} from '@lydell/node-pty';
import {cleanEnvironment} from '../lib/pty.ts';

const END_OF_FRAME = '\u001B[?2026l';

export type Reading = {readonly milliseconds: number; readonly bytes: number};

/** A Node program at 160×50 whose raw output is timed. No emulator stands between, since its own work would count too. */
export class Stopwatch {
	readonly child: IPty;
	readonly #exit: Promise<unknown>;
	#output = '';
	#since: number;
	#onData = (): void => {};

	constructor(args: readonly string[], env?: Record<string, string>) {
		const environment = cleanEnvironment(env);
		this.#since = performance.now();
		this.child = spawn(process.execPath, [...args], {cols: 160, rows: 50, env: environment});
		this.#exit = new Promise(resolve => this.child.onExit(resolve));
		this.child.onData(data => {
			this.#output += data;
			this.#onData();
		});
	}

	/** From the start, or the last key, to the end of a frame that holds the text. */
	async until(text: string): Promise<Reading> {
		return new Promise(resolve => {
			this.#onData = () => {
				const at = this.#output.indexOf(text);
				if (at === -1 || !this.#output.includes(END_OF_FRAME, at)) return;
				this.#onData = () => {};
				resolve({milliseconds: performance.now() - this.#since, bytes: Buffer.byteLength(this.#output)});
			};

			this.#onData();
		});
	}

	async press(key: string): Promise<Reading> {
		this.#output = '';
		this.#since = performance.now();
		this.child.write(key);
		return this.until('');
	}

	async stop(): Promise<void> {
		this.child.kill('SIGKILL');
		await this.#exit;
	}
}

export async function timeToShow(text: string, args: readonly string[], env?: Record<string, string>): Promise<number> {
	const watch = new Stopwatch(args, env);
	const {milliseconds} = await watch.until(text);
	await watch.stop();
	return milliseconds;
}

import process from 'node:process';
import {spawn, type IPty} from '@lydell/node-pty';
import {cleanEnvironment} from '../lib/pty.ts';

const END_OF_FRAME = '\u001B[?2026l';

export type Reading = {readonly milliseconds: number; readonly bytes: number};

/** Times a screen's raw output. No emulator stands between, since its own work would count too. */
export class FrameTimer {
	readonly #type: (key: string) => void;
	#output = '';
	#since = performance.now();
	#onData = (): void => {};

	constructor(type: (key: string) => void) {
		this.#type = type;
	}

	hear(data: string): void {
		this.#output += data;
		this.#onData();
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
		this.#type(key);
		return this.until('');
	}
}

/** A Node program in a pseudo-terminal, timed from its start. */
export class Stopwatch extends FrameTimer {
	readonly child: IPty;
	readonly #exit: Promise<unknown>;

	constructor(args: readonly string[], env?: Record<string, string>, size = {cols: 160, rows: 50}) {
		const environment = cleanEnvironment(env);
		super(key => this.child.write(key));
		this.child = spawn(process.execPath, [...args], {...size, env: environment});
		this.#exit = new Promise(resolve => this.child.onExit(resolve));
		this.child.onData(data => this.hear(data));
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

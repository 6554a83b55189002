import os from 'node:os';
import process from 'node:process';
import {hearsOnlyKeys} from './environment.ts';
import type {KeyLimits} from './keyboard.ts';
import {MOUSE_OFF, PASTE_END, PASTE_START} from './keys.ts';

/** Nobody presses so many different keys between two reads, and a key that is held down repeats only itself. */
const FEWEST_DIFFERENT_KEYS = 4;
/** A long paste comes in several reads, with less than this many milliseconds between them. */
const LONGEST_GAP = 30;
const TEXT = /^[\P{Cc}\r\n\t]+$/u;

/** Puts the marks round a paste where the terminal cannot, by telling it from typing, so that it is not taken for keys. */
export function markingPastes(onInput: (input: string) => void): (input: string) => void {
	let ending: NodeJS.Timeout | undefined;
	const end = (): void => {
		clearTimeout(ending);
		ending = undefined;
		onInput(PASTE_END);
	};

	return input => {
		const isText = TEXT.test(input);
		if (ending && !isText) end();
		if (ending) ending.refresh();
		else if (isText && new Set(input).size >= FEWEST_DIFFERENT_KEYS) {
			ending = setTimeout(end, LONGEST_GAP).unref();
			onInput(PASTE_START);
		}

		onInput(input);
	};
}

const farewells = new Set<() => Promise<void>>();

/** For brief work that a fatal signal must wait for, such as giving guests their terminals back. Gives the way to withdraw it. */
export function beforeDying(farewell: () => Promise<void>): () => void {
	farewells.add(farewell);
	return () => farewells.delete(farewell);
}

/** At once, if there are none. */
function afterFarewells(die: () => void): void {
	if (farewells.size === 0) die();
	else void Promise.allSettled([...farewells].map(farewell => farewell())).then(die);
}

/** What the host needs of a terminal. Tests supply their own. */
export type Device = {
	readonly size: () => {readonly width: number; readonly height: number};
	readonly write: (output: string) => void;
	/** Takes the terminal over. `onReset` is called when its size or its contents have changed, and `onRelease` just before a signal hands it back. */
	readonly open: (onInput: (input: string) => void, onReset: () => void, onRelease?: () => void) => void;
	readonly close: () => void;
	readonly keyLimits?: KeyLimits;
	/** If so the mouse is left to the terminal, which can then at least select text with it. */
	readonly isDeafToMouse?: boolean;
	/** Does what the shell would have done for the key, had raw mode not hidden it. */
	readonly raise: (signal: 'SIGINT' | 'SIGTSTP') => void;
};

// The alternate screen, no cursor, no wrapping, so that a frame for a window that has just shrunk cannot scroll,
// and marks round a paste, so that it is never taken for keys.
export const ENTER = '\u001B[?1049h\u001B[?25l\u001B[?7l\u001B[?2004h';
export const LEAVE = `${MOUSE_OFF}\u001B[?2004l\u001B[?2026l\u001B[0m\u001B[?7h\u001B[?25h\u001B[?1049l`;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export function hasTerminal(): boolean {
	return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** The process's own terminal, which is put back as it was however the process ends, and then given the last words. */
export function processTerminal(lastWords: () => string | undefined): Device {
	const {stdin, stdout} = process;
	const stopListening: Array<() => void> = [];
	const isKeysOnly = hearsOnlyKeys();
	let isTaken = false;
	let beforeRelease: (() => void) | undefined;

	const listen = (emitter: NodeJS.EventEmitter, event: string, listener: (input: string) => void): void => {
		emitter.prependListener(event, listener);
		stopListening.push(() => emitter.off(event, listener));
	};

	const take = (): void => {
		// A shell may have changed the mode while we were stopped, and Node skips a change that it thinks is made.
		stdin.setRawMode(false).setRawMode(true);
		if (!isTaken) stdout.write(ENTER);
		isTaken = true;
	};

	const release = (words?: string): void => {
		if (!isTaken) return;
		try {
			beforeRelease?.();
			// The console of Windows passes a change of mouse mode on to the terminal only while input is raw.
			stdout.write(LEAVE);
			stdin.setRawMode(false);
			if (words !== undefined) stdout.write(`${words}\n`);
		} catch {
			// After a hang-up there is no terminal left to restore.
		}

		isTaken = false;
	};

	const close = (): void => {
		release(lastWords());
		for (const stop of stopListening.splice(0)) stop();
		stdin.pause();
	};

	// Raised again, and not turned into an exit: exiting after a real hang-up aborts Node.
	const dieOf = (signal: NodeJS.Signals): void => {
		close();
		// Ink would end the process at once, if nobody else were listening.
		process.on(signal, () => {});
		afterFarewells(() => {
			// Windows cannot raise most signals, so it gets the status that a shell would report for one.
			if (process.platform === 'win32') process.exit(128 + (os.constants.signals[signal] ?? 1));
			process.removeAllListeners(signal);
			process.kill(process.pid, signal);
		});
	};

	let resume = take;
	const suspend = (): void => {
		if (process.platform === 'win32') return;
		release();
		// The whole process group stops, as it would for the key, so that `npm start` hands the shell back too.
		process.kill(0, 'SIGTSTP');
		// Reached on `fg`, or at once where there is no shell to stop for.
		resume();
	};

	return {
		size: () => ({width: stdout.columns || 80, height: stdout.rows || 24}),
		write(output) {
			if (isTaken) stdout.write(output);
		},
		open(onInput, onReset, onRelease) {
			beforeRelease = onRelease;
			resume = () => {
				take();
				// The window may have been resized meanwhile, and only the foreground job is told.
				process.kill(process.pid, 'SIGWINCH');
				onReset();
			};

			for (const signal of FATAL_SIGNALS) listen(process, signal, () => dieOf(signal));
			for (const stream of [stdin, stdout]) listen(stream, 'error', () => dieOf('SIGHUP'));
			listen(stdin, 'end', () => dieOf('SIGHUP'));
			listen(process, 'exit', close);
			listen(process, 'uncaughtExceptionMonitor', close);
			listen(process, 'SIGCONT', resume);
			listen(stdout, 'resize', onReset);
			take();
			listen(stdin.setEncoding('utf8'), 'data', isKeysOnly ? markingPastes(onInput) : onInput);
			stdin.resume();
		},
		close,
		isDeafToMouse: isKeysOnly,
		raise: signal => (signal === 'SIGINT' ? dieOf(signal) : suspend()),
	};
}

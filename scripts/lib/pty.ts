import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import {spawn, type IPty} from '@lydell/node-pty';
import {Emulator} from './emulator.ts';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/**
 * The folder that holds all of a run's temporary ones. The process that makes it removes it as it ends, and those that
 * it starts later find it in their environment, since a worker that is killed cannot clear up after itself.
 */
export function scratchFolder(): string {
	if (process.env.MONOPOLY_SCRATCH === undefined) {
		const root = fs.mkdtempSync(path.join(os.tmpdir(), 'monopoly-'));
		process.once('exit', () => fs.rmSync(root, {recursive: true, force: true}));
		process.env.MONOPOLY_SCRATCH = root;
	}

	return process.env.MONOPOLY_SCRATCH;
}

/** A new empty folder, which is removed when the run ends. */
export function temporaryFolder(): string {
	return fs.mkdtempSync(path.join(scratchFolder(), 'run-'));
}

/** The same on every machine, and never the user's own saves. */
export function cleanEnvironment(extra: Record<string, string> = {}): Record<string, string> {
	return {
		PATH: process.env.PATH ?? '',
		LANG: 'C.UTF-8',
		TERM: 'xterm-256color',
		MONOPOLY_HOME: temporaryFolder(),
		...extra,
	};
}

type Options = {
	readonly columns?: number;
	readonly rows?: number;
	readonly env?: Record<string, string>;
	readonly program?: readonly string[];
};

/** A program running in a real pseudo-terminal: by default, the built command. */
export class Session extends Emulator {
	readonly child: IPty;
	readonly ended: Promise<{exitCode: number; signal?: number}>;

	constructor(
		args: readonly string[],
		{columns = 80, rows = 24, env, program = [process.execPath, CLI]}: Options = {},
	) {
		super(columns, rows);
		this.child = spawn(program[0], [...program.slice(1), ...args], {cols: columns, rows, env: cleanEnvironment(env)});
		this.child.onData(output => this.write(output));
		this.ended = new Promise(resolve => this.child.onExit(resolve));
	}

	type(...keys: string[]): void {
		this.child.write(keys.join(''));
	}

	resize(columns: number, rows: number): void {
		this.terminal.resize(columns, rows);
		this.child.resize(columns, rows);
	}

	async stop(): Promise<void> {
		this.child.kill('SIGKILL');
		await this.ended;
	}
}

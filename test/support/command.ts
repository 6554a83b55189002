import {spawnSync} from 'node:child_process';
import {onTestFinished} from 'vitest';
import {cleanEnvironment, CLI, Session} from '../../scripts/lib/pty.ts';

export {KEYS} from '../../scripts/lib/emulator.ts';
export {temporaryFolder} from '../../scripts/lib/pty.ts';

function split(args: string | string[]): string[] {
	return typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
}

/** Runs the built command without a terminal. */
export function monopoly(args: string | string[], input = '', env: Record<string, string> = {}) {
	return spawnSync(process.execPath, [CLI, ...split(args)], {
		input,
		encoding: 'utf8',
		env: cleanEnvironment(env),
		maxBuffer: 2 ** 28,
	});
}

export function jsonLines(args: string, commands: string[] = [], env: Record<string, string> = {}) {
	const {stdout} = monopoly(`${args} --json`, commands.map(command => `${command}\n`).join(''), env);
	return stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}

/** Runs the built command in a pseudo-terminal, until the test ends. */
export function inTerminal(args: string | string[], options?: ConstructorParameters<typeof Session>[1]): Session {
	const session = new Session(split(args), options);
	onTestFinished(() => session.stop());
	return session;
}

import {spawn, type ChildProcessWithoutNullStreams} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {text} from 'node:stream/consumers';
import {cleanEnvironment, temporaryFolder} from '../lib/pty.ts';

export type Call = {readonly args: readonly string[]; readonly input: readonly string[]};

export type Outcome = {
	readonly status: number | null;
	readonly stdout: string;
	readonly stderr: string;
	/** What was added to the end of each file, or is in a new one. */
	readonly added: Readonly<Record<string, string>>;
	/** The files that were changed in any other way, or removed. */
	readonly spoilt: readonly string[];
};

export type Recording = Call & Outcome;

export function copyOf(folder: string): string {
	const copy = temporaryFolder();
	fs.cpSync(folder, copy, {recursive: true, preserveTimestamps: true});
	return copy;
}

function contentsOf(folder: string): Map<string, Buffer> {
	const names = fs.readdirSync(folder, {recursive: true, encoding: 'utf8'}).sort();
	const files = names.filter(name => fs.statSync(path.join(folder, name)).isFile());
	return new Map(files.map(name => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name))]));
}

/** The folder is both the working one and the user's own, so that every path can be relative. */
export function start(cli: string, folder: string, args: readonly string[]): ChildProcessWithoutNullStreams {
	return spawn(process.execPath, [cli, ...args], {cwd: folder, env: cleanEnvironment({MONOPOLY_HOME: '.'})});
}

/** Runs a build's command in a copy of the folder. */
export async function perform(cli: string, home: string, {args, input}: Call): Promise<Outcome> {
	const folder = copyOf(home);
	const child = start(cli, folder, args);
	// A command that is refused never reads its input.
	child.stdin.on('error', () => {}).end(input.map(line => `${line}\n`).join(''));
	const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
	const [before, after] = [contentsOf(home), contentsOf(folder)];
	const added = [...after]
		.map(([name, content]) => [name, content.subarray(before.get(name)?.length).toString()] as const)
		.filter(([, tail]) => tail !== '');
	const spoilt = [...before].filter(([name, content]) => !after.get(name)?.subarray(0, content.length).equals(content));
	const relative = (output: string): string => output.replaceAll(fs.realpathSync(folder), '.');
	return {
		status: child.exitCode,
		stdout: relative(stdout),
		stderr: relative(stderr),
		added: Object.fromEntries(added),
		spoilt: spoilt.map(([name]) => name),
	};
}

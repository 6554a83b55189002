import {spawn, type ChildProcessWithoutNullStreams} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import {text} from 'node:stream/consumers';
import {cleanEnvironment, Session} from '../lib/pty.ts';

/** A built command, and the folder that is both its working one and the user's own. */
export type Build = {readonly cli: string; readonly home: string};

/** Settings and drafts name boards by their full paths. In the fixtures this stands for the folder. */
export const HOME_MARK = '$MONOPOLY_HOME';

type Args = string | readonly string[];

export function start({cli, home}: Build, args: Args): ChildProcessWithoutNullStreams {
	const words = typeof args === 'string' ? args.split(' ') : args;
	return spawn(process.execPath, [cli, ...words], {cwd: home, env: cleanEnvironment({MONOPOLY_HOME: home})});
}

/** Gives the output of a command that must succeed. */
export async function run(build: Build, args: Args, input: readonly string[] = []): Promise<string> {
	const child = start(build, args);
	// A command that is refused never reads its input.
	child.stdin.on('error', () => {}).end(input.map(line => `${line}\n`).join(''));
	const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
	if (child.exitCode !== 0) throw new Error(`${String(args)}: ${stderr}`);
	return stdout;
}

export function inTerminal({cli, home}: Build, args: string): Session {
	return new Session(args.split(' '), {program: [process.execPath, cli], env: {MONOPOLY_HOME: home}});
}

/** One value, however it is laid out, or else one on each line. */
export function jsonIn(output: string): unknown[] {
	const texts = output.startsWith('{\n') ? [output] : output.split('\n').filter(Boolean);
	return texts.map(line => JSON.parse(line) as unknown);
}

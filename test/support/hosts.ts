import {spawn} from 'node:child_process';
import {once} from 'node:events';
import readline from 'node:readline';
import {onTestFailed, onTestFinished} from 'vitest';
import {cleanEnvironment, CLI} from '../../scripts/lib/pty.ts';
import type {Invitation} from '../../source/table/room/room-view.ts';

const ROUTINE_NOTE = /^note: (This game is saved as|.*'s own link is) .*\n/gm;

/** The built `monopoly host --json`, on the loopback address alone, until the test ends. */
export async function startHost(args: string, env: Record<string, string> = {}) {
	const port = args.includes('--port') || !args.startsWith('-') ? [] : ['--port', '0'];
	const words = ['host', ...args.split(' ').filter(Boolean), '--json', '--listen', '127.0.0.1', ...port];
	const child = spawn(process.execPath, [CLI, ...words], {env: cleanEnvironment(env)});
	const ended = once(child, 'exit');
	let errors = '';
	child.stderr.on('data', text => (errors += text));
	const stop = async (signal: NodeJS.Signals = 'SIGKILL') => {
		child.kill(signal);
		return ended;
	};

	onTestFailed(() => console.error(errors));
	onTestFinished(async () => {
		await stop();
	});
	const failed = ended.then(() => Promise.reject(new Error(errors)));
	const [line] = await Promise.race([once(readline.createInterface(child.stdout), 'line'), failed]);
	return {
		...(JSON.parse(line) as Invitation),
		child,
		stop,
		errors: () => errors,
		troubles: () => errors.replaceAll(ROUTINE_NOTE, ''),
	};
}

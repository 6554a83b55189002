import {spawn, spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, onTestFinished, test, vi} from 'vitest';
import {cleanEnvironment, CLI} from '../../scripts/lib/pty.ts';
import {inTerminal, temporaryFolder} from '../support/command.ts';
import {playWith} from '../support/programs.ts';

const PATIENTLY = {timeout: 30_000};

/** A program with a child, both deaf to polite signals and to the end of input. */
function stubborn(answers = '') {
	const file = path.join(temporaryFolder(), 'pids');
	const pids = () => vi.waitFor(() => /^(\d+) (\d+)\n/.exec(fs.readFileSync(file, 'utf8'))!.slice(1), PATIENTLY);
	// One that has ended is listed as a zombie until it is collected.
	const isRunning = (pid: string) =>
		/^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout);
	return {
		command: `trap '' HUP INT TERM; sleep 100 & echo $$ $! > ${file}; ${answers} wait`,
		running: async () => (await pids()).filter(isRunning).length,
	};
}

test.each([
	['--json', 'SIGINT'],
	['--plain', 'SIGTERM'],
	['--json', 'SIGKILL'],
	['simulate', 'SIGINT'],
	['simulate', 'SIGKILL'],
] as const)('nothing outlives %s after %s', async (mode, signal) => {
	const {command, running} = stubborn();
	const jobs = mode === 'simulate' ? ['--jobs', '1'] : [];
	const args = [
		CLI,
		mode,
		...jobs,
		'-b',
		'seattle',
		'-p',
		'bot:mine,bot',
		'--timeout',
		'99',
		'--program',
		`mine=${command}`,
	];
	const game = spawn(process.execPath, args, {env: cleanEnvironment()});
	onTestFinished(() => void game.kill('SIGKILL'));
	expect(await running()).toBe(2);
	game.kill(signal);
	await expect.poll(running, PATIENTLY).toBe(0);
	await expect.poll(() => game.exitCode ?? game.signalCode, PATIENTLY).not.toBeNull();
});

test.each([
	['the end of input', 'echo roll;'],
	['a forfeit', 'yes no;'],
])('nothing outlives %s', async (_, answers) => {
	const {command, running} = stubborn(answers);
	playWith(command, '-b seattle -p bot:mine,Ann --dice 2,2');
	expect(await running()).toBe(0);
});

test('the full screen hears keys while a program thinks, shows none of its stderr, and ends it on quitting', async () => {
	const {command, running} = stubborn('echo NOISE >&2;');
	const session = inTerminal([
		'-b',
		'seattle',
		'-p',
		'bot:mine,Ann',
		'--timeout',
		'99',
		'--program',
		`mine=${command}`,
	]);
	await session.see('The program plays');
	expect(await running()).toBe(2);
	session.type(' ');
	expect(await session.see('Paused')).not.toContain('NOISE');
	session.type('q');
	expect(await session.ended).toMatchObject({exitCode: 0});
	expect(await running()).toBe(0);
});

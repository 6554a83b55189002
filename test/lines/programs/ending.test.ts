import {spawn, spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {expect, onTestFinished, test, vi} from 'vitest';
import {cleanEnvironment, CLI} from '../../../scripts/lib/pty.ts';
import {inTerminal, temporaryFolder} from '../../support/command.ts';
import {PATIENTLY, playWith, program} from '../../support/programs.ts';

const isWindows = process.platform === 'win32';
const DEAF =
	"for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => {}); setTimeout(() => {}, 1e5);";

function isRunning(pid: string): boolean {
	if (isWindows) return spawnSync('tasklist', ['/fo', 'csv'], {encoding: 'utf8'}).stdout.includes(`.exe","${pid}"`);
	// One that has ended is listed as a zombie until it is collected.
	return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout);
}

/** A program with a child, both deaf to polite signals and to the end of input. It runs `opening` once both are. */
function stubborn(opening = '') {
	const file = path.join(temporaryFolder(), 'pids');
	const pids = () => vi.waitFor(() => /^(\d+) (\d+)\n/.exec(fs.readFileSync(file, 'utf8'))!.slice(1));
	const command = program(String.raw`${DEAF}
		const child = require('node:child_process').spawn(process.execPath, ['-e', "${DEAF} console.log()"]);
		child.stdout.once('data', () => {
			require('node:fs').writeFileSync(${JSON.stringify(file)}, process.pid + ' ' + child.pid + '\n');
			${opening};
		});`);
	return {command, running: async () => (await pids()).filter(isRunning).length};
}

// Windows has no signals to send, and no process groups to outlive one.
test.skipIf(isWindows).each([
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
		...PATIENTLY,
		'--program',
		`mine=${command}`,
	];
	const game = spawn(process.execPath, args, {env: cleanEnvironment()});
	onTestFinished(() => void game.kill('SIGKILL'));
	expect(await running()).toBe(2);
	game.kill(signal);
	await expect.poll(running).toBe(0);
	await expect.poll(() => game.exitCode ?? game.signalCode).not.toBeNull();
});

test.each([
	['the end of input', "console.log('roll')"],
	['a forfeit', String.raw`console.log('no\n'.repeat(9))`],
])('nothing outlives %s', async (_, opening) => {
	const {command, running} = stubborn(opening);
	playWith(command, '-b seattle -p bot:mine,Ann --dice 2,2');
	expect(await running()).toBe(0);
});

test('the full screen hears keys while a program thinks, shows none of its stderr, and ends it on quitting', async () => {
	const {command, running} = stubborn("console.error('NOISE')");
	const session = inTerminal(['-b', 'seattle', '-p', 'bot:mine,Ann', ...PATIENTLY, '--program', `mine=${command}`]);
	await session.see('mine plays');
	expect(await running()).toBe(2);
	session.type(' ');
	expect(await session.see('Paused')).not.toContain('NOISE');
	session.type('q');
	expect(await session.ended).toMatchObject({exitCode: 0});
	expect(await running()).toBe(0);
});

import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {CLI} from '../../../scripts/lib/pty.ts';
import {monopoly} from '../../support/command.ts';
import {node, PATIENTLY, playWith, scripted} from '../../support/programs.ts';

function simulate(command: string, args: string) {
	const [{seconds: _, ...report}] = playWith(command, `simulate --seed 1 -p bot:mine,bot:hard ${args}`);
	return report;
}

const SHORT = '-b seattle --rounds 3 --games 6';
const CLASSIC = '-b classic --rounds 40 --games 4 --jobs 1';

test('one process plays every game of a thread, from each seat in turn', () => {
	const {command, lines} = scripted();
	simulate(command, `${SHORT} --jobs 1`);
	expect(new Set(lines().map(({pid}) => pid)).size).toBe(1);
	expect(lines().flatMap(({prompt, you}) => (prompt.kind === 'over' ? you : []))).toEqual([1, 2, 1, 2, 1, 2]);
});

test('the figures depend neither on the jobs nor on whether a program leaves after each game', () => {
	const {command} = scripted();
	expect(simulate(`${command} leaves`, `${SHORT} --jobs 2`)).toEqual(simulate(command, `${SHORT} --jobs 1`));
});

test('forfeits are counted, and the first is explained', () => {
	expect(simulate('exit 4', SHORT).players).toMatchObject([
		{name: 'bot:mine', wins: 0, forfeits: 6},
		{wins: 6, forfeits: 0},
	]);
	const {stdout} = monopoly([
		'simulate',
		'-p',
		'bot:mine,bot',
		'--games',
		'2',
		...PATIENTLY,
		'--program',
		'mine=exit 4',
	]);
	expect(stdout).toContain('bot:mine forfeited 2 games. The first time: It ended with status 4.');
});

test.each([CLASSIC, ...['seattle', 'istanbul', 'fortune'].map(board => `-b ${board} --rounds 40 --games 4 --jobs 1`)])(
	'the JavaScript example plays without a forfeit: %s',
	args => {
		expect(simulate(node('examples/bot.mjs'), args).players[0].forfeits).toBe(0);
	},
);

const hasPython = spawnSync('python3', ['--version']).status === 0;
if (!hasPython) console.warn('python3 was not found, so examples/bot.py is not tested.');

test.skipIf(!hasPython)('the Python example plays the same games as the JavaScript one', () => {
	expect(simulate('python3 examples/bot.py', CLASSIC)).toEqual(simulate(node('examples/bot.mjs'), CLASSIC));
});

// Windows has no such limit to lower.
test.skipIf(process.platform === 'win32')(
	'a program for which the system has no more pipes forfeits, and the others play on',
	() => {
		const players = Array.from({length: 8}, () => 'bot:mine').join(',');
		// Each takes four descriptors, and Node keeps about twenty for itself.
		const command = `ulimit -n 48; exec ${node()} "$@"`;
		const flags = `simulate --json -b classic --rounds 2 --games 1 --jobs 1 -p ${players}`.split(' ');
		const {stdout, stderr} = spawnSync(
			'sh',
			['-c', command, 'sh', CLI, ...flags, ...PATIENTLY, '--program', `mine=${scripted().command}`],
			{encoding: 'utf8'},
		);
		expect(stderr).toBe('');
		expect(stdout).toContain('EMFILE');
	},
);

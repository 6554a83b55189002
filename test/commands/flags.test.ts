import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {text} from 'node:stream/consumers';
import {expect, test} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {cleanEnvironment, CLI} from '../../scripts/lib/pty.ts';
import {parseCall} from '../../source/commands/flags/parse.ts';
import {monopoly} from '../support/command.ts';
import {monopolyHere} from '../support/in-process.ts';

test.each([
	['--bord x', /no flag "--bord". Did you mean --board\? Its flags are --board,/],
	['-z', /no flag "-z"/],
	['dance', /no command "dance"/],
	['--board istambul', /Did you mean istanbul\?/],
	['--board', /--board needs a value/],
	['--rule cash=1 --rule', /--rule needs a value/],
	['--board= --plain', /--board needs a value/],
	['--plain -p --', /--players needs a value/],
	['--no-json', /no flag "--no-json"/],
	['--dry-run', /no flag "--dry-run"/],
	['boards --seed 1', /monopoly boards has no flag "--seed"/],
	['-b seattle --board istanbul', /given 2 times/],
	['-b seattle -b istanbul', /given 2 times/],
	['-b istanbul -p A,B,C', /Istanbul takes 2 players, not 3/],
	['-b seattle -p A', /2 to 6 players, not 1/],
	['-p A,,B', /cannot be empty/],
	['-p Al,al', /is taken/],
	['--seed 1.5', /--seed takes a whole number/],
	['--rounds 0', /from 1 to 1,000,000, not "0"/],
	['--rounds -3', /not "-3"/],
	['--dice 1,7', /faces from 1 to 6 with commas between, not "7"/],
	['--speed fsat', /normal, fast or instant.*Did you mean fast\?/],
	['--plain --json', /one of --plain and --json/],
	['', /needs a terminal. Use --plain/],
	['--speed \u001B[2J', /"\uFFFD\[2J"/],
])('monopoly %j is a wrong call', async (args, message) => {
	const {status, stdout, stderr} = await monopolyHere(args);
	expect({status, stdout}).toEqual({status: 2, stdout: ''});
	expect(stderr).toMatch(message);
	expect(stderr.trimEnd()).not.toContain('\n');
});

test.each([
	['-p', 'Ann bot', '--players "Ann,bot"'],
	['-b classic --json -p', 'Ann Bo', '--players "Ann,Bo"'],
	['--plain -p', 'Alexandra Bartholomew Cy', '--players "Alexandra,Bartholomew,Cy"'],
	['host --listen 127.0.0.1 --port 0 -p', 'Ann guest', '--players "Ann,guest"'],
	['simulate -p', 'bot:hard bot:greedy', '--players "bot:hard,bot:greedy"'],
	['simulate -p', 'hard greedy', '--players "hard,greedy"'],
	['--json --dice', '1 2', '--dice "1,2"'],
])('monopoly %s %j has lost its commas, and is shown them', async (args, list, hint) => {
	expect(await monopolyHere([...args.split(' '), list])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining(hint),
	});
});

test.each(['Mary Ann', 'Mr Bot', 'bot : hard', 'Ann bot,Mary Ann'])('%j has lost no commas', players => {
	expect(parseCall(['-p', players]).flags.players).toBe(players);
});

test.each([
	['-b=seattle -p Ann,Bo --seed=007', {flags: {board: 'seattle', players: 'Ann,Bo', seed: '007', rule: []}}],
	['--rule cash=1 --rule=salary=2 --json --json', {flags: {rule: ['cash=1', 'salary=2'], json: true}}],
	['--ascii show --rounds 5 1e3', {operand: '1e3', flags: {ascii: true, rounds: '5'}}],
	['show -- --odd-name', {operand: '--odd-name'}],
	['show -h', {flags: {help: true}}],
])('monopoly %j is understood', (args, call) => {
	expect(parseCall(args.split(' '))).toMatchObject(call);
});

test('the built command ends a wrong call with status 2 and one line', () => {
	expect(monopoly('dance')).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/^monopoly: .*"dance".*\n$/),
	});
});

test('--help and --version print and succeed', () => {
	expect(monopoly('--help')).toMatchObject({status: 0, stdout: expect.stringContaining('-b, --board BOARD')});
	expect(monopoly('--version')).toMatchObject({status: 0, stdout: `${manifest.version}\n`});
});

test('a closed pipe ends it quietly', async () => {
	const child = spawn(process.execPath, [CLI, '--json'], {env: cleanEnvironment()});
	await once(child.stdout, 'data');
	child.stdout.destroy();
	child.stdin.write('roll\n');
	expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

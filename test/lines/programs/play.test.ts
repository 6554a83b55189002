import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {inTerminal, jsonLines, KEYS, monopoly, temporaryFolder} from '../../support/command.ts';
import {monopolyHere} from '../../support/in-process.ts';
import {PATIENTLY, playWith, program, repeating, scripted} from '../../support/programs.ts';

const answering = (answer: string) =>
	program(`require('node:readline').createInterface(process.stdin).on('line', () => console.log('${answer}'))`);
/** The command has to start within the limit of a slow program, and Node may not. */
const atOnce = (line: string) => (process.platform === 'win32' ? repeating(`${line}\n`) : `yes '${line}'`);
const forfeitIn = line => line.events.find(({kind}) => kind === 'forfeited');

test('a program reads its own prompts and the end, the line modes wait for it, and undo steps over it', () => {
	const {command, lines} = scripted();
	const told = playWith(command, '-b seattle -p Ann,bot:mine --seed 1 --dice 2,2,1,2', 'roll\nundo\nstop\n');
	expect(told.map(({prompt}) => `${prompt.kind} ${prompt.player}`)).toEqual(['roll 1', 'roll 1', 'roll 1', 'over 1']);
	expect(told[1].players[1]).toMatchObject({name: 'mine', program: 'mine', position: 3});
	expect(told[2].players).toEqual(told[0].players);
	expect(lines().map(({you, prompt}) => `${you} ${prompt.kind}`)).toEqual(['2 roll', '2 buy', '2 over']);
	expect(JSON.stringify(lines())).not.toMatch(/seed|drawn|fate/);
});

test('a program cannot run the table, and gets each error and another try', () => {
	const {command, lines} = scripted('stop', 'undo', 'seat 2 bot:easy', 'buy');
	const [line] = playWith(command, '-b seattle -p bot:mine,Ann --dice 2,2');
	expect(line.prompt).toEqual({kind: 'roll', player: 2});
	expect(
		lines()
			.slice(1)
			.map(({error}) => error),
	).toEqual(
		['cannot use stop', 'cannot use undo', 'cannot use seat', 'Roll first'].map(words =>
			expect.stringContaining(words),
		),
	);
});

test('a program can ask a price, and the bot takes it', () => {
	const args = '-b classic -p bot:normal,bot:mine,Ann --seed 1 --dice 1,2,4,6';
	const asking = scripted('ask 3', 'ask 3 give $5');
	playWith(asking.command, args);
	const [, {offer}, {offer: ofPerson}] = asking.lines();
	expect([offer, ofPerson]).toEqual([expect.stringMatching(/^trade 1 give \$\d+ get 3$/), null]);
	expect(playWith(scripted(offer).command, args)[0].spaces[3].owner).toBe(2);
});

test.each([
	['dead', /status 3.*"no \[2Jdice"/, program(String.raw`console.error('no \x1B[2Jdice'); process.exitCode = 3`)],
	['dead', /"Error: oops"/, program("throw new Error('oops')")],
	['slow', /no answer in 2 seconds/, repeating('\0'.repeat(64))],
	['wrong', /5 wrong commands.*last wrote "dance"/, repeating('dance\n')],
	['slow', /read none of its input in 1 second/, atOnce('ask 2 give $1')],
	['endless', /20 offers/, answering('trade 2 get $900')],
	['endless', /2,000 commands/, answering('ask 2 give $1')],
])('a program forfeits as %s: %s', (fault, message, command) => {
	const [line] = playWith(command, `-b classic -p bot:mine,bot:greedy${fault === 'slow' ? ' --timeout 1' : ''}`);
	expect(forfeitIn(line)).toMatchObject({player: 1, fault, message: expect.stringMatching(message)});
	expect(line.prompt.winners).toEqual([2]);
});

test('the full screen keeps a forfeit in view while the game goes on, and says it again on leaving', async () => {
	const command = `mine=${program("console.log('roll'); console.log('buy'); console.error('Oops')")}`;
	const session = inTerminal([
		'-b',
		'classic',
		'-p',
		'bot:mine,Ann,Bo',
		'--dice',
		'1,2',
		'--speed',
		'instant',
		...PATIENTLY,
		'--program',
		command,
	]);
	expect(await session.see('Drop out')).toContain('"Oops"');
	session.type('q');
	await session.see(/mine forfeited[^]*Saved/);
});

test('a game that ended in a forfeit opens again', () => {
	const save = path.join(temporaryFolder(), 'game');
	playWith('exit 1', `-b seattle -p bot:mine,Ann --save ${save}`);
	expect(monopoly(`replay ${save} --plain`).stdout).toContain('mine forfeited. It ended with status 1.');
	expect(jsonLines(`resume ${save}`)[0].prompt.winners).toEqual([2]);
});

test('a save holds only the name, and going on takes the flag or a bot', async () => {
	const save = path.join(temporaryFolder(), 'game');
	const {command} = scripted();
	playWith(command, `-b seattle -p Ann,bot:mine --dice 2,2,1,2 --save ${save}`);
	expect(fs.readFileSync(save, 'utf8')).not.toContain('scripted');
	expect(monopoly(`resume ${save} --json`)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('--program mine=COMMAND'),
	});
	const {stdout, stderr} = monopoly(['resume', save, '--plain', '--program', `mine=${command}`]);
	expect(stdout + stderr).toMatch(/To go on: .* --plain --program mine=COMMAND/);
	expect(playWith(command, `resume ${save}`, 'roll\nundo\n')[1].players[1].position).toBe(3);

	const session = inTerminal(`resume ${save}`);
	await session.see('rung 5');
	session.type(KEYS.enter);
	await session.see('Roll the dice');
	expect(fs.readFileSync(save, 'utf8')).toContain('{"name":"mine","bot":"5","voice":"walrus"}');
});

test.each([
	['--program mine', 'NAME=COMMAND'],
	['--program Hard=x', 'built-in bot'],
	['--program a,b=x', 'cannot name a program'],
	['--program a=x --program a=y', 'twice'],
	['--program a=x', 'needs --players'],
	['--program mine=x -p Ann,bot:mien', '--program gave mine'],
	['--timeout 3', 'no --program'],
])('%s is a wrong call', async (args, words) => {
	expect(await monopolyHere(`${args} --json`)).toMatchObject({status: 2, stderr: expect.stringContaining(words)});
});

test('the line in the docs is what a program reads', () => {
	const [, args, shown] = /monopoly (.*) --program.*\n```\n\n.*\n\n```json\n(.*)\n/.exec(
		fs.readFileSync('docs/programs.md', 'utf8'),
	)!;
	const {command, lines} = scripted();
	playWith(command, args.replaceAll('"', ''));
	const {pid: _, ...line} = lines()[1];
	expect(shown).toBe(JSON.stringify({...line, spaces: line.spaces.slice(0, 2)}));
});

import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {attempt, InputError} from '../../../source/base/errors.ts';
import {legalActions} from '../../../source/game/engine/index.ts';
import {QUERIES} from '../../../source/lines/queries.ts';
import {pastSteps} from '../../../source/table/match/record.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines, SaveWriter} from '../../../source/table/save/writer.ts';
import {narrate} from '../../../source/view/sentences/events.ts';
import {inTerminal, jsonLines, KEYS, monopoly, temporaryFolder} from '../../support/command.ts';
import {fileWith} from '../../support/files.ts';
import {istanbul, matchOn, run} from '../../support/games.ts';
import {monopolyHere} from '../../support/in-process.ts';
import {openApp, openGame} from '../../support/screen.tsx';

const sound = allLines(run(matchOn(istanbul, {dice: [1, 3, 1]}), 'roll,buy,build,pass,roll,pass,roll')).join('');
const withLine = (line: number, change: (text: string) => string) =>
	sound
		.split('\n')
		.with(line - 1, change(sound.split('\n')[line - 1]))
		.join('\n');

afterEach(() => {
	vi.restoreAllMocks();
});

test('after kill -9 every step that was shown is there, and the game resumes at once', async () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	const session = inTerminal('-b istanbul -p Cap,Car --dice 1 --speed instant', {env});
	await session.see('Roll the dice');
	session.type(KEYS.enter, KEYS.enter);
	await session.see('Build house 1');
	await session.stop();
	expect(jsonLines('resume', [], env)[0].prompt).toMatchObject({kind: 'build', space: 1});
});

test('a save cut off anywhere past its header opens at its last whole step', () => {
	const bytes = Buffer.from(sound);
	for (let length = bytes.indexOf('\n'); length < bytes.length; length += 13) {
		const {match, damage} = parseSave(bytes.subarray(0, length));
		const whole =
			bytes
				.subarray(0, length + 1)
				.toString()
				.split('\n').length - 2;
		expect([match.cursor, damage?.isTorn ?? true]).toEqual([Math.max(0, whole - 1), true]);
	}
});

test.each([
	['a torn last line says so', sound.slice(0, -20), /cut short/],
	['a missing last newline loses nothing', sound.slice(0, -1), /^$/],
	['a torn first step starts the game again', `${sound.split('\n')[0]}\n{"st`, /cut short/],
])('%s, and the save goes on cleanly', async (_, content, note) => {
	const file = fileWith('game.jsonl', content);
	expect((await monopolyHere(`resume ${file} --json`, 'stop\n')).stderr).toMatch(note);
	expect(parseSave(fs.readFileSync(file))).toMatchObject({damage: undefined, match: {isOver: true}});
});

describe('damage earlier in the file', () => {
	const damaged = withLine(5, text => text.slice(0, 30));

	test('is named by its line, and the game up to there is offered as a new file', () => {
		const file = fileWith('game.jsonl', damaged);
		const {status, stderr} = monopoly(`resume ${file} --json`);
		expect([status, stderr]).toEqual([2, expect.stringContaining('damaged at line 5')]);
		const [, offer] = /monopoly (resume .*)/.exec(stderr)!;
		expect(jsonLines(offer)[0].prompt).toMatchObject({kind: 'build'});
		expect(fs.readdirSync(path.dirname(file))).toEqual(['game-recovered.jsonl', 'game.jsonl']);
		expect(fs.readFileSync(file, 'utf8')).toBe(damaged);
	});

	test('gets the same offer on the start screen', async () => {
		const file = fileWith('saves/game.jsonl', damaged, process.env.MONOPOLY_HOME);
		const screen = await openApp();
		await screen.press(KEYS.enter);
		await screen.see('in a new file');
		await screen.press(KEYS.down, KEYS.enter);
		await screen.see('Build house 1');
		expect(fs.readFileSync(file, 'utf8')).toBe(damaged);
	});
});

test.each([
	['a newer version', sound.replace('"format":2', '"format":99'), 'newer version'],
	['no save', 'name,cost\n', 'not a saved game'],
	['an empty file', '', 'not a saved game'],
	['a missing line', withLine(4, () => ''), 'step 3, where step 2 is due'],
	['negative cash', sound.replace('[0,84000,', '[0,-5,'), 'line 4: cash: found -5'],
	['a space off the board', sound.replace('"position":[0,1,0]', '"position":[0,1,77]'), 'line 3: position: found 77'],
	[
		'an impossible prompt',
		sound.replace('"kind":"buy","player":1,"space":1', '"kind":"buy","player":1,"space":3'),
		'an offer is for the space just reached',
	],
	['a board that loops', sound.replace('"pay":1500', '"move":0'), 'loop for ever'],
])('%s gets status 2 and the reason, and is left as it is', async (_, content, reason) => {
	const file = fileWith('game.jsonl', content);
	expect(await monopolyHere(`resume ${file} --json`, 'roll\n')).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(reason),
	});
	expect(fs.readFileSync(file, 'utf8')).toBe(content);
});

describe('a save edited by hand', () => {
	test('keeps its text as text', () => {
		const file = fileWith(
			'game.jsonl',
			sound.replace('"Ann"', String.raw`"A\u001b]0;x\u0007"`).replace('Esenyurt', String.raw`E\u009b2J`),
		);
		const {stdout} = monopoly(`replay ${file} --plain`);
		expect(stdout).toContain('A]0;x bought E2J');
		expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
	});

	test('is refused or plays on, whichever number is changed', () => {
		const numbers = [...sound.matchAll(/-?\d+/g)];
		const edits = fc.array(
			fc.tuple(
				fc.noBias(fc.constantFrom(...numbers)),
				fc.constantFrom('0', '1', '2', '3', '-1', '19', '1e99', 'null', '"x"', '[]'),
			),
			{maxLength: 2},
		);
		fc.assert(
			fc.property(edits, changes => {
				const text = changes
					.toSorted(([a], [b]) => b.index - a.index)
					.reduce((so, [{index, 0: old}, value]) => so.slice(0, index) + value + so.slice(index + old.length), sound);
				const parsed = attempt(() => parseSave(Buffer.from(text)));
				if (parsed instanceof InputError) return;
				const {match} = parsed;
				for (let step = 0; step < 30 && !match.isOver; step++) match.act(legalActions(match)[0]);
				const said = [
					pastSteps(match).map(step => narrate(match, step)),
					[...QUERIES.values()].map(({answer}) => attempt(() => answer(Viewpoint.ofKeyboard(match), '', 1))),
				];
				expect(JSON.stringify(said)).not.toMatch(/undefined|NaN/);
			}),
			{numRuns: 500},
		);
	});
});

describe('when the save cannot be written', () => {
	test('a full disk shows a warning, and everything is saved once there is room', async () => {
		const match = matchOn(istanbul, {dice: [1]});
		const file = path.join(temporaryFolder(), 'game.jsonl');
		const save = new SaveWriter(match, file);
		const screen = await openGame(match, {save});
		const write = fs.writeSync;
		const full = vi.spyOn(fs, 'writeSync').mockImplementation(descriptor => {
			write(descriptor, Buffer.alloc(900, '{'), 0, 900, fs.fstatSync(descriptor).size);
			throw Object.assign(new Error('full'), {code: 'ENOSPC'});
		});
		expect(await screen.press(KEYS.enter, KEYS.enter)).toContain('Not saved: the disk is full');
		expect(await screen.press('q')).toContain('Leave without saving?');
		full.mockRestore();
		expect(await screen.press(KEYS.escape, KEYS.enter)).not.toContain('Not saved');
		expect(fs.readFileSync(file, 'utf8')).toBe(allLines(match).join(''));
	});

	test('a folder that cannot be written to is tried again at each step', () => {
		const blocker = fileWith('saves', '');
		const match = matchOn(istanbul, {dice: [1]});
		const save = new SaveWriter(match, path.join(blocker, 'game.jsonl'));
		run(match, 'roll');
		expect(save.error).toContain('in the way');
		fs.rmSync(blocker);
		run(match, 'buy');
		expect(save.error).toBeUndefined();
		expect(parseSave(fs.readFileSync(save.file)).match.state).toEqual(match.state);
	});

	test('the line modes say so too', () => {
		const file = path.join(fileWith('saves', ''), 'game.jsonl');
		expect(jsonLines(`--save ${file}`, ['roll'])[1].warning).toContain('Not saved');
		expect(monopoly(`--plain -b seattle -p A,B --save ${file}`).stdout).toContain('Not saved');
	});

	test('a file that was deleted is made again in full', () => {
		const match = matchOn(istanbul, {dice: [1]});
		const save = new SaveWriter(match, path.join(temporaryFolder(), 'game.jsonl'));
		run(match, 'roll');
		fs.rmSync(save.file);
		run(match, 'buy');
		expect(fs.readFileSync(save.file, 'utf8')).toBe(allLines(match).join(''));
	});
});

test('the same save cannot be opened twice, by any path', async () => {
	const file = path.join(temporaryFolder(), 'game.jsonl');
	await inTerminal(`-b istanbul -p Cap,Car --save ${file}`).see('Roll the dice');
	fs.symlinkSync(file, `${file}.link`);
	expect(monopoly(`resume ${file}.link --json`)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('already open'),
	});
	expect(monopoly(`replay ${file} --plain`).status).toBe(0);
});

test.each(['{', '[]', 'null', '{"board": 7, "seats": [null, {"name": 3}], "speed": "warp"}'])(
	'broken saves and the settings %s leave the rest working',
	async settings => {
		const home = process.env.MONOPOLY_HOME;
		fs.utimesSync(fileWith('saves/good.jsonl', sound, home), 1, 1);
		fileWith('saves/junk.jsonl', Buffer.from([0, 1, 10, 255]), home);
		fileWith('saves/folder/empty', '', home);
		fileWith('settings.json', settings, home);
		const screen = await openApp();
		expect(screen.text).toMatch(/❯ Continue +Istanbul/);
		expect(await screen.press(KEYS.end, KEYS.up, KEYS.enter)).toMatch(
			/junk.jsonl +unreadable[^]*Istanbul +Ann, Bo +round 2 +\d+ years ago/,
		);
	},
);

test.each(['\n', '{"step":\n'])('the latest game is still the one resumed when it ends in %j', tail => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	fs.utimesSync(fileWith('saves/old.jsonl', sound.replace('"Ann"', '"Old"'), env.MONOPOLY_HOME), 1, 1);
	fileWith('saves/new.jsonl', sound + tail, env.MONOPOLY_HOME);
	expect(jsonLines('resume', [], env)[0].players[0].name).toBe('Ann');
});

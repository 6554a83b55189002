import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {legalActions} from '../../../source/game/engine/index.ts';
import {refuseUndo} from '../../../source/table/match/record.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines, SaveWriter} from '../../../source/table/save/writer.ts';
import {boards, builtInBoards, houseRuledBoards} from '../../support/boards.ts';
import {inTerminal, jsonLines, KEYS, monopoly, temporaryFolder} from '../../support/command.ts';
import {example, fileWith} from '../../support/files.ts';
import {byAsked, matchOn, run} from '../../support/games.ts';

const fixture = (name: string) =>
	fileWith('game.jsonl', fs.readFileSync(`test/fixtures/releases/7968c2a/home/saves/${name}.jsonl`));
const position = ({prompt, players, spaces}) => ({prompt, players, spaces});

test('any game, with any undos, loads back whole and goes on as it would have', () => {
	const moves = fc.array(
		fc.oneof({arbitrary: fc.constant(0), weight: 6}, fc.nat(30), fc.constantFrom('undo', 'redo')),
		{minLength: 20, maxLength: 300, size: 'max'},
	);
	fc.assert(
		fc.property(fc.oneof(builtInBoards, houseRuledBoards, boards()), fc.nat(), moves, (board, seed, script) => {
			const match = matchOn(board, {seed, players: Math.min(3, board.rules.maxPlayers)});
			const writer = new SaveWriter(match, path.join(temporaryFolder(), 'game.jsonl'));
			for (const move of script) {
				const actions = legalActions(match);
				if (typeof move === 'number') match.act(actions[move % actions.length] ?? byAsked(match, {kind: 'roll'}));
				else if (!refuseUndo(match, move)) run(match, move);
			}

			writer.close();
			const {match: loaded, damage} = parseSave(fs.readFileSync(writer.file));
			expect([damage, loaded.board, loaded.cursor]).toEqual([undefined, board, match.cursor]);
			expect(loaded.steps).toEqual(match.steps);
			for (const game of [match, loaded])
				for (let step = 0; step < 20 && !game.isOver; step++) game.act(legalActions(game)[0]);
			expect(allLines(loaded)).toEqual(allLines(match));
		}),
		{numRuns: 60},
	);
});

test('a resumed game stands alone, gets the dice that it would have got, and goes on in the same file', () => {
	const board = fileWith('island.csv', example('starter.csv'));
	const file = path.join(temporaryFolder(), 'game.jsonl');
	const commands = Array(6).fill(['roll', 'pass']).flat();
	const whole = jsonLines(`-b ${board} --seed 3 --dice 1,2,3,4`, commands).at(-1);
	jsonLines(`-b ${board} --seed 3 --dice 1,2,3,4 --save ${file}`, commands.slice(0, 3));
	fs.rmSync(board);
	jsonLines(`resume ${file}`, commands.slice(3));
	expect(position(jsonLines(`resume ${file}`)[0])).toEqual(position(whole));
});

test('a new game never overwrites an old one', () => {
	const file = fileWith("it's mine", 'precious');
	expect(monopoly(['--json', '--save', file])).toMatchObject({
		status: 2,
		stderr: expect.stringMatching(/monopoly resume '.*it'\\''s mine'/),
	});
	const folder = temporaryFolder();
	monopoly(`--plain -b seattle -p A,B --save ${folder}/game.jsonl`, 'stop\nagain\n');
	expect(fs.readdirSync(folder)).toEqual(['game-2.jsonl', 'game.jsonl']);
});

test('the line modes save nothing unless told to', () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	jsonLines('', ['roll'], env);
	expect(fs.readdirSync(env.MONOPOLY_HOME)).toEqual([]);
	expect(monopoly('resume --json', '', env)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('no unfinished game'),
	});
});

test('quitting asks nothing and says how to go on, and the names, board and speed are remembered', async () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	const first = inTerminal('-b istanbul -p Ann,Bo --dice 1 --speed instant', {env});
	await first.see('Roll the dice');
	first.type(KEYS.enter, 'q');
	await first.see('To go on: monopoly resume');
	await first.ended;

	const second = inTerminal('resume', {env});
	await second.see('Buy Esenyurt?');
	second.type(KEYS.escape);
	await second.see('Settings');
	second.type(second.clickOn('Settings'));
	await second.see('Speed: instant');
	second.type(KEYS.escape, KEYS.end, KEYS.up, KEYS.enter, KEYS.end, KEYS.up, KEYS.enter);
	await second.see('❯ Continue');
	second.type('2');
	expect(await second.see('Who is playing?')).toMatch(/A +Ann[^]*B +Bo/);
	expect(JSON.parse(fs.readFileSync(path.join(env.MONOPOLY_HOME, 'settings.json'), 'utf8')).board).toBe('istanbul');
});

test('replay never changes the file, and works in lines too', async () => {
	const file = fixture('seattle-finished');
	const before = fs.readFileSync(file);
	const session = inTerminal(`replay ${file}`);
	await session.see('Step 0 of');
	session.type(KEYS.end, 'q');
	await session.ended;
	expect(monopoly(`replay ${file} --plain`).stdout).toMatch(/Round 1.\nAnn rolled[^]*wins![^]*Worst investment/);
	expect(jsonLines(`replay ${file}`).at(-1).prompt.kind).toBe('over');
	expect(fs.readFileSync(file)).toEqual(before);
});

describe('undo', () => {
	test('takes back one command at a time, and never buys a new roll', () => {
		const lines = jsonLines('-b istanbul --dice 1 --seed 8', [
			'roll',
			'pass',
			'roll',
			'undo',
			'undo',
			'buy',
			'pass',
			'roll',
			'redo',
		]);
		expect(position(lines[5])).toEqual(position(lines[1]));
		expect(lines[5].undone).toEqual(['pass']);
		expect(lines[8].events[0]).toEqual(lines[3].events[0]);
		expect(lines[9].error).toBe('There is nothing to redo.');
	});

	test('is the answer at the end, unless a house rule turns it off', () => {
		expect(jsonLines('', ['stop'])[1].actions).toEqual(['undo']);
		expect(jsonLines('--rule undo=false', ['stop', 'undo'])[2]).toMatchObject({
			actions: [],
			error: 'Undo is turned off in this game.',
		});
	});
});

import {expect, test} from 'vitest';
import {applyRules, readRuleFlag} from '../../source/board/overrides.ts';
import {houseRules} from '../../source/commands/boards.ts';
import {askRules} from '../../source/lines/interview.ts';
import {questionIn} from '../../source/lines/questions.ts';
import {AN_EVENING, ORIGINAL, presetsFor, SPEED_DIE, withPreset} from '../../source/table/lobby/presets.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {boardFields} from '../../source/view/editor/board-fields.ts';
import {briefLength, describeLength, estimateLength} from '../../source/view/sentences/lengths.ts';
import {houseRulesFor, stepRule} from '../../source/view/start/house-rules.ts';
import {monopoly} from '../support/command.ts';
import {readerOf} from '../support/game-pages.ts';
import {classic, istanbul, matchOn, run, seattle, withRules} from '../support/games.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {KEYS, openApp} from '../support/screen.tsx';

test('--minutes takes a fraction, and nothing that is no time', async () => {
	expect((await houseRules({minutes: '7.5'}))(classic).rules.minutes).toBe(7.5);
	for (const minutes of ['0', '-1', '1441', 'soon', '1e3'])
		await expect(houseRules({minutes})).rejects.toThrow('--minutes takes a number above 0');
	const field = boardFields(classic).find(({id}) => id === 'minutes')!;
	expect([field.value, field.write('0.5').rules.minutes]).toEqual(['none', 0.5]);
});

test('the simulator says that it keeps no time', () => {
	expect(monopoly('simulate --games 1 --jobs 1 --rule minutes=5').stderr).toContain('no clock');
});

test.each([
	['45 minutes', {rounds: 0, minutes: 45}],
	['12', {rounds: 12, minutes: 0}],
	['', {rounds: 9, minutes: 2.5}],
])('--plain takes the length %j', async (answer, limits) => {
	const channel = {read: async () => answer, write() {}};
	const board = withRules(istanbul, {rounds: 9, minutes: 2.5});
	expect((await askRules(channel, await loopbackLobby(), board)).rules).toMatchObject(limits);
});

test.each([classic, seattle, istanbul])('the length of $name is in rounds or in minutes', board => {
	const [length] = houseRulesFor(board);
	const typed = {...board.rules, minutes: 40};
	const shown = [1, -1].map(by => length.show(stepRule(length, typed, by as 1 | -1)));
	expect(shown).toEqual(['about 45 min', 'about 30 min']);
	expect(length.read!('25m', board.rules)).toContainEqual(['minutes', '25']);
});

test('every house rule is on one screen at 80x24, with its explanation', async () => {
	const screen = await openApp({plan: {board: withRules(classic, {ending: 'firstOut'})}});
	await screen.press(KEYS.enter, KEYS.enter, KEYS.enter, KEYS.up, KEYS.enter);
	const text = await screen.press(KEYS.down);
	for (const {label} of houseRulesFor(classic)) expect(text).toContain(label);
	expect(text).toContain('A number of rounds');
	expect(await screen.press('4', '5', 'm')).toContain('Length: 45m');
	expect(await screen.press(KEYS.enter)).toContain('about 45 min');
});

test('presets go by the rules, and the Speed Die brings its cash once', () => {
	expect(presetsFor({...seattle, name: 'Elsewhere'})).toEqual([ORIGINAL, AN_EVENING]);
	expect(presetsFor(istanbul)).toEqual([]);
	expect(presetsFor(withRules(classic, {dice: 1}))).not.toContain(SPEED_DIE);
	const once = withPreset(classic, SPEED_DIE, 2);
	const boards = [once, withPreset(once, SPEED_DIE, 2), withPreset(withRules(classic, {cash: 20_000}), SPEED_DIE, 2)];
	expect(boards.map(({rules}) => rules.cash)).toEqual([2500, 2500, 33_000]);
});

test('a length in minutes goes by how many are people, and by any time limit', () => {
	const usual = {short: 20, median: 30, long: 40, cutOff: 300, roundSeconds: {people: 90, bots: 10}};
	expect([1, 0.25].map(people => briefLength(estimateLength(usual, people, 0)))).toEqual(['~45 min', '~15 min']);
	expect(describeLength(estimateLength(usual, 1, 30))).toBe('There is time for about 20 rounds in 30 minutes.');
});

test('the jackpot starts with money, and starts again after a win', () => {
	const board = applyRules(classic, [readRuleFlag('potStart=500')]);
	const match = matchOn(board, {position: {2: 17}, dice: [1, 3, 1, 2]});
	expect(match.state.pot).toBe(500);
	expect(run(match, 'roll').state.pot).toBe(700);
	expect(run(match, 'roll').state).toMatchObject({pot: 500, cash: [0, 1300, 2200]});
});

test('a pot that nobody could win is refused', () => {
	expect(() => applyRules(classic, [{potStart: 500}])).toThrow('since jackpot is false');
	expect(() => applyRules(seattle, [readRuleFlag('potStart=500')])).toThrow('no space or card pays the jackpot');
});

test.each([
	[classic, {cash: {1: 20}, owner: {39: 1}, dice: [1, 2]}, 3],
	[istanbul, {cash: {1: 100}, owner: {19: 1}, dice: [1]}, 1],
])('buying with too little cash offers to raise it, as one decision', async (board, situation, space) => {
	const match = run(matchOn(board, situation), 'roll');
	expect(questionIn(Viewpoint.ofKeyboard(match))).toContain('To buy it, first raise $');
	const reader = await readerOf(match);
	expect(reader.labels).not.toContain('Raise it for me…');
	expect(reader.choose('Buy property').page.cursor).toBe('no');
	reader.choose('Raise it and buy');
	expect(match.state.owner[space]).toBe(1);
	expect(run(match, 'undo').cursor).toBe(1);
});

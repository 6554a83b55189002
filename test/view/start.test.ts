import fs from 'node:fs';
import {expect, onTestFinished, test, vi} from 'vitest';
import {InputError} from '../../source/base/errors.ts';
import type {Lobby} from '../../source/table/lobby/lobby.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {seenIn, type FieldValue, type Intent} from '../../source/view/pages/page.ts';
import type {Forms} from '../../source/view/start/forms.ts';
import {roomBoardForms, roomRulesForms, startForms} from '../../source/view/start/start.ts';
import {example, fileWith} from '../support/files.ts';
import {classic, istanbul, matchOn} from '../support/games.ts';
import {loopbackLobby} from '../support/lobby.ts';

function throughJson(value) {
	const copy = JSON.parse(JSON.stringify(value));
	expect(copy).toEqual(value);
	return copy;
}

/** A front end at the far end of a wire, which has nothing but JSON. */
async function visit(forms: Forms) {
	const view = () => throughJson(forms.view());
	const take = async (intent: Intent) => {
		await forms.take(throughJson(intent), seenIn(view()));
		return page();
	};

	const page = () => view().pages.at(-1);
	const set = (id: string, value: FieldValue) => take({kind: 'set', id, value});
	const choose = async (...ids: string[]) => {
		for (const id of ids) {
			// As a menu does.
			await take({kind: 'point', id});
			await take({kind: 'choose', id});
		}

		return page();
	};

	await forms.prepare();
	return {
		page,
		set,
		choose,
		point: (id: string) => take({kind: 'point', id}),
		back: () => take({kind: 'back'}),
		type: (text: string) => set('text', text).then(() => choose('submit')),
	};
}

async function start({flags = {}, plan = {}, changes = {}} = {}) {
	const lobby = {...(await loopbackLobby(flags)), ...changes};
	const exits = {
		onStart: vi.fn<Lobby['begin']>(lobby.begin),
		onResume: vi.fn<() => void>(),
		onReplay: vi.fn<() => void>(),
		onEdit() {},
		onQuit() {},
		onHost: () => Promise.reject(new InputError('The port is taken.')),
	};
	const forms = startForms(lobby, plan, exits);
	const played = () => {
		const [{name, rules}, seats] = exits.onStart.mock.lastCall!;
		return {name, rules, seats};
	};

	return {...(await visit(forms)), forms, exits, played};
}

const inHome = (name: string, content: string) => fileWith(name, content, process.env.MONOPOLY_HOME);
const remember = (settings: object) => inHome('settings.json', JSON.stringify(settings));
const idsOf = ({choices}) => choices.map(({id}) => id);
const TABLE = 'Name,Outlay,Toll\nElm,60,5\nOak,80,7\nAsh,100,9';

test('a game is set up from the first page to its start', async () => {
	const {page, point, choose, set, type, played} = await start();
	expect(page()).toMatchObject({cursor: 'play', panel: {preview: {seats: [{name: 'Hat'}, {name: 'Teapot'}]}}});
	expect((await point('classic')).panel.preview.board.name).toBe('Classic');
	expect((await choose('classic')).question.title).toBe('How many players?');
	await choose('3');
	await set('token', 1);
	await type('Ann');
	expect((await type('ann')).panel).toMatchObject({stop: 1, field: {problem: expect.stringContaining('is taken')}});
	await type('Bo');
	expect((await set('occupant', 1)).panel.seats[2]).toMatchObject({name: 'Teapot', occupant: 'rung 1'});
	expect(idsOf(await choose('submit'))).toEqual(['quick', 'book', 'speedDie', 'house']);
	await choose('house');
	expect((await set('rounds', -1)).choices).toContainEqual(
		expect.objectContaining({id: 'rounds', detail: 'about 90 min'}),
	);
	await point('cash');
	expect((await type('lots')).panel.field.problem).toContain('"lots"');
	await type('900');
	await choose('jackpot', 'start');
	expect(played()).toEqual({
		name: 'Classic',
		rules: {...classic.rules, minutes: 90, cash: 900, jackpot: true},
		seats: [{name: 'Ann', token: '♠'}, {name: 'Bo'}, {name: 'Teapot', bot: '1', voice: 'teapot'}],
	});
});

test('an answer to a form that has gone does nothing', async () => {
	const {forms, choose, page} = await start();
	const seen = seenIn(forms.view());
	await choose('classic');
	await forms.take({kind: 'back'}, seen);
	expect(page().question.title).toBe('How many players?');
	expect(forms.view()).toBe(forms.view());
});

test('a stop or a column that does not exist moves nothing', async () => {
	const names = await start({plan: {board: istanbul}});
	for (const value of [-1, 4, 0.5, 'x']) expect((await names.set('stop', value)).panel.stop).toBe(0);
	const table = await start();
	await table.choose('more', 'file');
	await table.type(fileWith('town.csv', TABLE));
	for (const value of [-1, 3, 0.5, 'x']) expect((await table.set('column', value)).panel.column).toBe(1);
});

test.each([
	['quick', {}, {ending: 'firstOut', rounds: 50, dealtDeeds: 7}],
	['book', {}, {ending: 'lastStanding', first: 'roll', creditBids: true}],
	['quick', {rounds: '9', rule: ['dealtDeeds=0']}, {ending: 'firstOut', rounds: 9, dealtDeeds: 0}],
])('Classic can be played by the preset %s under the flags %j', async (preset, flags, rules) => {
	const {choose, played} = await start({flags});
	await choose('classic', '2', 'submit', 'submit', preset);
	expect(played().rules).toMatchObject(rules);
});

test("a preset leaves the last game's house rules behind", async () => {
	const board = {...classic, rules: {...classic.rules, jackpot: true, rounds: 9}};
	const {choose, back, played} = await start({plan: {board}});
	await choose('2', 'submit', 'submit', 'house');
	expect((await back()).cursor).toBe('house');
	await choose('book');
	expect(played().rules).toEqual({...classic.rules, first: 'roll', creditBids: true});
});

test('a sheet is played again under the rules that it borrowed', async () => {
	const file = inHome('boards/a.csv', example('starter.csv'));
	const first = await start();
	await first.choose(file, 'seattle', '6', ...Array(6).fill('submit'), 'original');
	const again = await start();
	expect((await again.point('play')).panel.remarks[0].text).toContain("Seattle's rules:");
	await again.choose('play');
	expect(again.played()).toEqual(first.played());
});

test.each([
	['no house rules', undefined],
	['house rules that make no sense', {board: 'istanbul', rules: {rounds: -1, cash: {}, weather: 'fine'}}],
])('settings with %s play the board as it is written', async (_, houseRules) => {
	const seats = [
		{name: 'Ann', token: 'x'},
		{name: '', bot: 'hard'},
	];
	remember({format: 1, board: 'istanbul', seats, houseRules});
	const {choose, played} = await start();
	await choose('play');
	expect(played()).toEqual({
		name: 'Istanbul',
		rules: istanbul.rules,
		seats: [{name: 'Ann'}, {name: 'Bot 2', bot: 'hard'}],
	});
});

test('a table is explained column by column, and going back from its rules asks again', async () => {
	const {choose, type, back} = await start();
	await choose('more', 'file');
	expect(await type(fileWith('town.csv', TABLE))).toMatchObject({cursor: 'price', panel: {kind: 'columns', column: 1}});
	expect(await choose('price')).toMatchObject({cursor: 'rent', panel: {column: 2}});
	expect((await choose('rent')).cursor).toBe('read');
	expect((await choose('read')).question.title).toBe('Keep this board?');
	expect((await choose('once')).question.title).toBe('Which rules?');
	expect((await back()).question.title).toBe('What is column B?');
	expect((await back()).panel.field.value).toMatch(/town\.csv$/);
});

test('a board that has been kept is on the first menu, and cannot be kept twice', async () => {
	const {choose, type, back} = await start();
	await choose('more', 'file');
	await type(fileWith('town.csv', TABLE));
	expect((await choose('price', 'rent', 'read', 'keep')).question.title).toBe('It is kept');
	expect((await back()).question.title).toBe('Which file?');
	await back();
	expect(idsOf(await back())).toContainEqual(expect.stringMatching(/town\.yaml$/));
});

test('going back returns to the entry that was chosen', async () => {
	const {choose, back} = await start();
	for (const id of ['ladder', 'more', 'istanbul']) {
		await choose(id);
		expect((await back()).cursor).toBe(id);
	}
});

test('playing again a table that was not kept asks again', async () => {
	remember({board: fileWith('town.csv', TABLE)});
	const {choose} = await start();
	expect((await choose('play')).question.title).toBe('What is column B?');
});

test('a room that cannot be opened says why', async () => {
	const {choose} = await start();
	expect((await choose('friends')).question.warning).toBe('The room could not be opened.\nThe port is taken.');
});

test('a save is deleted after asking, brought back and resumed', async () => {
	const file = inHome('saves/game.jsonl', allLines(matchOn(istanbul)).join(''));
	const {choose, exits} = await start();
	expect((await choose('saves')).panel.rows[file]).toEqual({text: 'Ann, Bo', age: 'just now'});
	expect((await choose('delete')).choices[1]).toMatchObject({id: 'yes', isDeliberate: true});
	expect([(await choose('yes')).choices, fs.existsSync(file)]).toEqual([[], false]);
	await choose('restore', file);
	expect(exits.onResume).toHaveBeenCalledOnce();
});

test('only the saves near the cursor are read', async () => {
	const {saveFolder} = await loopbackLobby();
	const read = new Set<number>();
	const saves = Array.from({length: 500}, (_, at) => ({file: `${at}`, modified: 0, summary: () => void read.add(at)}));
	const {choose, point} = await start({
		changes: {saveFolder: {...saveFolder, list: () => saves, latestUnfinished: () => undefined}},
	});
	await choose('saves');
	expect(Object.keys((await point('499')).panel.rows)).toContain('460');
	expect(read.size).toBe(80);
});

test('a length is simulated only for a game that stays in view', async () => {
	const usualLength = vi.fn<Lobby['usualLength']>(async () => ({
		short: 9,
		median: 20,
		long: 30,
		cutOff: 99,
		roundSeconds: {people: 50, bots: 10},
	}));
	const {forms, point, page} = await start({changes: {usualLength}});
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const unsubscribe = forms.subscribe(() => {});
	await point('play');
	await point('quit');
	await vi.runAllTimersAsync();
	expect(usualLength).not.toHaveBeenCalled();
	await point('play');
	await vi.runAllTimersAsync();
	expect(page().panel.remarks.at(-1).text).toBe('It lasts about 20 rounds, mostly 9 to 30. Allow about 10 minutes.');
	unsubscribe();
	expect(usualLength.mock.lastCall![2].aborted).toBe(true);
});

test("a room's host chooses its board and rules on the same pages", async () => {
	const lobby = await loopbackLobby();
	let board = istanbul;
	const close = vi.fn<() => void>();
	const room = {game: () => ({board, seats: [{name: 'Ann'}, {name: 'Bo'}]}), change: next => (board = next), close};
	const boards = await visit(roomBoardForms(lobby, room));
	expect(boards.page().cursor).toBe('istanbul');
	await boards.choose('classic');
	expect([board.name, close.mock.calls.length]).toEqual(['Classic', 1]);

	const rules = await visit(roomRulesForms(lobby, room));
	expect(idsOf(await rules.choose('house'))).not.toContain('undo');
	await rules.choose('jackpot');
	expect([board.rules.jackpot, close.mock.calls.length]).toEqual([true, 1]);
	await rules.back();
	await rules.back();
	expect(close).toHaveBeenCalledTimes(2);
});

import fs from 'node:fs';
import {expect, test} from 'vitest';
import type {Lobby} from '../../../source/table/lobby/lobby.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines} from '../../../source/table/save/writer.ts';
import {inTerminal} from '../../support/command.ts';
import {example, fileWith} from '../../support/files.ts';
import {classic, istanbul, matchOn} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, openApp} from '../../support/screen.tsx';

const {down, left, right, enter, end, home} = KEYS;

async function start(flags = {}, plan = {}) {
	const lobby = await loopbackLobby({seed: '1', ...flags});
	return {lobby, screen: await openApp({lobby, plan})};
}

function played(lobby: Lobby) {
	const {board, seats} = lobby.current()!.viewpoint;
	return {name: board.name, rules: board.rules, seats};
}

const remember = (settings: object) => fileWith('settings.json', JSON.stringify(settings), process.env.MONOPOLY_HOME);

test('with nothing remembered, Enter plays a quick game of Classic against a bot', async () => {
	const {lobby, screen} = await start();
	expect(screen.text).toMatch(/❯ Play now[^]*Hat +T +Teapot rung 1[^]*Quick: \$1,500 and 7 deeds each/);
	await screen.press(enter);
	expect(played(lobby)).toMatchObject({
		name: 'Classic',
		rules: {ending: 'firstOut', dealtDeeds: 7},
		seats: [{name: 'Hat'}, {name: 'Teapot', bot: '1', voice: 'teapot'}],
	});
});

test('p plays the last board, seats, tokens and house rules again, under any flags', async () => {
	const first = await start();
	await first.screen.press('2', 'Ann\t\t', enter, right, 'Walrus', left, '\t', enter, down, right, home, enter);
	const game = played(first.lobby);
	expect(game).toMatchObject({rules: {rounds: 10}, seats: [{token: '♥'}, {voice: 'walrus', token: '♠'}]});

	const again = await start();
	expect(again.screen.chosen).toBe('Continue');
	expect(await again.screen.press(down)).toMatch(/♥ +Ann +♠ +Walrus rung 5[^]*House rules:[^]*10 rounds/);
	await again.screen.press(home, 'p');
	expect(played(again.lobby)).toEqual(game);

	const flagged = await start({rounds: '7'});
	await flagged.screen.press('p');
	expect(played(flagged.lobby).rules.rounds).toBe(7);
});

const QUICK_RULES = {ending: 'firstOut', rounds: 50, dealtDeeds: 7};
const FOX = {name: '', bot: 'normal', voice: 'fox'};

test.each([
	['one character leads to the ladder', [FOX], ['Teapot 1']],
	['a larger table stays', [FOX, {...FOX, voice: 'owl'}], ['Fox normal', 'Owl normal']],
	['a level from the flags stays', [{name: '', bot: 'hard'}], ['Bot 2 hard']],
])('in settings with rule levels, %s', async (_, bots, expected) => {
	remember({board: 'classic', seats: [{name: 'Ann'}, ...bots], houseRules: {rules: QUICK_RULES}});
	const {lobby, screen} = await start();
	await screen.press('p');
	const [person, ...rivals] = played(lobby).seats;
	expect([person.name, rivals.map(({name, bot}) => `${name} ${bot}`)]).toEqual(['Ann', expected]);
});

test('a broken rule in the settings does not reach a game on the ladder', async () => {
	const seats = [{name: ''}, {name: '', bot: '1'}];
	remember({board: 'classic', seats, houseRules: {rules: {...QUICK_RULES, undo: 'maybe'}}});
	const {lobby, screen} = await start();
	await screen.press('p');
	expect(played(lobby).rules.undo).toBe(true);
});

test('a remembered board that is gone says so, and starts nothing', async () => {
	const file = fileWith('town.txt', example('streets.txt'));
	remember({board: file, seats: [{name: 'Ann'}, {name: 'Bo'}]});
	fs.rmSync(file);
	const {lobby, screen} = await start();
	expect(await screen.press(down, 'p')).toMatch(/cannot be played again[^]*Choose a board to set up another/);
	expect(lobby.current()).toBeUndefined();
});

test('the built game simulates the length of each choice', async () => {
	const session = inTerminal('--board classic');
	await session.see('How many players?');
	session.type('4', enter, enter.repeat(4));
	const text = await session.see(now => now.match(/~\d+ min/g)?.length === 4);
	expect(text).toMatch(/Quick +~3\d min[^]*By the book +~5\d min[^]*about 2\d rounds/);
});

test('eight bots are eight characters, and a name leaves with its bot', async () => {
	const {screen} = await start({}, {board: classic});
	const text = await screen.press(end, enter, `${right}${enter}`.repeat(6), 'bot:8', enter, right);
	expect(text).toMatch(/Teapot[^]*Goose[^]*Magpie[^]*Parrot[^]*Walrus[^]*Robot[^]*Owl +rung 8[^]*Fox/);
	expect(await screen.press(left)).toMatch(/Robot 2 +‹ rung 6 ›/);
});

test('a save keeps tokens and voices, and refuses ones that cannot be', () => {
	const match = matchOn(istanbul);
	match.changeSeat(1, {token: '♥'});
	match.changeSeat(2, {bot: 'hard', token: '♠', voice: 'owl'});
	const save = allLines(match).join('');
	expect(parseSave(Buffer.from(save)).match.seats).toEqual(match.seats);
	expect(() => parseSave(Buffer.from(save.replace('♠', '♥')))).toThrow('same token');
	expect(() => parseSave(Buffer.from(save.replace('♠', 'xx')))).toThrow('token');
	expect(() => parseSave(Buffer.from(save.replace('"owl"', '"emu"')))).toThrow('voice');
});

import fs from 'node:fs';
import {expect, test} from 'vitest';
import {inTerminal, KEYS, monopoly} from '../support/command.ts';
import {ctrl, filesIn, homeFile, savedBoard} from '../support/editor.ts';
import {fileWith} from '../support/files.ts';
import {classic} from '../support/games.ts';

const {enter, down, up, right, left} = KEYS;

async function edit(...args: string[]) {
	const session = inTerminal(['edit', ...args], {env: {MONOPOLY_HOME: homeFile()}});
	await session.see('❯ Name');
	return session;
}

test.each(['kill -9', 'Ctrl-C', 'Ctrl-Q'])(
	'%s loses nothing, even with a problem and a name half typed',
	async cause => {
		const first = await edit();
		first.type('Mill Lane', enter, right.repeat(7), down, down, 'Rest', enter, up, up, left, 'Half typ');
		await first.see(/Half typ[^]*1 problem/);
		if (cause === 'kill -9') first.child.kill('SIGKILL');
		else first.type(ctrl(cause === 'Ctrl-C' ? 'c' : 'q'));
		await first.ended;
		expect(await savedBoard()).toMatchObject({jail: 10, spaces: {1: {name: 'Mill Lane'}}});

		const second = await edit();
		await second.see(/1 problem[^]*as you left it/);
		second.type(right.repeat(9), down, down, 'Jail', enter, ctrl('q'));
		expect(await second.ended).toMatchObject({exitCode: 0});
		await second.see('monopoly --board my-town');
		const board = await savedBoard();
		expect([1, 9, 10].map(space => board.spaces[space].name)).toEqual(['Mill Lane', 'Half typ', 'Jail']);
		expect(board.spaces[30].effects).toEqual([{kind: 'goToJail'}]);
		expect(board.cards).toEqual(classic.cards);
		expect([...filesIn('boards'), ...filesIn('drafts')]).toEqual(['my-town.yaml']);
	},
);

test('one key tests the board on other threads, while the keys go on working', async () => {
	const session = await edit('classic', '--rounds', '12');
	session.type(ctrl('t'), right.repeat(2));
	await session.see(/Baltic Avenue[^]*Testing/);
	expect(await session.see('3,000 games')).toMatch(/of 4 bots last about 12 rounds[^]*(Fair|Unfair)/);
});

test('a list opens on its model, and its own file is left alone', async () => {
	const list = fileWith('town.txt', 'Ash Row\nBirch Way\nCedar Close\nDale End\n');
	const session = await edit(list, '--like', 'classic');
	session.type('Alder Row', enter, ctrl('q'));
	await session.ended;
	const {spaces} = await savedBoard('town.yaml');
	expect([1, 3, 39].map(space => spaces[space].name)).toEqual(['Alder Row', 'Birch Way', 'Boardwalk']);
	expect(fs.readFileSync(list, 'utf8')).toContain('Ash Row');
});

test('without a terminal it says what to use instead', () => {
	expect(monopoly('edit')).toMatchObject({status: 2, stderr: expect.stringContaining('monopoly convert')});
});

test('a file whose short name opens another board is named in full', async () => {
	fileWith('boards/town.txt', 'Ash Row\nBirch Way\nCedar Close\n', homeFile());
	const session = await edit();
	session.type('Quay', enter, ctrl('s'), ctrl('u'), 'town', enter, ctrl('q'));
	expect(await session.see('To play it')).toContain('monopoly --board town.yaml');
});

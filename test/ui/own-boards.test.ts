import {expect, test} from 'vitest';
import {example, fileWith} from '../support/files.ts';
import {boardOf, matchOn, seattle} from '../support/games.ts';
import {KEYS, openApp, openGame} from '../support/screen.tsx';

const {up, down, right, left, enter, end, home} = KEYS;

test("the user's own boards are on the start screen, and a broken one says why in place", async () => {
	fileWith('boards/a.txt', example('streets.txt'), process.env.MONOPOLY_HOME);
	fileWith('boards/b.csv', example('starter.csv').replace('tax', 'txa'), process.env.MONOPOLY_HOME);
	const screen = await openApp();
	await screen.press(end, up, up, up, up);
	expect(await screen.see('line 4, column C')).toContain('❯ 7 b.csv');
	await screen.press(up);
	expect(await screen.see('Filled in')).toContain('Mill');
});

test('a sheet can be opened by its path, and given other rules, six players and more cash', async () => {
	const screen = await openApp();
	await screen.press(end, up, enter, 'missing.csv', enter);
	await screen.see('cannot be read');
	await screen.press('\u0015', `'${fileWith('my island.csv', example('starter.csv'))}'`, enter);
	await screen.see('Which rules?');
	const text = await screen.press(down, enter, end, enter, enter.repeat(6), down, down, down, right, home, enter);
	expect(text).toMatch(/my island([^]*\$150,000){6}[^]*Most cash wins/);
});

test('one key shows the odds as a heat map', async () => {
	const screen = await openGame(matchOn(seattle));
	expect(await screen.press('o')).toMatch(/4\.\d%\+\+/);
	expect(await screen.press('o')).not.toMatch(/\d%/);
});

test('a board too long for the screen scrolls to follow the focus', async () => {
	const spaces = Array.from({length: 500}, (_, index) => ({
		name: `Lot ${index}`,
		...(index > 0 && {price: 1, rent: 1}),
	}));
	const screen = await openGame(matchOn(boardOf({spaces})));
	expect(screen.text).toMatch(/Lot 0[^]*↓ \d+ more/);
	expect(await screen.press(left)).toMatch(/Lot 498[^]*↑ \d+ more/);
});

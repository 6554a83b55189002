import {expect, test} from 'vitest';
import {monopoly} from '../../support/command.ts';
import {example, fileWith} from '../../support/files.ts';
import {boardOf, matchOn, seattle} from '../../support/games.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

const {up, down, right, left, enter, escape, end, home} = KEYS;

test("the user's own boards are on the start screen, and a broken one says why in place", async () => {
	fileWith('boards/a.txt', example('streets.txt'), process.env.MONOPOLY_HOME);
	fileWith('boards/b.csv', example('starter.csv').replace('tax', 'txa'), process.env.MONOPOLY_HOME);
	const screen = await openApp();
	await screen.press(screen.clickOn('More boards'), end, up);
	expect(await screen.see('line 4, column C')).toContain('❯ 7 B');
	await screen.press(up);
	expect(await screen.see('Filled in')).toContain('Mill');
});

function ownBoard(name: string, text: string): void {
	fileWith(`boards/${name}`, text, process.env.MONOPOLY_HOME);
}

test('they go by their titles, and a town shows its own streets', async () => {
	const town = (title: string) => `format: 1\nname: ${title}\nlike: classic\nstreets: [Mill Lane, Gas Street]\n`;
	ownBoard('a.yaml', town('"St Ives: the bay" # Cornwall'));
	ownBoard('copy.yaml', town('Classic'));
	ownBoard('little-snoring.txt', example('town.txt'));
	const screen = await openApp();
	expect(screen.text).toContain('4 St Ives: the bay');
	expect(await screen.press(screen.clickOn('More boards'))).toMatch(
		/6 St Ives: the bay\s[^]*7 copy\.yaml[^]*8 Little snoring/,
	);
	await screen.press(down.repeat(2));
	await screen.see(/Mill Lane +Gas Street/);
	await screen.press('8');
	expect(await screen.see('Which rules?')).toContain('Little snoring');
});

test('the plain line mode lists them by their titles too, and takes those', () => {
	ownBoard('a.yaml', 'format: 1\nname: St Ives\nlike: classic\nstreets: [Mill Lane]\n');
	expect(monopoly('--plain -p Ann,Bo', 'st ives\n\n\n', {MONOPOLY_HOME: process.env.MONOPOLY_HOME!}).stdout).toMatch(
		/6, St Ives\.[^]*St Ives, with Ann and Bo/,
	);
});

test('with many towns and saves the menu stays whole, and keeps the last town', async () => {
	for (let town = 10; town < 40; town++)
		ownBoard(`town-${town}.yaml`, `format: 1\nlike: classic\nstreets: [Elm Row]\n`);
	const first = await openApp();
	expect(await first.press(down.repeat(7))).toMatch(/4 Town 10[^]*❯ +More boards…/);
	expect(first.text).toMatch(/Fortune, London, Town 11[^]*25 other/);
	await first.press(enter, end, up, enter);
	await first.see('How many');
	expect(await first.press(escape)).toContain('❯   Town 39');
	await first.press(enter);
	await first.see('How many');
	await first.press(enter.repeat(4));
	await first.see('Roll the dice');

	const {text} = await openApp();
	expect(text).toMatch(/❯ Continue[^]*4 Town 39[^]*More boards…[^]*Saved games…[^]*Quit/);
	expect(text).not.toMatch(/\.jsonl|saves/);
});

test('a sheet can be opened by its path, and given other rules, six players and more cash', async () => {
	const screen = await openApp();
	await screen.press(screen.clickOn('More boards'), end, enter, 'missing.csv', enter);
	await screen.see('cannot be read');
	await screen.press('\u0015', `'${fileWith('my island.csv', example('starter.csv'))}'`, enter);
	await screen.see('Which rules?');
	const text = await screen.press(
		down,
		enter,
		end,
		enter,
		enter.repeat(6),
		end,
		enter,
		down,
		down,
		down,
		right,
		home,
		enter,
	);
	expect(text).toMatch(/My island([^]*\$150,000){6}[^]*Most cash wins/);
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

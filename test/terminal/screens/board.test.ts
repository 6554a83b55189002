import {describe, expect, test} from 'vitest';
import {BUILT_IN} from '../../../source/board/built-in.ts';
import {tokenOf} from '../../../source/table/match/tokens.ts';
import {deedFigures} from '../../../source/view/sentences/spaces.ts';
import {boardOf, classic, istanbul, matchOn, run, seattle, withRules} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const SIZES = [
	[80, 24],
	[80, 45],
	[100, 26],
	[120, 30],
	[160, 50],
];
const hotels = {owner: {16: 2, 18: 2, 19: 2}, houses: {16: 5, 18: 5, 19: 5}};

test('one key switches between the ring and the grid, and the choice is remembered', async () => {
	const screen = await openGame(matchOn(classic));
	expect(screen.lines[0]).toMatch(/Go.*Jail$/);
	expect(await screen.press('v')).toContain('to the start');
	expect((await openGame(matchOn(classic))).text).toContain('to the start');
	expect(await screen.resize(160, 50)).toMatch(/Go .* Jail /);
});

test('an owned cell shows its rent, beside its price on a board without sets, and one key shows prices alone', async () => {
	const sets = await openGame(matchOn(classic, hotels));
	expect([sets.text, await sets.press('p')]).toEqual([
		expect.stringContaining('B $950'),
		expect.stringContaining('B $180'),
	]);
	const plain = await openGame(matchOn(seattle, {owner: {1: 2}}), {columns: 200, rows: 50});
	expect([plain.text, await plain.press('p')]).toEqual([
		expect.stringContaining('B $300 -$30'),
		expect.stringMatching(/B \$300 (?!-)/),
	]);
});

test("every deed's holder is one key away, and the panel lists the most dangerous rival first", async () => {
	const match = matchOn(classic, {
		players: 8,
		owner: {...hotels.owner, 16: 8, 18: 8, 19: 8, 1: 2, 6: 3, 11: 4},
		houses: hotels.houses,
	});
	const screen = await openGame(match);
	expect(await screen.press('w')).toMatch(/B Mediterranean[^]*H St. James.*■ \$950[^]*Water Works/);
	await screen.press(KEYS.escape);
	expect(/(\w+)'s properties/.exec(await screen.resize(160, 50))?.[1]).toBe('Hal');
});

describe.each(SIZES)('at %i×%i', (columns, rows) => {
	const games = [...BUILT_IN].flatMap(([name, board]) =>
		['roll', 'roll,pass'].map(commands => [name, commands, board] as const),
	);
	test.each(games)('the whole deed is in view in %s after %s', async (_, commands, original) => {
		const board = withRules(original, {auctions: true, dice: 1, cash: 1_000_000});
		const match = run(matchOn(board, {players: board.rules.maxPlayers, dice: [1]}), commands);
		const {text} = await openGame(match, {columns, rows});
		const missing = deedFigures(match, 1).filter(
			({label, short = label, value, wordings = [value]}) =>
				![label, short].some(form => wordings.some(words => text.replaceAll(/ +/g, ' ').includes(`${form} ${words}`))),
		);
		expect([match.state.prompt.kind, missing]).toEqual([commands === 'roll' ? 'buy' : 'auction', []]);
	});
});

test('a click on a cell shows its deed, and a click on a hint presses its key', async () => {
	const screen = await openGame(matchOn(classic));
	expect(await screen.press(screen.clickOn('Boardwalk'))).toMatch(/Dark blue · For sale[^]*\$2,000/);
	expect(await screen.press(screen.clickOn('help'))).toContain('Help 1 of 3');
});

test('set letters appear only where colour cannot tell the sets apart', async () => {
	const street = (name: string, group: string, color: string) => ({name, group, color, price: 10, rent: 1});
	const alike = boardOf({
		spaces: [{name: 'Go'}, street('One', 'x', 'red'), street('Two', 'y', 'red'), street('Six', 'z', 'blue')],
	});
	const letters = async (board, colors: 0 | 256) =>
		(await openGame(matchOn(board), {colors, columns: 160, rows: 50})).text.match(/(?<= )[a-j](?=[│┃])/g) ?? [];
	expect([await letters(classic, 256), await letters(alike, 256)]).toEqual([[], ['a', 'b']]);
	expect(await letters(classic, 0)).toHaveLength(28);
});

test.each([
	[['Ann', 'Bo'], 'AB'],
	[['Cap', 'Car', 'Rex'], 'CAR'],
	[['Bot 1', 'Bot 2', 'Éva', '東京'], '♠♥E♣'],
])('%j get the tokens %s', (names, tokens) => {
	const seats = names.map(name => ({name}));
	expect(seats.map((_, seat) => tokenOf({board: {tokens: []}, seats}, seat + 1)).join('')).toBe(tokens);
});

test('a large window has larger cells and dice', async () => {
	const screen = await openGame(run(matchOn(istanbul, {dice: [2]}), 'roll'), {columns: 160, rows: 50});
	expect(screen.lines.findLastIndex(row => row.includes('┘'))).toBeGreaterThan(45);
	expect(screen.text).toMatch(/╭─{14}╮/);
});

test('a rent is never rounded to make room for a token, and the dearest is named', async () => {
	const match = matchOn(classic, {owner: {37: 2, 39: 2}, houses: {37: 4, 39: 4}, position: {1: 39, 2: 39}});
	const {lines, text} = await openGame(match);
	expect([lines[4], text]).toEqual([
		expect.stringMatching(/^B ?\$1(,?700|\.7k)/),
		expect.stringContaining('Dearest: Boardwalk $1,700'),
	]);
});

test('a rent beside a price is never rounded either', async () => {
	const match = matchOn(istanbul, {owner: {7: 2}, houses: {7: 1}});
	const {text} = await openGame(match, {columns: 120, rows: 30});
	expect(text).toContain('-$5,500');
	expect(text).not.toContain('-$6k');
});

test('a small deed says which rent is for the full set', async () => {
	const screen = await openGame(matchOn(classic));
	expect(await screen.press(KEYS.left)).toMatch(/Rent +\$50, full set \$100/);
});

test.each([2, 4])('in a first round of %i players, the strip of sets says what it is', async players => {
	const {text} = await openGame(matchOn(withRules(classic, {rounds: 50}), {players}));
	expect(text).toMatch(/Owners of sets \(· for sale\).*\n.*\n.* ·· +··· /);
});

test("a railroad's brief card has its rents two to a line", async () => {
	const screen = await openGame(run(matchOn(classic, {players: 4, dice: [2, 3]}), 'roll,pass'));
	expect(screen.text).toMatch(/Own 1 +\$25 +Own 2 +\$50 [^]*Own 3 +\$100 +Own 4 +\$200/);
});

import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {clicked, WHEEL} from '../../../scripts/lib/emulator.ts';
import {fileWith} from '../../support/files.ts';
import {classic, istanbul, matchOn, run, seattle} from '../../support/games.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

const {down, enter, end, escape} = KEYS;
const ORANGE = {16: 1, 18: 1, 19: 1};
const allDeeds = (player: number) =>
	Object.fromEntries(classic.spaces.flatMap(({deed}, space) => (deed ? [[space, player]] : [])));

describe('a click', () => {
	test('runs a menu entry, and only explains a dimmed one', async () => {
		const match = matchOn(istanbul, {dice: [1]});
		const screen = await openGame(match);
		expect(await screen.press(screen.clickOn('Sell property'))).toContain('Ann has nothing to sell.');
		expect(await screen.press(screen.clickOn('Roll the dice'))).toContain('Buy Esenyurt?');
	});

	test('does nothing to a menu behind a dialog, or in a field', async () => {
		const match = run(matchOn(classic, {dice: [1, 2]}), 'roll,pass');
		const screen = await openGame(match);
		const before = await screen.press('12');
		expect(await screen.press(screen.clickOn('Drop out'), screen.clickOn('$12'), WHEEL.up, WHEEL.up, WHEEL.down)).toBe(
			before,
		);
	});

	test("during a person's own move only skips it", async () => {
		const match = matchOn(istanbul, {dice: [4]});
		const screen = await openGame(match, {speed: 'normal'});
		expect(await screen.press(screen.clickOn('Roll the dice').repeat(2))).toContain('Buy Arnavutköy?');
		expect(match.cursor).toBe(1);
	});

	test('presses the key of a hint', async () => {
		const screen = await openApp({plan: {board: seattle}});
		await screen.press(screen.clickOn('↓ choose'));
		expect(screen.chosen).toBe('3 players');
		expect(await screen.press(screen.clickOn('confirm'))).toContain('Who is playing?');
		const before = screen.text;
		expect(await screen.press(screen.clickOn('Type'))).toBe(before);
		expect(await screen.press(screen.clickOn('Esc back'))).toContain('How many players?');
	});

	test('steps a deed of the estate either way, without scrolling it from under the pointer', async () => {
		const match = matchOn(classic, {owner: allDeeds(1)});
		const screen = await openGame(match);
		await screen.press('m');
		const row = screen.lines.findIndex(text => /│ +St. Charles/.test(text));
		const under = (heading: string) =>
			clicked(screen.lines.find(text => text.includes(heading))!.indexOf(heading), row);
		expect(await screen.press(under('Spend').repeat(3))).toContain('Total -$300');
		expect(await screen.press(under('Raise'), under('Deed').repeat(3))).toContain('Total -$200');
		expect([match.cursor, screen.lines[row]]).toEqual([0, expect.stringMatching(/❯.*St. Charles/)]);
	});

	test('ticks either side of a trade, and makes the offer', async () => {
		const match = matchOn(classic, {owner: {...allDeeds(2), 39: 1}});
		const screen = await openGame(match);
		await screen.press('t');
		const tick = (name: string) => {
			const row = screen.lines.findIndex(text => text.includes('[ ]') && text.includes(name));
			return screen.press(clicked(screen.lines[row].indexOf(name), row));
		};

		await tick('Vermont');
		await tick('Oriental');
		await tick('Boardwalk');
		await screen.press(screen.clickOn('Make the offer'));
		expect(match.state.prompt).toMatchObject({trade: {give: {deeds: [39]}, get: {deeds: [8, 6]}}});
	});

	test('scrolls a long column of a trade to either end, and ticks nothing on the way', async () => {
		const match = matchOn(classic, {owner: allDeeds(2)});
		const screen = await openGame(match);
		await screen.press('t', KEYS.left);
		const scrollToEnd = async (arrow: string) => {
			const more = new RegExp(`${arrow} \\d+ more`);
			expect(screen.text).toMatch(more);
			for (let taps = 0; taps < 9 && more.test(screen.text); taps++)
				await screen.press(screen.clickOn(more.exec(screen.text)![0]));
			expect(screen.text).not.toMatch(more);
		};

		await scrollToEnd('↓');
		const row = screen.lines.findIndex(text => /\[ ] +Water/.test(text));
		await screen.press(clicked(screen.lines[row].lastIndexOf('$150'), row));
		await scrollToEnd('↑');
		await screen.press(screen.clickOn('Make the offer'));
		expect(match.state.prompt).toMatchObject({trade: {get: {deeds: [28]}}});
	});
});

describe('clicking in one place', () => {
	const owing = () =>
		run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1}, houses: {1: 2}, dice: [1]}), 'roll');
	const inDebt = () => run(matchOn(classic, {cash: {1: 90}, owner: ORANGE, dice: [1, 3]}), 'roll');
	const offered = () => run(matchOn(classic, {owner: ORANGE}), 'trade 2 give 16 get $50');

	test.each([
		['Sell it', owing, [enter, enter]],
		['Raise it', inDebt, [down, enter]],
		['Mortgage it', inDebt, [enter, enter]],
		['Resign', inDebt, [end, enter]],
		['Accept', offered, []],
		['End the game', inDebt, ['e']],
	])('never does "%s", which waits for Enter', async (label, open, keys) => {
		const match = open();
		const screen = await openGame(match);
		await screen.press(...keys);
		const row = screen.lines.findLastIndex(text => new RegExp(`  ${label}( {2}|$)`).test(text));
		expect(await screen.press(clicked(screen.lines[row].lastIndexOf(label), row).repeat(5))).toMatch(
			new RegExp(`❯ ${label} .*Enter`),
		);
		expect(match.cursor).toBe(1);
		await screen.press(enter);
		expect(match.cursor).toBeGreaterThan(1);
	});

	test('never deletes a save', async () => {
		const save = fs.readFileSync('test/fixtures/releases/7968c2a/home/saves/istanbul-in-debt.jsonl');
		const file = fileWith('saves/old.jsonl', save, process.env.MONOPOLY_HOME);
		const screen = await openApp();
		await screen.press(screen.clickOn('Saved games'));
		await screen.press(screen.clickOn('d delete'));
		await screen.press(screen.clickOn('Delete it').repeat(3));
		expect(fs.existsSync(file)).toBe(true);
		await screen.press(screen.clickOn('Enter confirm'));
		expect(fs.existsSync(file)).toBe(false);
	});
});

describe('the wheel', () => {
	test('moves a menu as far as its ends, in few bytes', async () => {
		const screen = await openGame(matchOn(istanbul));
		await screen.press(WHEEL.up);
		expect(screen.chosen).toBe('Roll the dice');
		const before = Buffer.byteLength(screen.output);
		await screen.press(WHEEL.down);
		expect(Buffer.byteLength(screen.output) - before).toBeLessThan(300);
		await screen.press(WHEEL.down.repeat(20));
		expect(screen.chosen).toBe('Sell property');
	});

	test('scrolls a dialog, and moves through a trade', async () => {
		const screen = await openGame(
			run(matchOn(classic, {owner: ORANGE}), 'mortgage 16,lift 16,'.repeat(9).slice(0, -1)),
		);
		expect(await screen.press('l', WHEEL.up)).toContain('↓ 3 more');
		await screen.press(escape, 't', WHEEL.down.repeat(9));
		expect(screen.chosen).toBe('Make the offer');
		await screen.press(WHEEL.up.repeat(9));
		expect(screen.chosen).toBe('Cash');
	});

	test('changes no seat', async () => {
		const screen = await openApp({plan: {board: seattle}});
		const before = await screen.press(enter);
		expect(await screen.press(WHEEL.down)).toBe(before);
	});
});

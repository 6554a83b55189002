import {describe, expect, test} from 'vitest';
import {classic, istanbul, matchOn, run, seattle, withRules} from '../../support/games.ts';
import {KEYS, openGame, openReplay, type TestScreen} from '../../support/screen.tsx';

const {down, left, enter, escape, home} = KEYS;
const ORANGE = {16: 1, 18: 1, 19: 1};
const buying = (board = classic) => run(matchOn(board, {owner: {1: 1}, dice: [1, 2]}), 'roll');
const inDebt = (board = classic) =>
	run(matchOn(board, {cash: {1: 90}, owner: ORANGE, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]}), 'roll');
const owing = () =>
	run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1}, houses: {1: 2}, dice: [1]}), 'roll');

/** The entries of the open menu, as the cursor goes once round it. */
async function entriesOf(screen: TestScreen): Promise<string[]> {
	const entries: string[] = [];
	for (await screen.press(home); !entries.includes(screen.chosen!); await screen.press(down))
		entries.push(screen.chosen!);
	return entries;
}

describe("a turn's menu", () => {
	test.each([
		['a roll in Classic', () => matchOn(classic), ['Roll the dice', 'Trade', 'Who owns what']],
		['a free deed', buying, ['Buy property', 'Pass, to auction', 'Build, mortgage', 'Trade', 'Who owns what']],
		['a debt', inDebt, ['Raise cash', 'Raise it for me…', 'Trade', 'Who owns what', 'Resign']],
		['Seattle', () => buying(seattle), ['Buy property', 'Pass', 'My account', 'My properties', 'Property deeds']],
	])('starts on its first entry, which is the decision, at %s', async (_, open, entries) => {
		const screen = await openGame(open());
		expect([screen.chosen, await entriesOf(screen)]).toEqual([entries[0], entries]);
	});

	test('shows the keys of its entries', async () => {
		expect((await openGame(buying())).text).toMatch(/Build, mortgage +m [^]*Trade +t [^]*Who owns what +w /);
	});

	test("keeps a dimmed entry's reason apart from its name", async () => {
		expect((await openGame(owing())).text).toMatch(/Roll the dice +\(debt\)/);
	});
});

test("the game menu fits Classic's hollow, and the arrows reach what it groups", async () => {
	const screen = await openGame(buying());
	expect(await screen.press(escape)).toMatch(/❯ Back to the game[^]* Quit +q/);
	const opened = async (label: string) => {
		await screen.press(screen.clickOn(label));
		const entries = await entriesOf(screen);
		await screen.press(escape);
		return entries.join();
	};

	expect(await opened('Look up…')).toBe('Who owns what,Property deeds,Accounts,Log,Chart and recap,Back');
	expect(await opened('End or leave…')).toBe('Play out the rest,End the game,Leave the game…,Start screen,Back');
	expect(await opened('Settings…')).toContain('People and bots');
	expect(await screen.press('u', escape)).toMatch(/Redo +r[^]* Quit +q/);
});

test.each([
	['a roll', () => matchOn(classic), 'h advice  % chances'],
	['a purchase', buying, 'h advice  u undo'],
	['an auction', () => run(buying(), 'pass'), 'h advice  0-9 bid'],
	['a debt', inDebt, 'h advice  m estate'],
	['the end', () => run(buying(), 'stop'), 'u undo  ←→ look'],
])("Classic's hints at %s have the keys that help there", async (_, open, keys) => {
	expect((await openGame(open())).text).toContain(`Enter choose  ${keys}  Esc menu  ? help`);
});

describe('h', () => {
	test('advises in the list of deeds to sell, which stays open', async () => {
		const screen = await openGame(owing());
		expect(await screen.press(enter, 'h')).toMatch(/❯ Tuzla[^]*Advice: sell [^]*h advice/);
	});

	test('advises over the estate until the next key, and the plan is kept', async () => {
		const screen = await openGame(inDebt());
		expect(await screen.press(enter, left, 'h')).toContain('Advice: sell');
		expect(await screen.press(down)).toContain('Total +$50');
		expect(screen.text).not.toContain('Advice:');
	});

	test('says why it has no advice', async () => {
		const unadvised = await openGame(inDebt(withRules(classic, {advice: false})));
		expect(await unadvised.press(enter, 'h')).toContain('are turned off');
		expect(await (await openReplay(buying())).press('h')).toContain('Advice is for your own decisions.');
		expect(await (await openGame(run(buying(), 'stop'))).press(enter, 'h')).toContain('The game is over.');
	});
});

test.each([
	['Classic', classic, /m t +Manage[^]*a hotel[^]*Mortgaged[^]*In jail/, /A -\$75/],
	['Istanbul', istanbul, /▲ +A house/, /estate|Trade|hotel|Mortgaged|In jail/],
	['Seattle', seattle, /A -\$75/, /estate|Trade|A house|Mortgaged|In jail|set's/],
])("%s's help has only its own keys and marks", async (_, board, present, absent) => {
	const screen = await openGame(matchOn(board));
	const help = (await screen.press('?')) + (await screen.press(left));
	expect(help).toMatch(present);
	expect(help).not.toMatch(absent);
});

import {expect, test} from 'vitest';
import {classic, matchOn, run} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const CASH = {1: 901, 2: 902, 3: 903, 4: 904, 5: 905, 6: 906, 7: 907, 8: 908};
const ORANGE = {16: 1, 18: 1, 19: 1};
const table = (players: number, more = {}) => {
	const cash = Object.fromEntries(Object.entries(CASH).slice(0, players));
	return matchOn(classic, {players, cash, owner: {...ORANGE, 37: 2}, ...more});
};

const missingCash = (text: string, players: number) =>
	Object.values(CASH)
		.slice(1, players)
		.filter(cash => !text.includes(`$${cash}`));

test.each([2, 8].flatMap(players => ['m', 't', 'l', 'w', 'c', '?'].map(key => [players, key] as const)))(
	"at 80×24 with %i players, the dialog of %s leaves everyone's cash in view",
	async (players, key) => {
		const screen = await openGame(table(players));
		const text = await screen.press(key, ...(key === 't' && players > 2 ? [KEYS.enter] : []));
		expect(text).toContain('╭─');
		expect(missingCash(text, players)).toEqual([]);
	},
);

test('a short plan for raising cash covers no cell and no cash', async () => {
	const owing = table(4, {cash: {1: 90, 2: 902, 3: 903, 4: 904}, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]});
	const screen = await openGame(run(owing, 'roll'));
	const text = await screen.press(KEYS.down, KEYS.enter);
	expect(text).toMatch(/^Penn Ave +│/m);
	expect(text).toContain('To raise the cash');
	expect(missingCash(text, 4)).toEqual([]);
});

test.each([2, 8])('an offer leaves the cash of %i players in view', async players => {
	const screen = await openGame(run(table(players), 'trade 2 give 16 18 19 $1 get 37'));
	const text = await screen.see('Accept');
	expect(missingCash(text, players)).toEqual([]);
});

test("a trade's cash box has its own hints", async () => {
	const screen = await openGame(table(2));
	const text = await screen.press('t', '5');
	expect(text).toContain('0-9 type');
	expect(text).not.toContain('o offer');
});

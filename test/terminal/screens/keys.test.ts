import {expect, test} from 'vitest';
import {boardOf, classic, matchOn, run, withRules} from '../../support/games.ts';
import {KEYS, openGame, pasted} from '../../support/screen.tsx';

const {enter, right} = KEYS;

test.each([
	['a turn', '', ''],
	['the estate', '', 'm'],
	['a trade', '', 't'],
	['an auction', 'roll,pass', ''],
])('in %s, a paste and an Alt key do nothing', async (_, commands, keys) => {
	const match = matchOn(classic, {dice: [1, 2], owner: {1: 1}});
	const screen = await openGame(commands ? run(match, commands) : match);
	const [before, {state}] = [await screen.press(keys), match];
	expect(await screen.press(pasted('1200\r\u001B[D\rq'), '\u001Bq\u001Bu\u001B\r')).toBe(before);
	expect([match.state, screen.isOpen]).toEqual([state, true]);
});

test('an amount that is pasted waits for Enter', async () => {
	const match = run(matchOn(classic, {dice: [1, 2]}), 'roll,pass');
	const screen = await openGame(match);
	await screen.press('１', pasted('20\n'));
	expect(match.state.prompt).toMatchObject({bid: 0});
	await screen.press(enter);
	expect(match.state.prompt).toMatchObject({bid: 120});
});

test.each(['T', 'е', 'τ', 'ｔ'])('%s opens a trade', async key => {
	const screen = await openGame(matchOn(classic));
	expect(await screen.press(key)).toContain('Make the offer');
});

test('a name with spacing vowel signs stays whole', async () => {
	const match = matchOn(classic);
	['प्रिया', 'น้ำฝน'].forEach((name, seat) => match.changeSeat(seat + 1, {name}));
	const {lines} = await openGame(match);
	expect(lines.filter(row => /(प्रिया|น้ำฝน) +\$1,500/.test(row))).toHaveLength(2);
});

test('deeds with long prices still have names that differ', async () => {
	const streets = ['Mill Road East', 'Mill Road West', 'Milton Road', 'Millers Row'];
	const spaces = [{name: 'Go'}, ...streets.map(name => ({name, price: 70_000_000, rent: 1, group: 'red', owner: 1}))];
	const screen = await openGame(matchOn(withRules(boardOf({spaces}), {trades: true})));
	const names = (await screen.press('t', right)).match(/\[ \].*?\$/g);
	expect(new Set(names).size).toBe(4);
});

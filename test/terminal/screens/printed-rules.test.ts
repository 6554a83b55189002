import {expect, test} from 'vitest';
import {classic, matchOn, run, withRules} from '../../support/games.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

const {down, left, right, enter, home} = KEYS;

test('a bidder who is short raises cash in the estate, and then bids', async () => {
	const board = withRules(classic, {creditBids: true});
	const match = run(matchOn(board, {players: 8, dice: [1, 2], cash: {2: 10}, owner: {5: 2}}), 'roll,pass,bid 20');
	const screen = await openGame(match);
	expect([screen.text, screen.chosen]).toEqual([expect.stringContaining('You can raise $100'), 'Raise cash']);
	expect(await screen.press(enter, left)).toContain('leaves $110 to bid with');
	await screen.press(enter);
	expect(screen.chosen).toBe('Bid $25');
	await screen.press(enter);
	expect(match.state.prompt).toMatchObject({kind: 'auction', bid: 25, leader: 2});
});

test('the start screen offers both rules', async () => {
	const screen = await openApp({plan: {board: classic}, rows: 40});
	expect(await screen.press(enter, enter, enter, KEYS.end, enter)).toMatch(
		/Who starts +‹ player 1 ›[^]*Auctions +‹ on ›/,
	);
	expect(await screen.press(down.repeat(7), KEYS.left)).toMatch(/Auctions +‹ on credit ›/);
	expect(await screen.press(home, down.repeat(4), right, home, enter)).toContain('rolled highest');
});

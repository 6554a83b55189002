import {expect, test} from 'vitest';
import {istanbul, matchOn, run, seattle, withRules} from '../../support/games.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

const {down, right, left, enter, escape} = KEYS;

function againstBots(board, situation) {
	const match = matchOn(board, situation);
	for (let player = 2; player <= match.seats.length; player++) match.changeSeat(player, {bot: 'greedy'});
	return match;
}

test('a bot can be seated on the start screen, and Seattle then suggests a round limit', async () => {
	const screen = await openApp({plan: {board: seattle}});
	expect(await screen.press(enter, enter, right, right)).toMatch(/Goose +‹ rung 2 ›/);
	expect(await screen.press(enter)).toMatch(/❯ An evening[^]*30/);
	expect(await screen.press(enter)).toMatch(/Round 1 of 30[^]*net worth wins/);
});

test('while a bot moves, the keys pause it, change the speed and skip to my turn', async () => {
	const match = run(matchOn(istanbul, {dice: [2, 1]}), 'roll');
	match.changeSeat(2, {bot: 'greedy'});
	const screen = await openGame(match, {speed: 'normal'});
	expect(await screen.press(' ', 's')).toMatch(/Paused[^]*Speed: fast/);
	expect(screen.text).not.toContain('Roll the dice');
	await screen.press('n');
	expect(await screen.see("Ann's turn")).toMatch(/★ Bo builds 3 houses on Esenyurt/);
	expect(await screen.press('u')).toContain("Took back Ann's roll of 2, and the 5 moves after it.");
});

test('a bot can take over a seat and hand it back', async () => {
	const match = matchOn(istanbul, {dice: [2, 2, 3]});
	const screen = await openGame(match);
	await screen.press('b', right, escape);
	await screen.see("Bo's turn");
	await screen.press('b', left, escape, enter);
	await screen.see("Ann's turn");
	expect([match.seats, screen.chosen]).toEqual([[{name: 'Ann'}, {name: 'Bo'}], 'Roll the dice']);
});

test('when the last person is out, they can watch, skip to the result or undo', async () => {
	const screen = await openGame(
		againstBots(withRules(istanbul, {maxPlayers: 3}), {players: 3, cash: {1: 0}, dice: [2]}),
	);
	expect(await screen.press(enter)).toMatch(/Only bots are left[^]*Watch the bots[^]*Skip to the result[^]*Undo/);
	expect(await screen.press('u')).toContain("Ann's turn");
	await screen.press(enter, down, enter);
	await screen.see('Standings');
});

test('the buying prompt shows the risk, and h gives advice', async () => {
	const screen = await openGame(matchOn(istanbul, {cash: {1: 17_000}, dice: [1]}));
	expect(await screen.press(enter, 'h')).toMatch(/Risk next roll 17%[^]*Advice: (pass|buy)/);
});

test("a turn opens with what the others' turns did to the player's cash", async () => {
	const screen = await openGame(run(matchOn(istanbul, {owner: {1: 1}, dice: [2, 1]}), 'roll,roll'));
	expect(screen.text).toContain("Others' turns +$800");
});

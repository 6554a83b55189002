import {describe, expect, test} from 'vitest';
import {moveBot} from '../../../source/table/match/bot-moves.ts';
import {canPlanDebt, planDebt} from '../../../source/table/match/debt-plan.ts';
import {planEvenBuilding} from '../../../source/table/match/plans.ts';
import {classic, fortune, istanbul, matchOn, run, withRules} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const {up, down, left, enter, end} = KEYS;
const ORANGE = {16: 1, 18: 1, 19: 1};
const each = (spaces: number[], value: number) => Object.fromEntries(spaces.map(space => [space, value]));

describe('several mortgaged deeds', () => {
	const DEEDS = [6, 8, 9, 11, 13, 14, 21, 23, 24];
	/** Ann goes bankrupt to Bo, who pays $72 of interest, and could lift them all for $720. */
	const inherited = (cash = 1500) =>
		run(
			matchOn(classic, {
				players: 3,
				cash: {1: 0, 2: cash},
				owner: {...each(DEEDS, 1), 3: 2},
				mortgaged: each(DEEDS, 1),
				dice: [1, 2],
			}),
			'roll,resign',
		);
	const lifted = match => DEEDS.filter(space => match.state.mortgaged[space] === 0);

	test.each([
		['kept', [enter], []],
		['lifted', [down, enter], DEEDS],
		['lifted in part', [down, down, down, enter, end, up, enter, down, enter], [8, 24]],
	])('are %s with one answer, which one undo takes back', async (_, keys, expected) => {
		const match = inherited();
		const {cursor} = match;
		const screen = await openGame(match);
		expect(screen.text).toMatch(/Keep all mortgaged[^]*Lift all +-\$720[^]*\[ \].*Illinois.*\$120/);
		await screen.press(...keys);
		expect([lifted(match), match.state.prompt]).toEqual([expected, {kind: 'roll', player: 2}]);
		await screen.press('u');
		expect(match.cursor).toBe(cursor);
	});

	test('cannot be lifted beyond the cash, and no answer spills into the next prompt', async () => {
		const match = inherited(200);
		const screen = await openGame(match);
		expect(await screen.press(down, enter)).toContain('you are $592 short');
		await screen.press(end, up, enter, down, enter);
		expect([lifted(match), match.state.prompt]).toEqual([[24], {kind: 'roll', player: 2}]);
		expect(screen.text).not.toContain('Roll first');
	});

	test('are asked about once after a trade too, and a single one as ever', async () => {
		const traded = (deeds: string) =>
			run(matchOn(classic, {owner: each(DEEDS, 2), mortgaged: each(DEEDS, 1)}), `trade 2 give $10 get ${deeds},accept`);
		expect((await openGame(traded('6 8'))).text).toMatch(/Lift all +-\$100[^]*m raise cash/);
		expect((await openGame(traded('6'))).chosen).toBe('Lift it now');
	});
});

describe('building all that one can', () => {
	test('is shown first, can be trimmed, and is one decision', async () => {
		const match = matchOn(classic, {cash: {1: 750}, owner: ORANGE});
		const screen = await openGame(match);
		expect(await screen.press(screen.clickOn('Build all I can'))).toContain('Total -$700, leaves $50');
		expect(match.cursor).toBe(0);
		await screen.press(left, enter);
		expect([16, 18, 19].map(space => match.state.houses[space])).toEqual([2, 2, 2]);
		await screen.press('u');
		expect(match.cursor).toBe(0);
	});

	test.each([
		['the room', {}, 9000, 25],
		["the bank's houses", {shortage: true, houses: 7}, 9000, 7],
		['all but the last coin, where that would be the end', {outAtZero: true}, 100, 1],
	])('stops at %s', (_, rules, cash, buildings) => {
		const match = matchOn(withRules(classic, rules), {cash: {1: cash}, owner: {...ORANGE, 1: 1, 3: 1}});
		expect(planEvenBuilding(match).actions).toHaveLength(buildings);
	});
});

describe('raising a debt', () => {
	const inDebt = () =>
		run(
			matchOn(classic, {cash: {1: 90}, owner: {...ORANGE, 1: 1}, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]}),
			'roll',
		);
	const owing = () =>
		run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1}, houses: {1: 2}, dice: [1]}), 'roll');

	test.each([
		[
			'Classic',
			inDebt,
			[down],
			/raise the cash.*\n.*Mediterranean.* Mortgage +\+\$30.*\n.* Sell 1 house +\+\$50[^]*Total +\+\$130/,
		],
		['Istanbul', owing, [enter, end, up], /Sell the deed +\+\$8,250/],
	])('in %s is shown first, survives a repeated Enter, and is one decision', async (_, open, keys, plan) => {
		const match = open();
		const screen = await openGame(match);
		expect(await screen.press(...keys, enter)).toMatch(plan);
		await screen.press(enter.repeat(10));
		expect(match.cursor).toBe(1);
		await screen.press(down, enter);
		expect(match.state.prompt.kind).not.toBe('debt');
		await screen.press('u');
		expect(match.cursor).toBe(1);
	});

	test('has one line even for a deed that loses everything', async () => {
		const owner = {1: 1, 3: 1, 37: 2, 39: 2};
		const houses = {1: 3, 3: 3, 37: 1, 39: 1};
		const match = matchOn(classic, {cash: {1: 0}, position: {1: 36}, owner, houses, dice: [1, 2]});
		const screen = await openGame(run(match, 'roll'));
		expect(await screen.press(down, enter)).toMatch(
			/Medit.* Sell 3 houses, mortgage +\+\$105.*\n.*Baltic.* Sell 3 houses, mortgage/,
		);
	});

	test("leaves Istanbul's turn menu as it is", async () => {
		expect((await openGame(owing())).text).not.toContain('Raise it for me');
	});

	test('gives up nothing that a later step makes needless', () => {
		const match = run(matchOn(classic, {cash: {1: 0}, owner: {1: 1, 39: 1}, dice: [1, 3]}), 'roll');
		expect(planDebt(match)?.actions).toEqual([{kind: 'mortgage', player: 1, space: 39}]);
	});

	test.each([classic, istanbul, fortune])('has a legal plan for every debt that can be paid in $name', board => {
		const refusals: unknown[] = [];
		for (let seed = 1; seed <= 4; seed++) {
			const match = matchOn(board, {players: Math.min(4, board.rules.maxPlayers), seed});
			match.seats.forEach((_, seat) => match.changeSeat(seat + 1, {bot: 'greedy'}));
			while (!match.isOver && match.state.round < 60) {
				if (canPlanDebt(match)) refusals.push(...planDebt(match)!.actions.map(action => match.act(action)));
				else moveBot(match);
			}
		}

		expect(new Set(refusals)).toEqual(new Set([undefined]));
	});

	test('by Enter on a deed asks about that deed, and goes on while more is owed', async () => {
		const match = inDebt();
		const screen = await openGame(match);
		expect(await screen.press(enter)).toMatch(/Deed +Set Built ← Raise +Undo → +Rent/);
		expect(await screen.press(enter.repeat(21))).toMatch(/Mortgage[^]*\$30\?[^]*Still to raise \$80[^]*❯ Go back/);
		expect(match.cursor).toBe(1);
		expect(await screen.press(down, enter)).toContain('Total $0, still to raise $80');
		expect(await screen.press(KEYS.home, enter)).toMatch(/Ann's estate[^]*mortgaged/);
	});
});

import {describe, expect, test} from 'vitest';
import {classic, fortune, matchOn, run, stacked} from '../../support/games.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape, end, home} = KEYS;
const ORANGE = {16: 1, 18: 1, 19: 1};
const open = (situation, commands = '') => {
	const match = matchOn(classic, {players: 8, ...situation});
	return commands ? run(match, commands) : match;
};

test('the board shows sets, hotels, mortgages, prisoners and visitors without colour', async () => {
	const match = open({
		owner: {1: 1, 3: 1, 5: 2},
		houses: {1: 4, 3: 5},
		mortgaged: {5: 1},
		position: {2: 10, 3: 10},
		jail: {2: 1},
	});
	const {lines} = await openGame(match, {colors: 0});
	expect(lines[1]).toMatch(/B mtg.*║ Bo ║/);
	expect(lines[2]).toMatch(/▲▲▲▲ a.*■.* Cy$/);
});

test('a drawn card is shown as a card', async () => {
	const screen = await openGame(matchOn(stacked(classic, /meter/), {dice: [3, 4]}));
	expect(await screen.press(enter)).toMatch(/│ +Chance +│[^]*│ +Your parking meter/);
});

test('the seven house rules are on the start screen', async () => {
	const screen = await openApp({plan: {board: classic}, rows: 40});
	expect(await screen.press(enter, enter, enter, end, enter)).toMatch(
		/Auctions[^]*Parking pot[^]*Double on Go[^]*Rent in jail[^]*House shortage[^]*Dealt deeds[^]*Ends with/,
	);
	expect(await screen.press(end, up, up, up, right, home, enter)).toContain('was dealt');
});

describe('the estate', () => {
	test('builds evenly with one key a house, keeps a total, and does nothing until Enter', async () => {
		const match = open({owner: {...ORANGE, 1: 1}});
		const screen = await openGame(match);
		expect(await screen.press('m', right.repeat(5), left)).toContain('Total -$400, leaves $1,100');
		expect(match.cursor).toBe(0);
		await screen.press(home, left, enter);
		expect([16, 18, 19].map(space => match.state.houses[space]).toSorted((a, b) => a - b)).toEqual([1, 1, 2]);
		expect([match.state.mortgaged[1], match.state.cash[1]]).toEqual([1, 1130]);
		await screen.press('u');
		expect(match.cursor).toBe(0);
	});

	test('says why a step is refused', async () => {
		expect(await (await openGame(open({owner: {1: 1}}))).press('m', right)).toMatch(/takes the whole/);
	});

	test('drops a warning at a key that does nothing, and at one that moves the cursor', async () => {
		const screen = await openGame(open({owner: {1: 1, 39: 1}}));
		expect(await screen.press('m', enter)).toContain('Nothing is planned yet');
		expect(await screen.press('t')).toContain('Building takes a whole set');
		expect(await screen.press(home, enter, down)).toMatch(/❯.*Boardwalk[^]*Building takes a whole set/);
	});

	test('raises cash in debt, and no more than it needs', async () => {
		const match = open({cash: {1: 90}, owner: ORANGE, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]}, 'roll');
		const screen = await openGame(match);
		expect(await screen.press(enter, left)).toContain('still to raise $60');
		expect(await screen.press(left.repeat(4))).toMatch(/pays the debt, and leaves \$40[^]*covered already/);
		expect(await screen.press(enter)).toContain("Bo's turn");
	});
});

describe('an auction', () => {
	const auction = () => open({position: {1: 36}, dice: [1, 2]}, 'roll,pass');

	test('is clear about whose bid it is, and takes quick raises and typed bids', async () => {
		const screen = await openGame(auction());
		expect(await screen.press(enter)).toMatch(/Bo to bid[^]*Ann bid \$20/);
		expect(await screen.press('9999', enter)).toContain('That takes $9,999, and Bo has');
		expect(await screen.press('\u0015', '123', enter)).toMatch(/Cy to bid[^]*Bo bid \$123/);
	});

	test('shows the size of a raise only once there is a bid', async () => {
		const screen = await openGame(auction());
		expect(screen.text).not.toMatch(/Bid \$20 +\+20/);
		expect(await screen.press(enter)).toMatch(/Bid \$40 +\+20/);
	});

	test('is left by dropping out, in the menu, the advice and the panel', async () => {
		const screen = await openGame(run(auction(), 'bid 1400'));
		expect(await screen.press('h')).toMatch(/❯ Drop out[^]*(Advice:|if you) drop out/);
		expect(await screen.press(enter)).toContain('Bo no bid ');
		expect(screen.text).not.toContain('pass');
	});

	test('can be left to a limit, which pays no more than it must', async () => {
		const match = run(auction(), 'bid 20,bid 40,pass,pass,pass,pass,pass,pass');
		const screen = await openGame(match);
		await screen.press(end, up, enter, '300', enter);
		await screen.see('Bo to bid');
		await screen.press('100', enter);
		await screen.see('Ann bid $120');
		expect(screen.chosen).toMatch(/^Bid \$140/);
		expect(await screen.press(home, enter)).toContain('Ann won Boardwalk for $120.');
	});
});

describe('a trade', () => {
	const situation = {owner: {16: 1, 18: 1, 19: 2, 37: 1, 39: 1}};

	test('has two columns, says what it completes and breaks, and can be countered', async () => {
		const match = open(situation);
		const screen = await openGame(match);
		const text = await screen.press('t', enter, down, enter, left, down, down, enter);
		expect(text).toMatch(/Ann gives +Bo gives[^]*Breaks Ann's dark blue set[^]*Completes Ann's orange set/);
		await screen.press(down, down, enter);
		expect([screen.chosen, screen.text]).toEqual(['Decline', expect.stringContaining('Ann offers a trade')]);
		await screen.press(down, down, enter, enter, up, enter, 'o', down, enter);
		expect([match.state.owner[19], match.state.owner[37], match.state.cash[2]]).toEqual([1, 2, 1520]);
	});

	test('has room for a large sum beside what its giver has', async () => {
		const screen = await openGame(open(situation));
		expect(await screen.press('t', enter, '1140', enter)).toContain('Cash $1,140 of $1,500');
	});

	test('can ask a bot what it would take, and mute the bots', async () => {
		const match = open(situation);
		match.changeSeat(2, {bot: 'normal'});
		const screen = await openGame(match);
		await screen.press('t', end, up, enter, home, enter, down, enter);
		expect(await screen.press('a')).toMatch(/Bo would take \$\d+ for New York/);
		await screen.press('o');
		await screen.see('Bo accepted');
		expect(match.seats[0].mutesBots).toBe(true);
	});
});

test('jail offers its ways out', async () => {
	const screen = await openGame(open({position: {1: 10}, jail: {1: 2}}));
	expect(screen.text).toMatch(/In jail, try 2 of 3[^]*Try for a double[^]*Pay the \$50 fine/);
	expect(await screen.press(down, enter)).toContain('❯ Roll the dice');
});

test('resigning is behind a confirmation', async () => {
	const match = open({});
	const screen = await openGame(match);
	expect(await screen.press(escape, end, up, enter, down, down, enter, enter)).toContain('Leave the game, Ann?');
	await screen.press(enter, enter, escape);
	expect(match.state.out[1]).toBe(0);
	expect(await screen.press(enter, down, down, enter)).toContain("Bo's turn");
});

test('a free house is placed from a list', async () => {
	const match = matchOn(stacked(fortune, /builder/), {owner: {1: 1, 4: 1}, dice: [3]});
	expect(await (await openGame(match)).press(enter, down, enter)).toContain('Ann built house 1 on Tuzla, free.');
});

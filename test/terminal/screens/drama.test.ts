import {describe, expect, test} from 'vitest';
import {isIdleEndOfTurn} from '../../../source/table/match/plans.ts';
import {bigLetters} from '../../../source/terminal/layout/lettering.ts';
import {momentsIn, SHOW_WORDS} from '../../../source/view/sentences/moments.ts';
import {asSeenBy} from '../../../source/view/sentences/news.ts';
import {classic, istanbul, matchOn, run, seattle, stacked, withRules, type Situation} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const {down, up, end, enter, escape} = KEYS;
const ORANGE = {16: 2, 18: 2, 19: 2};
const heavyRent = {position: {1: 16}, owner: ORANGE, houses: {16: 4, 18: 4, 19: 4}, dice: [1, 2]};
const four = {1: 4, 3: 4};

test.each<[string, Situation, string, string[]]>([
	['a heavy rent', heavyRent, 'roll', ['$800']],
	['a small rent', {...heavyRent, houses: {}}, 'roll', []],
	['a purchase', {dice: [1, 2]}, 'roll,buy', []],
	['a completed set', {owner: {1: 1}, dice: [1, 2]}, 'roll,buy', ['SET!']],
	['a house', {owner: {1: 1, 3: 1}}, 'build 1', []],
	['a hotel', {owner: {1: 1, 3: 1}, houses: four}, 'build 1', ['HOTEL']],
	['the second hotel of a set', {owner: {1: 1, 3: 1}, houses: four}, 'build 1,build 3', []],
	['jail', {position: {1: 27}, dice: [1, 2]}, 'roll', ['JAIL']],
	['a won auction', {dice: [1, 2]}, 'roll,pass,bid 5,pass', ['SOLD']],
	['a trade', {owner: {1: 1}}, 'trade 2 give 1,accept', ['DEAL']],
	['a trade that makes a set', {owner: {1: 1, 3: 2}}, 'trade 2 give 1,accept', ['SET!']],
	['the last bankruptcy', {...heavyRent, cash: {1: 5}}, 'roll', ['BUST', 'WIN!']],
])('%s has the shows %j', (_, situation, commands, words) => {
	const match = run(matchOn(classic, situation), commands);
	expect(momentsIn(match, match.cursor).flatMap(({word}) => word ?? [])).toEqual(words);
});

test('the big letters have a shape for every letter of every show', () => {
	const letters = SHOW_WORDS.flatMap(word => word.split(''));
	expect(letters.filter(letter => bigLetters(letter, 80, {}).flat().length === 0)).toEqual([]);
});

test('a rent in a currency of letters is shown as its figure', () => {
	const match = run(matchOn({...classic, currency: 'CHF'}, heavyRent), 'roll');
	expect(momentsIn(match, 1)).toMatchObject([{word: '800'}]);
});

test('on a board of gentle rents, the highest are still heavy', () => {
	const match = run(matchOn(seattle, {position: {1: 41}, owner: {44: 2}, dice: [1, 2]}), 'roll');
	expect(momentsIn(match, 1)).toMatchObject([{title: 'Ann pays Bo $100'}]);
});

test('a show can be skipped, and leaves its news and the change of cash behind', async () => {
	const screen = await openGame(matchOn(classic, heavyRent), {speed: 'fast'});
	await screen.press(enter);
	await screen.see(/┃ +Ann pays Bo \$800 +┃/);
	const text = await screen.press('x');
	expect(text).not.toContain('━');
	expect(text).toMatch(/Ann .*\$700 -800[^]*Bo .*\$2,300 \+800[^]*★ Ann pays Bo \$800/);
});

test("after skipping the bots' turns, their sets and houses are in the news", async () => {
	const match = matchOn(classic, {players: 3, position: {2: 16}, owner: {16: 2, 18: 2}, dice: [4, 6, 1, 2, 4, 6]});
	run(match, 'roll,end');
	for (const player of [2, 3]) match.changeSeat(player, {bot: 'normal'});
	const screen = await openGame(match, {speed: 'normal'});
	await screen.press('n');
	expect(await screen.see('❯ Roll the dice')).toMatch(
		/★ Bo completes the orange set[^]*★ Bo builds \d+ houses on orange/,
	);
});

describe("a turn's last prompt", () => {
	const visitingJail = (situation: Situation) => matchOn(classic, {owner: {1: 1}, dice: [4, 6], ...situation});

	test('is passed when there is nothing to do, and undone together with the roll', async () => {
		const match = visitingJail({});
		const screen = await openGame(match);
		expect(await screen.press(enter)).toContain("Bo's turn");
		await screen.press('u');
		expect(match.cursor).toBe(0);
	});

	test.each<[string, Situation, boolean]>([
		['a house can be built', {owner: {1: 1, 3: 1}}, false],
		['a house is out of reach', {owner: {1: 1, 3: 1}, cash: {1: 49}}, true],
		['a mortgage can well be lifted', {mortgaged: {1: 1}}, false],
		['lifting would take most of the cash', {mortgaged: {1: 1}, cash: {1: 40}}, true],
	])('when %s, is idle: %s', (_, situation, isIdle) => {
		expect(isIdleEndOfTurn(run(visitingJail(situation), 'roll'))).toBe(isIdle);
	});

	test('stays once business has been done at it', async () => {
		const screen = await openGame(visitingJail({owner: {1: 1, 3: 1}, cash: {1: 50}}));
		expect(await screen.press(enter, 'm', KEYS.right, enter)).toContain('❯ End my turn');
	});

	test('comes back with a setting, which is remembered', async () => {
		const first = await openGame(visitingJail({}));
		await first.press(escape);
		await first.press(first.clickOn('Settings'));
		await first.press(end, up, up, enter, down);
		expect(await (await openGame(visitingJail({}))).press(enter)).toContain('❯ End my turn');
	});
});

test('the standings have ranks, and equal scores share one', async () => {
	const {text} = await openGame(run(matchOn(seattle, {players: 3, cash: {1: 10}}), 'stop'));
	expect(text).toMatch(/1st B Bo[^]*1st C Cy[^]*3rd A Ann/);
});

describe('a change in cash', () => {
	test.each([
		['Seattle', seattle, /Ann +\$1,200 \$1,500[^]*Cash: Ann -\$300/],
		['Classic', classic, /Ann +\$1,440 \$1,500[^]*Cash: Ann -\$60/],
	])('never stands under the heading of net worth in %s', async (_, board, expected) => {
		const screen = await openGame(matchOn(withRules(board, {rounds: 30}), {dice: [1, 2]}));
		expect(await screen.press(enter, enter)).toMatch(expected);
	});

	test('is given for every player, by their token where names would not fit', async () => {
		const board = withRules(stacked(classic, /each player/), {rounds: 30});
		const screen = await openGame(matchOn(board, {players: 4, dice: [3, 4]}));
		expect(await screen.press(enter)).toMatch(/A -\$150 B \+\$50 C \+\$50[^]*D \+\$50/);
	});
});

describe('the ending', () => {
	const lost = () => run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2}, dice: [1]}), 'roll');

	test('says each thing once, and the whole log keeps it all', async () => {
		const screen = await openGame(lost());
		const times = ['Bo wins', 'Nobody else', 'Ann is bankrupt'].map(words => screen.text.split(words).length - 1);
		expect([times, screen.text]).toEqual([[1, 1, 1], expect.stringContaining('Well played, Bo')]);
		expect(await screen.press('l')).toContain('Bo wins! Nobody else');
	});

	test('does not cheer at the only person, who has lost', async () => {
		const match = lost();
		match.changeSeat(2, {bot: 'normal'});
		expect((await openGame(match)).text).toContain('Better luck next time');
		const win = momentsIn(match, 1).at(-1)!;
		expect([[1], [1, 2], []].map(viewers => asSeenBy(match, win, viewers).word)).toEqual(['END', 'WIN!', 'WIN!']);
	});
});

import {describe, expect, test} from 'vitest';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {playersWithChances} from '../../../source/terminal/layout/chances.ts';
import {lookFor} from '../../../source/terminal/layout/style/look.ts';
import {lineWidth, plainText} from '../../../source/terminal/layout/style/spans.ts';
import {ADVICE_TIP, describeAdvice, writeChance} from '../../../source/view/sentences/bots/chances.ts';
import {allButWon, classic, fortune, istanbul, london, matchOn, run, seattle, withRules} from '../../support/games.ts';
import {playedLike} from '../../support/reviews.ts';
import {KEYS, openApp, openGame, openReplay} from '../../support/screen.tsx';

const {down, left, enter, escape} = KEYS;
const OFF = 'turned off';
const unadvised = withRules(classic, {advice: false});
const traders = (board = classic) => matchOn(board, {owner: {16: 1, 18: 1, 19: 2}});
const TICK_A_DEED = ['t', down, enter];

describe('the bars', () => {
	test.each([seattle, istanbul, fortune, classic, london])('come and go with one key on $name', async board => {
		const players = board.rules.maxPlayers;
		const screen = await openGame(matchOn(board, {players}));
		const before = screen.text;
		expect(before).not.toContain('chance to win');
		expect((await screen.press('%')).match(/[$£][\d,]+ +\d+%/g)).toHaveLength(players);
		expect(await screen.press('%')).toBe(before);
	});

	test.each([22, 27, 34, 44])('are as long as the chances, in a panel of %i', width => {
		const match = matchOn(classic);
		match.changeSeat(1, {name: '東京の大家さん'});
		const game = {board: classic, seats: match.seats, state: match.state, cashBefore: match.state.cash};
		const rows = playersWithChances(game, [0, 0.75, 0.25], width, lookFor(0)).slice(-2);
		const [long, short] = rows.map(row => lineWidth(row.slice(2).filter(({inverse}) => inverse)));
		expect(rows.map(lineWidth)).toEqual([width, width]);
		expect(rows.map(row => plainText(row).slice(-3))).toEqual(['75%', '25%']);
		expect(long / short).toBeGreaterThan(2.4);
	});

	test.each([22, 23, 24, 25, 26, 27, 28, 30])('leave a short name whole, in a panel of %i', width => {
		for (const board of [withRules(classic, {rounds: 50}), istanbul]) {
			const cash = board.rules.cash * 1.25;
			const {state} = matchOn(board, {cash: {1: cash}});
			const game = {board, state, seats: [{name: 'Goose'}, {name: 'Bot 2'}], cashBefore: [0, 0, cash]};
			for (const chances of [undefined, [0, 0.5, 0.5]])
				expect(playersWithChances(game, chances, width, lookFor(256)).map(plainText).join()).toMatch(/Goose.*Bot 2/);
		}
	});

	test('never claim certainty', () => {
		expect([0, 0.004, 0.005, 0.996, 1].map(writeChance)).toEqual(['<1%', '<1%', '1%', '99%', '99%']);
	});

	test('follow a replay, and not the game that it is of', async () => {
		const screen = await openReplay(run(matchOn(classic, {players: 3}), 'resign'));
		await screen.press('%');
		expect((await screen.see('chance to win')).match(/ \d+%/g)).toHaveLength(3);
		expect((await screen.press(KEYS.end)).match(/ \d+%/g)).toHaveLength(2);
	});
});

test('the second round names the keys for chances and advice, unless they are off or already found', async () => {
	const inRound = (round: number, board = classic) => openGame(playedLike('hard', matchOn(board), round));
	const screen = await inRound(2);
	expect(screen.text).toContain(ADVICE_TIP);
	expect(await screen.press('%')).not.toContain(ADVICE_TIP);
	expect((await inRound(3)).text).not.toContain(ADVICE_TIP);
	expect((await inRound(2, unadvised)).text).not.toContain(ADVICE_TIP);
});

test('the trade editor and an offer both say what a trade would do for each side', async () => {
	const screen = await openGame(traders());
	expect(await screen.press('t')).not.toContain('%');
	expect(await screen.press(down, enter)).toMatch(/chance +<?\d+% → <?\d+% .*chance +<?\d+% → <?\d+%/);
	expect(await screen.press('o')).toMatch(/Bo's chance \d+% → <?\d+%[^]*Ann's chance \d+% → <?\d+%/);
});

describe('advice', () => {
	test('says how much it matters', () => {
		const match = run(matchOn(classic, {dice: [2, 4]}), 'roll');
		const otherwise = {action: {kind: 'pass', player: 1}, chance: 0.24} as const;
		const advice = {action: {kind: 'buy', player: 1}, reason: {kind: 'gathersSet'}, chance: 0.31, otherwise} as const;
		expect(describeAdvice(match, {...advice, isClose: false})).toBe(
			'Advice: buy Oriental Avenue, since you own part of that set. Your chance is 31%, against 24% if you pass.',
		);
		expect(describeAdvice(match, {...advice, isClose: true})).toContain('It is a close call: your chance is 31%');
	});

	test.each(['needsReserve', 'goodTrade', 'badTrade', 'namesPrice'] as const)('says %s of the person', kind => {
		const advice = {
			action: {kind: 'pass', player: 1},
			reason: {kind, figure: 50},
			chance: 0.3,
			otherwise: undefined,
		} as const;
		expect(describeAdvice(matchOn(classic), {...advice, isClose: false})).toMatch(/since [^.]*\byou\b/);
	});

	test.each<[string, string, number, Record<number, number>]>([
		['that does the least harm', 'Arnavutköy', 3, {11: 1}],
		['it loses the least rent', 'Tuzla', 0, {}],
	])('in a debt, says %j only if it is so, and the list opens there', async (why, deed, houses, more) => {
		const situation = {
			cash: {1: 500, 2: 48_750},
			owner: {3: 1, 4: 1, 6: 2, ...more},
			houses: {4: 3, 6: houses},
			dice: [6],
		};
		const screen = await openGame(run(matchOn(istanbul, situation), 'roll'), {columns: 160, rows: 50});
		expect(await screen.press('h')).toContain(`sell ${deed}, since ${why}`);
		await screen.press(enter);
		expect(screen.chosen).toContain(deed);
	});

	test('to give up uses the words of the menu', async () => {
		const screen = await openGame(run(matchOn(classic, {cash: {1: 5}, owner: {1: 1}, dice: [1, 3]}), 'roll'));
		expect(await screen.press('h')).toMatch(/Go bankrupt[^]*Advice: go bankrupt/);
	});

	test.each([seattle, classic])('is whole at the fullest table of $name', async board => {
		const match = run(matchOn(board, {players: board.rules.maxPlayers, dice: [2, 4]}), 'roll');
		const advice = (await Viewpoint.ofKeyboard(match).loadAdviser()).advice(match.steps[1]);
		const text = await (await openGame(match)).press('h');
		for (const word of describeAdvice(match, advice).split(' ')) expect(text).toContain(word);
	});

	test('comes even if it is asked for before the expert has loaded', async () => {
		const screen = await openApp({opening: {kind: 'resume', game: {viewpoint: Viewpoint.ofKeyboard(traders())}}});
		await screen.press('h');
		expect(await screen.see('Advice:')).toMatch(/\d%/);
	});

	test('is not given for a prompt that has passed', async () => {
		const match = matchOn(classic, {dice: [2, 4]});
		const loading = Viewpoint.ofKeyboard(match).loadAdviser();
		run(match, 'roll');
		expect((await loading).advice(match.steps[0])).toBeUndefined();
	});
});

describe('playing out', () => {
	test('is offered once, takes no key from the game, and stays in the menu', async () => {
		const match = allButWon();
		const screen = await openGame(match);
		expect(screen.text).toContain('Ann has all but won');
		expect(screen.chosen).toBe('Roll the dice');
		while (match.state.round < 5) await screen.press(enter);
		expect(screen.text).not.toContain('all but won');
		expect(screen.text).toContain('Play out the rest');
	});

	test('asks first, leads to the usual ending, and can be undone', async () => {
		const screen = await openGame(allButWon(), {speed: 'normal'});
		expect(await screen.press('f')).toContain('Play out the rest?');
		await screen.press(down, enter);
		expect(await screen.see('Rematch')).toContain('Ann wins!');
		expect(await screen.press('u')).toMatch(/Round 4[^]*that bots played out/);
	});

	test('can be stopped', async () => {
		const match = matchOn(withRules(seattle, {salary: 5000, building: 'none', rounds: 1_000_000}));
		const screen = await openGame(match);
		await screen.press('f', down, enter);
		await screen.see(/Round \d\d[^]*Playing out the rest/);
		expect(await screen.press(escape)).toContain('My account');
		expect([match.isOver, match.standIns.size]).toEqual([false, 0]);
	});
});

describe('with advice off', () => {
	test.each(['h', '%', 'f'])('%s says so', async key => {
		const screen = await openGame(allButWon(unadvised));
		expect(screen.text).not.toMatch(/all but won|Play out/);
		expect(await screen.press(key)).toContain(OFF);
		expect(screen.text).not.toContain('%');
	});

	test('a trade has no figures, but a bot still names its price', async () => {
		const match = traders(unadvised);
		match.changeSeat(2, {bot: 'hard'});
		const screen = await openGame(match);
		expect(await screen.press(...TICK_A_DEED, left, 'a')).toContain('Bo would take');
		expect(screen.text).not.toContain('%');
	});

	test('a replay has chances only once the game is over', async () => {
		const match = matchOn(unadvised);
		const inReplay = async () =>
			(await Viewpoint.ofKeyboard(match).replay().loadAdviser()).chances(match.steps[0].state);
		expect(await inReplay()).toBeUndefined();
		run(match, 'stop');
		expect(await inReplay()).toHaveLength(3);
	});
});

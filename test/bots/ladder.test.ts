import {describe, expect, test} from 'vitest';
import {BotTable} from '../../scripts/lib/bot-table.ts';
import {range, sumBy} from '../../source/base/numbers.ts';
import {rungBot} from '../../source/bots/expert/index.ts';
import {RUNGS, type Rung} from '../../source/bots/index.ts';
import {actionFor, netCash} from '../../source/bots/trading.ts';
import {mortgageValue, NOTHING, type Trade} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import {situationOf} from '../../source/table/match/bot-moves.ts';
import {classic, matchOn, run, withRules} from '../support/games.ts';

const DEEDS = classic.spaces.flatMap(({deed}, space) => (deed ? [space] : []));
const deeds = (...spaces: number[]) => ({...NOTHING, deeds: spaces});
const HOTELS = {owner: {31: 1, 32: 1, 34: 1}, houses: {31: 5, 32: 5, 34: 5}};

function leastFor(rung: Rung, table: object, give: number[], get: number[]): Trade | undefined {
	const situation = situationOf(matchOn(classic, table));
	return rungBot(rung).priceToAccept(situation, {from: 1, to: 2, give: deeds(...give), get: deeds(...get)});
}

describe.each(RUNGS)('rung %s', rung => {
	const bot = rungBot(rung);

	test.each([
		['an open game', {owner: {}, houses: {}}],
		['a lost one', HOTELS],
	])('never refuses a deed that it could mortgage at a profit, in %s', (_name, {owner, houses}) => {
		for (const space of DEEDS.filter(deed => !(deed in owner))) {
			const match = matchOn(classic, {owner, houses});
			const bid = mortgageValue(match, space) - 2;
			const prompt = {kind: 'auction', player: 2, space, bid, leader: 1, bidders: [2, 1]} as const;
			expect(bot.decide({...situationOf(match), state: {...match.state, prompt}}).action.kind).toBe('bid');
			expect(-netCash(leastFor(rung, {owner: {...owner, [space]: 1}, houses}, [space], [])!)).toBeGreaterThan(bid - 10);
		}
	});

	test('keeps its cash when it is offered two mortgaged deeds with hotels against it', () => {
		const table = {
			...HOTELS,
			owner: {...HOTELS.owner, 16: 2, 18: 1, 19: 1},
			mortgaged: {18: 1, 19: 1},
			cash: {2: 1721},
		};
		expect(-netCash(leastFor(rung, table, [18, 19], [])!)).toBeLessThan(1200);
	});

	test('pays no more than the price for a deed in the last round, when only net worth counts', () => {
		const match = matchOn(withRules(classic, {rounds: 50}), {owner: {37: 1, 39: 2}});
		const situation = {...situationOf(match), state: {...match.state, round: 50}};
		const least = bot.priceToAccept(situation, {from: 1, to: 2, give: deeds(37), get: NOTHING});
		expect(-netCash(least!)).toBeLessThanOrEqual(350);
	});

	test('cannot be run up far on a first deed, and names the same limit whatever was bid', () => {
		const match = matchOn(classic, {});
		const limits = [130, 340].map(bid => {
			const prompt = {kind: 'auction', player: 2, space: 3, bid, leader: 1, bidders: [2, 1]} as const;
			return bot.decide({...situationOf(match), state: {...match.state, prompt}}).reason;
		});
		expect(limits).toEqual([limits[1], {kind: 'pastLimit', figure: expect.toSatisfy(limit => limit <= 120)}]);
	});

	test('has one price for a position, whatever its random numbers', () => {
		const situation = situationOf(matchOn(classic, {owner: {5: 2, 16: 1, 18: 1, 19: 2}}));
		const trade = {from: 1, to: 2, give: NOTHING, get: deeds(5)};
		const prices = range(0, 5).map(seed => bot.priceToAccept({...situation, random: new Stream(seed)}, trade));
		expect(new Set(prices.map(price => netCash(price!))).size).toBe(1);
	});

	test.each([5, 12, 21, 39])('cannot be milked by selling it space %i and buying that back', space => {
		const match = matchOn(classic, {owner: {[space]: 1}});
		const sale = leastFor(rung, {owner: {[space]: 1}}, [space], [])!;
		match.act(actionFor(sale));
		run(match, 'accept');
		const back = bot.priceToAccept(situationOf(match), {from: 1, to: 2, give: NOTHING, get: deeds(space)});
		expect(back ? netCash(back) : Infinity).toBeGreaterThanOrEqual(-netCash(sale));
	});
});

test('the top of the ladder beats the bottom', () => {
	const board = withPreset(classic, QUICK, 2);
	const bots = [rungBot('expert'), rungBot('1')];
	const wins = sumBy(range(0, 20), seed =>
		BotTable.begin(board, seed % 2 ? bots.toReversed() : bots, seed)
			.playTo(50)
			.winOf(1 + (seed % 2)),
	);
	expect(wins).toBeGreaterThan(15);
});

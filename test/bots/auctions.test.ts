import fc from 'fast-check';
import {expect, test} from 'vitest';
import {factsOf, STRATEGIES, type Situation} from '../../source/bots/index.ts';
import {bidStep} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {moveBot} from '../../source/table/match/bot-moves.ts';
import type {Match} from '../../source/table/match/match.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {boardOf, classic, matchOn, run, withRules} from '../support/games.ts';

const RICH = 1_000_000_000;

/** An auction of a street whose set may be worth far more than it costs. Ann, who landed on it, owns the other. */
function auctionOf(price: number, rent: number, players = 2): Match {
	const street = {price, rent: [1, rent], housePrice: 1, group: 'gold'};
	const spaces = [{name: 'Go'}, {name: 'Mine', ...street, owner: 1}, {name: 'Rest'}, {name: 'Mint', ...street}];
	const board = boardOf({rulesFrom: 'classic', rules: {cash: RICH}, spaces});
	return run(matchOn(board, {players, dice: [1, 2]}), 'roll,pass');
}

function bidsToTheEnd(match: Match): number[] {
	while (match.state.prompt.kind === 'auction' && match.cursor < 1000) moveBot(match);
	return [...pastEvents(match)].flatMap(event => (event.kind === 'bid' ? [event.amount] : []));
}

function withLimits(match: Match, first: number, second: number): Match {
	match.bidUpTo(first);
	moveBot(match);
	match.bidUpTo(second);
	return match;
}

const anyAmount = fc.nat(90).map(power => Math.round(10 ** (power / 10)));

test('hard bots settle an auction in under 100 bids, whatever the deed costs and earns', () => {
	fc.assert(
		fc.property(anyAmount, anyAmount, fc.integer({min: 2, max: 8}), (price, rent, players) => {
			const match = auctionOf(price, rent, players);
			for (const seat of match.seats.keys()) match.changeSeat(seat + 1, {bot: 'hard'});
			expect(bidsToTheEnd(match).length).toBeLessThan(100);
		}),
		{numRuns: 300, examples: [[40, 50_000_000, 2]]},
	);
});

test('a bot that would pay millions does not bid them against a rival who stops early', () => {
	const match = auctionOf(40, 50_000_000);
	match.changeSeat(1, {bot: 'hard'});
	moveBot(match);
	match.bidUpTo(100);
	expect(bidsToTheEnd(match).at(-1)).toBeLessThanOrEqual(150);
});

test('bidding for two people takes under 100 bids, and keeps to their limits', () => {
	fc.assert(
		fc.property(anyAmount, anyAmount, anyAmount, (price, first, second) => {
			const match = withLimits(auctionOf(price, 1), first, second);
			const bids = bidsToTheEnd(match);
			expect(bids.length).toBeLessThan(100);
			expect(bids.at(-1)).toBeLessThanOrEqual(Math.max(first, second));
			expect([first, second][match.state.owner[3] - 1]).toBe(Math.max(first, second));
		}),
		{numRuns: 300, examples: [[1, RICH, RICH]]},
	);
});

test('near the price, bidding for a person goes a step at a time however high the limit', () => {
	expect(bidsToTheEnd(withLimits(auctionOf(200, 1), RICH, 400)).at(-1)).toBe(410);
});

test.each([1, 2, 3, 4])('on Classic with %i dice no limit is so far off that raises grow', dice => {
	const board = withRules(classic, {dice, cash: RICH});
	const facts = factsOf(board);
	for (const space of facts.properties) {
		const {set, price} = board.spaces[space].deed!;
		const owner = Object.fromEntries(set.map(member => [member, Number(member !== space)]));
		const view: Situation = {
			board,
			state: matchOn(board, {players: 8, owner}).state,
			facts,
			random: new Stream(1),
			muted: [],
		};
		const limit = STRATEGIES.hard.bidLimit(view, {kind: 'auction', player: 1, space, bid: 0, leader: 0, bidders: [1]});
		expect(limit / (Math.floor(price / 2 / bidStep(price)) * bidStep(price))).toBeLessThan(80);
	}
});

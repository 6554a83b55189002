import {describe, expect, test} from 'vitest';
import {heirOf, netWorth, propertiesOf, supplyOf} from '../../source/game/engine/index.ts';
import {legalCommands} from '../../source/lines/commands.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {example, read} from '../support/files.ts';
import {classic, matchOn, played, run, stacked, withRules} from '../support/games.ts';

const RELEASE = classic.cards.findIndex(card => card.isRelease);
const BROWN = {owner: {1: 1, 3: 1}};
const SKY = {owner: {6: 1, 8: 1, 9: 1}};

describe('auctions', () => {
	const auction = (commands: string, more = {}) =>
		played(classic, {players: 3, dice: [1, 2], ...more}, `roll,${commands}`);

	test('a declined deed is auctioned in turn order from the player who landed, and a pass is final', () => {
		expect(auction('pass').prompt).toMatchObject({kind: 'auction', player: 1, bidders: [1, 2, 3]});
		expect(auction('pass,bid 1,pass,bid 2,bid 3').prompt).toMatchObject({player: 3, bid: 3, leader: 1});
		expect(auction('pass,bid 1,pass,bid 2,bid 3,pass')).toMatchObject({
			cash: [0, 1497, 1500, 1500],
			owner: expect.objectContaining({3: 1}),
		});
	});

	test('a deed that cannot be afforded is auctioned too', () => {
		expect(played(classic, {cash: {1: 59}, dice: [1, 2]}, 'roll').prompt).toMatchObject({kind: 'auction', player: 1});
	});

	test('with no bid, the bank keeps it', () => {
		expect(auction('pass,pass,pass,pass').owner[3]).toBe(0);
	});

	test.each([
		['bid 0', 'at least $1'],
		['bid 5,bid 5', 'at least $6'],
		['bid 1501', 'Ann has $1,500'],
		['mortgage 1', 'must first bid'],
	])('%s is refused', (commands, reason) => {
		expect(() => auction(`pass,${commands}`, {owner: {1: 1}})).toThrow(reason);
	});

	test('a player who cannot raise the bid is not asked, so the auction never hangs', () => {
		expect(auction('pass,bid 1500').owner[3]).toBe(1);
	});
});

describe('rent', () => {
	const rentAt = (space: number, situation) =>
		1500 - played(classic, {position: {1: space - 3}, dice: [1, 2], ...situation}, 'roll').cash[1];

	test.each([
		['part of a set', 3, {owner: {3: 2}}, 4],
		['a whole set', 3, {owner: {1: 2, 3: 2}}, 8],
		['a whole set with another street mortgaged', 3, {owner: {1: 2, 3: 2}, mortgaged: {1: 1}}, 8],
		['a whole set with another street built on', 3, {owner: {1: 2, 3: 2}, houses: {1: 1}}, 8],
		['a hotel', 3, {owner: {1: 2, 3: 2}, houses: {1: 5, 3: 5}}, 450],
		['a mortgaged street', 3, {owner: {3: 2}, mortgaged: {3: 1}}, 0],
		['one railroad', 5, {owner: {5: 2}}, 25],
		['three railroads, one mortgaged', 5, {owner: {5: 2, 15: 2, 25: 2}, mortgaged: {15: 1}}, 100],
		['four railroads', 5, {owner: {5: 2, 15: 2, 25: 2, 35: 2}}, 200],
		['one utility', 12, {owner: {12: 2}}, 12],
		['both utilities', 12, {owner: {12: 2, 28: 2}}, 30],
	])('on %s', (_, space, situation, rent) => {
		expect(rentAt(space, situation)).toBe(rent);
	});

	test("is doubled by a sheet's group column too", async () => {
		const csv = example('campus.csv')
			.replace('rent', 'rent,group')
			.replace('300,60', '300,60,Red')
			.replace('200,40', '200,40,Red');
		expect(played((await read(csv)).board, {owner: {1: 2, 2: 2}, dice: [1, 1]}, 'roll').cash[2]).toBe(1580);
	});
});

describe('building', () => {
	test.each([
		['without the whole set', {owner: {1: 1}}, 'build 1', 'whole set'],
		['beside a mortgage', {...BROWN, mortgaged: {3: 1}}, 'build 1', 'Baltic Avenue is mortgaged'],
		['unevenly', BROWN, 'build 1,build 1', 'Baltic Avenue comes first'],
		['down unevenly', {...BROWN, houses: {1: 1, 3: 2}}, 'sell 1', 'Baltic Avenue comes first'],
		['past a hotel', {...BROWN, houses: {1: 5, 3: 5}}, 'build 1', 'fully built'],
		['on a railroad', {owner: {5: 1, 15: 1, 25: 1, 35: 1}}, 'build 5', 'Nothing can be built'],
		['in debt', {...BROWN, cash: {1: 190}, dice: [1, 3]}, 'roll,build 1', 'debt first'],
	])('%s is refused', (_, situation, commands, reason) => {
		expect(() => played(classic, situation, commands)).toThrow(reason);
	});

	test('a hotel costs one more house price, and returns four houses', () => {
		const match = run(matchOn(classic, {...BROWN, houses: {1: 4, 3: 4}}), 'build 1');
		expect([match.state.cash[1], supplyOf(match)]).toEqual([1450, {houses: 28, hotels: 11}]);
		expect([run(match, 'sell 1').state.cash[1], supplyOf(match)]).toEqual([1475, {houses: 24, hotels: 12}]);
	});

	test('nothing is built, or paid for, past the supply', () => {
		expect(() => played(withRules(classic, {houses: 1}), BROWN, 'build 1,build 3')).toThrow('no houses left');
		expect(() => played(withRules(classic, {hotels: 0}), {...BROWN, houses: {1: 4, 3: 4}}, 'build 1')).toThrow(
			'no hotels left',
		);
	});

	test.each([
		[0, [0, 0, 0]],
		[3, [1, 1, 1]],
		[2, [0, 1, 1]],
	])('with %i houses in the bank, breaking a hotel sells the set down evenly', (houses, levels) => {
		const state = played(withRules(classic, {houses}), {...SKY, houses: {6: 5, 8: 5, 9: 5}}, 'sell 6');
		expect([[6, 8, 9].map(space => state.houses[space]), state.cash[1]]).toEqual([levels, 1500 + (15 - houses) * 25]);
	});
});

describe('mortgages', () => {
	test('bring half the price, once, and cost that plus 10% rounded up to lift', () => {
		const match = run(matchOn(classic, {owner: {37: 1}}), 'mortgage 37');
		expect([match.state.cash[1], propertiesOf(match.state, 1), netWorth(match, 1)]).toEqual([1675, [37], 1850]);
		expect(() => run(match, 'mortgage 37')).toThrow('is mortgaged');
		expect(run(match, 'lift 37').state.cash[1]).toBe(1675 - 193);
	});

	test('wait until the set has no buildings', () => {
		expect(() => played(classic, {...BROWN, houses: {3: 1}}, 'mortgage 1')).toThrow('must be sold first');
	});

	test.each([
		['lift 39', 1280],
		['pass,lift 39', 1260],
	])('cost their receiver 10%% at once, and then: %s', (commands, cash) => {
		expect(played(classic, {owner: {39: 2}, mortgaged: {39: 1}}, `trade 2 get 39,accept,${commands}`).cash[1]).toBe(
			cash,
		);
	});
});

describe('mortgaged deeds that change hands', () => {
	const owing = {players: 3, position: {1: 36}, dice: [1, 2], houses: {37: 5, 39: 5}, mortgaged: {5: 1}};
	const owner = {1: 1, 5: 3, 37: 2, 39: 2};

	test('can be lifted for their value in any order', () => {
		expect(
			played(classic, {owner: {5: 2, 15: 2}, mortgaged: {5: 1, 15: 1}}, 'trade 2 get 5 15,accept,lift 15,lift 5')
				.cash[1],
		).toBe(1280);
	});

	test('are offered to a debtor once the debt is paid', () => {
		expect(played(classic, {...owing, owner}, 'roll,trade 3 get 5 $900,accept').prompt).toEqual({
			kind: 'lift',
			player: 1,
			space: 5,
		});
	});

	test('do not put the bank before the creditor', () => {
		const state = played(
			classic,
			{...owing, owner: {...owner, 15: 3}, cash: {1: 0}},
			'roll,trade 3 get 5 15,accept,resign',
		);
		expect(propertiesOf(state, 2)).toEqual([1, 5, 15, 37, 39]);
	});
});

describe('trades', () => {
	test('take any mix of deeds, cash and cards, and return to the same prompt', () => {
		const state = played(
			classic,
			{owner: {1: 1, 39: 2}, cardHolder: {[RELEASE]: 1}},
			'trade 2 give 1 card $1500 get 39,accept',
		);
		expect([state.owner[1], state.owner[39], state.cardHolder[RELEASE], state.cash, state.prompt]).toEqual([
			2,
			1,
			2,
			[0, 0, 3000],
			{kind: 'roll', player: 1},
		]);
	});

	test('can be declined or countered', () => {
		expect(played(classic, {owner: {39: 2}}, 'trade 2 give $1 get 39,decline').owner[39]).toBe(2);
		expect(played(classic, {owner: {39: 2}}, 'trade 2 give $1 get 39,counter give 39 get $500,accept')).toMatchObject({
			cash: [0, 1000, 2000],
			prompt: {kind: 'roll'},
		});
	});

	test.each([
		['trade 2 give 1', 'must be sold first'],
		['trade 2 get $1501', 'Bo has $1,500'],
		['trade 2 get 5', 'Bo does not own'],
		['trade 2 give card', 'release cards'],
		['trade 2', 'needs cash, a deed or a card'],
		['trade 1 give $5', 'another player'],
		['trade', 'For example'],
		['trade 2 for 5', 'give ITEMS get ITEMS'],
	])('%s is refused', (command, reason) => {
		expect(() => played(classic, {...BROWN, houses: {3: 1}}, command)).toThrow(reason);
	});

	test('cannot leave a player in debt less able to pay, whoever offers', () => {
		const inDebt = (commands: string) =>
			played(classic, {cash: {1: 0}, owner: {39: 1}, dice: [1, 3]}, `roll,${commands}`);
		expect(() => inDebt('trade 2 give 39 get $199')).toThrow('less able to pay');
		expect(() => inDebt('trade 2 give 39 get $300,counter give $199 get 39')).toThrow('less able to pay');
		expect(inDebt('trade 2 give 39 get $300,accept').cash[1]).toBe(100);
	});
});

describe('bankruptcy', () => {
	const ruin = {
		players: 3,
		position: {1: 36},
		dice: [1, 2],
		cash: {1: 10},
		houses: {1: 1, 3: 1, 37: 5, 39: 5},
		cardHolder: {[RELEASE]: 1},
	};
	const owner = {1: 1, 3: 1, 5: 1, 37: 2, 39: 2};

	test('does not come while the money could still be raised', () => {
		const match = run(matchOn(classic, {cash: {1: 90}, ...BROWN, houses: {1: 1, 3: 1}, dice: [1, 3]}), 'roll');
		expect(legalCommands(match)).not.toContain('resign');
		expect(run(match, 'sell 1,sell 3,mortgage 1,mortgage 3').state).toMatchObject({cash: [0, 0, 1500], out: [0, 0, 0]});
	});

	test('lets a player who cannot pay try a trade first', () => {
		const match = run(matchOn(classic, {...ruin, owner}), 'roll');
		expect(legalCommands(match)[0]).toBe('resign');
		expect(run(match, 'trade 3 give 5 get $1500,accept').state.out[1]).toBe(0);
	});

	test('to a player: buildings go for half, and the rest to the creditor, who owes the 10%', () => {
		const state = played(classic, {...ruin, owner, mortgaged: {5: 1}}, 'roll,resign');
		expect([state.cash[2], propertiesOf(state, 2), state.houses[1], state.cardHolder[RELEASE]]).toEqual([
			1500 + 10 + 50 - 10,
			[1, 3, 5, 37, 39],
			0,
			2,
		]);
		expect(state.prompt).toEqual({kind: 'lift', player: 2, space: 5});
	});

	test("the creditor's 10% is an ordinary debt, unless they have just won", () => {
		const broke = {...ruin, cash: {1: 0, 2: 0}, owner: {5: 1, 37: 2, 39: 2}, houses: {37: 5, 39: 5}, mortgaged: {5: 1}};
		expect(played(classic, broke, 'roll,resign').prompt).toMatchObject({kind: 'debt', player: 2, amount: 10});
		expect(played(classic, {...broke, players: 2}, 'roll,resign').prompt).toMatchObject({kind: 'over', winners: [2]});
	});

	test('to the bank: each deed is auctioned, unmortgaged, and a double gives no further roll', () => {
		const match = run(
			matchOn(classic, {players: 3, cash: {1: 0}, ...BROWN, mortgaged: {1: 1}, dice: [2, 2]}),
			'roll,resign,bid 5,pass,pass,pass',
		);
		expect([match.state.owner[1], match.state.mortgaged[1], match.state.owner[3]]).toEqual([2, 0, 0]);
		expect(match.state.prompt).toEqual({kind: 'roll', player: 2});
	});

	test('a debt to several is paid in turn order, the first unpaid gets the estate, and it happens once', () => {
		const match = run(
			matchOn(stacked(classic, /drinks/), {players: 4, cash: {1: 60}, owner: {1: 1}, dice: [3, 4]}),
			'roll,resign',
		);
		expect([match.state.cash.slice(1), match.state.owner[1]]).toEqual([[0, 1550, 1510, 1500], 3]);
		expect([...pastEvents(match)].filter(({kind}) => kind === 'out')).toHaveLength(1);
	});

	test('resigning with no debt leaves everything to the bank', () => {
		expect(played(classic, {players: 3, owner: {1: 1}}, 'resign')).toMatchObject({
			cash: [0, 0, 1500, 1500],
			prompt: {kind: 'auction', space: 1},
		});
	});
});

test('the heir that is announced is the one who inherits, even while interest is the debt at hand', () => {
	const match = matchOn(classic, {players: 3, cash: {1: 0}, owner: {1: 1, 39: 2}, dice: [1, 2], position: {1: 36}});
	run(match, 'roll');
	match.state.tasks.push(match.state.prompt);
	match.state.prompt = {kind: 'debt', player: 1, creditor: 0, amount: 5000, cause: 'interest', space: 1};
	expect([heirOf(match), run(match, 'resign').state.owner[1]]).toEqual([2, 2]);
});

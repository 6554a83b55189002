import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BotTable} from '../../scripts/lib/bot-table.ts';
import {boardWithSets} from '../../scripts/lib/generated-boards.ts';
import {range, sum, sumBy} from '../../source/base/numbers.ts';
import {candidatesWith, setGained} from '../../source/bots/expert/candidates.ts';
import {advise, chanceAfter, chancesAfterTrade, expert, NETWORKS, winChances} from '../../source/bots/expert/index.ts';
import {FAMILIES, PLAYER_FEATURES, TABLE_FEATURES, viewOf, WEIGHT_COUNT} from '../../source/bots/expert/network.ts';
import {reasonFor} from '../../source/bots/expert/offers.ts';
import {describe as describePosition} from '../../source/bots/expert/outlook.ts';
import {isStalemate} from '../../source/bots/expert/stalemate.ts';
import {STYLES} from '../../source/bots/expert/styles.ts';
import {botOf} from '../../source/bots/index.ts';
import {netCash} from '../../source/bots/trading.ts';
import {isEmpty, legalActions, NOTHING, type Board} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {consultBot, situationOf} from '../../source/table/match/bot-moves.ts';
import {explainReason} from '../../source/view/sentences/bots/reasons.ts';
import {boards, builtInBoards, houseRuledBoards} from '../support/boards.ts';
import {monopoly} from '../support/command.ts';
import {classic, matchOn, run, withRules} from '../support/games.ts';

/** Ann lacks New York Avenue for the orange set, and Bo has it. Bo lacks Illinois Avenue for the red, and Ann has that. */
const SPLIT = {16: 1, 18: 1, 19: 2, 21: 2, 23: 2, 24: 1};
/** Every deed is sold, and each set is shared. */
const DIVIDED = Object.fromEntries(
	classic.spaces.flatMap(({deed}, space) => (deed ? [[space, 1 + (deed.set.indexOf(space) % 2)]] : [])),
);
const deeds = (...spaces: number[]) => ({...NOTHING, deeds: spaces});

const askPrice = (match, trade) => situationOf(match).askPrice!(trade);

function againstExpert(situation = {}, board = classic) {
	const match = matchOn(board, {players: 4, ...situation});
	match.changeSeat(2, {bot: 'expert'});
	return match;
}

test('it gives a buyer’s reason only when it buys', () => {
	const view = viewOf(situationOf(againstExpert()), {networks: NETWORKS, style: STYLES.expert});
	expect(reasonFor(view, {from: 1, to: 2, give: deeds(6), get: NOTHING}).kind).toBe('worthIt');
	expect(reasonFor(view, {from: 1, to: 2, give: NOTHING, get: deeds(6)}).kind).toBe('belowWorth');
});

test('the weights fit the features', () => {
	expect(FAMILIES.map(family => NETWORKS[family].length)).toEqual(FAMILIES.map(() => WEIGHT_COUNT));
	expect(describePosition(matchOn(classic, {players: 3})).features).toHaveLength(TABLE_FEATURES + 3 * PLAYER_FEATURES);
});

test('on any board and at any prompt, the chances add up, every choice can be weighed, and the game is left as it was', () => {
	fc.assert(
		fc.property(fc.oneof(builtInBoards, houseRuledBoards, boards()), fc.nat(), (board, seed) => {
			const match = matchOn(board, {seed, players: Math.min(2 + (seed % 7), board.rules.maxPlayers)});
			const stream = new Stream(seed);
			while (!match.isOver && match.cursor < 150) {
				const before = JSON.stringify(match.state);
				const actions = legalActions(match);
				const action = actions[stream.below(2) * stream.below(actions.length)];
				const chances = winChances(match);
				const weighed = [...chances, chanceAfter(situationOf(match), action), advise(situationOf(match)).chance];
				expect(weighed.filter(chance => !(chance >= 0 && chance <= 1))).toEqual([]);
				// Everyone can be out at once, and then nobody wins.
				expect([0, 1]).toContain(Number(sum(chances).toFixed(6)));
				expect(JSON.stringify(match.state)).toBe(before);
				match.act(action);
			}
		}),
		{numRuns: 30},
	);
});

test.each<[string, Board, number]>([
	['Classic', classic, 0.6],
	['a board that it has never seen', boardWithSets(500), 0.4],
])('among three hard bots it wins most games on %s', (_name, board, share) => {
	const seated = (number: number) => range(0, 4).map(seat => (seat === number % 4 ? expert : botOf('hard')));
	const wins = sumBy(range(0, 40), number =>
		BotTable.begin(board, seated(number), 77 + number)
			.playTo(300)
			.winOf((number % 4) + 1),
	);
	expect(wins / 40).toBeGreaterThan(share);
});

test('a seed gives the same game between experts, on one thread or two', () => {
	const figures = (jobs: number) => {
		const {turns, players} = JSON.parse(
			monopoly(`simulate -b classic -p expert,expert,hard --games 4 --seed 5 --json --jobs ${jobs}`).stdout,
		);
		return {turns, players};
	};

	expect(figures(1)).toEqual(figures(2));
});

test('the scale of the money makes no difference to the chances', () => {
	const times = (amount: number) => amount * 1000;
	const dear: Board = {
		...withRules(classic, {cash: times(1500), salary: times(200)}),
		cards: classic.cards.map(card => ({
			...card,
			effects: card.effects.map(effect => ('amount' in effect ? {...effect, amount: times(effect.amount)} : effect)),
		})),
		spaces: classic.spaces.map(space => ({
			...space,
			effects: space.effects.map(effect => ('amount' in effect ? {...effect, amount: times(effect.amount)} : effect)),
			deed: space.deed && {
				...space.deed,
				price: times(space.deed.price),
				housePrice: times(space.deed.housePrice),
				rents: space.deed.rents.map(times),
			},
		})),
	};
	const chanceOn = (board: Board) => winChances(matchOn(board, {players: 3, owner: {...SPLIT, 19: 1}}))[1];
	expect(chanceOn(dear)).toBeCloseTo(chanceOn(classic), 2);
});

describe('in trades', () => {
	const swap = {from: 1, to: 2, give: deeds(24), get: deeds(19)};

	test.each([
		['the deed that it lacks', [24], [21, 23, 24]],
		['all of it at once', [1, 3], [1, 3]],
		['as many odd deeds as it lacks', [6, 8, 12], undefined],
		['the deed that it lacks and another', [24, 16], undefined],
		['no deeds', [], undefined],
	])('a set is gained only by exactly what it lacks: %s', (_name, received, spaces) => {
		expect(setGained(situationOf(againstExpert({owner: SPLIT})), 2, received)?.spaces).toEqual(spaces);
	});

	test('it takes the price that it names, and names it again for less', () => {
		const cash = netCash(askPrice(againstExpert({owner: SPLIT}), swap)!);
		const offer = (amount: number) =>
			run(againstExpert({owner: SPLIT}), `trade 2 give 24 ${amount < 0 ? `get $${-amount}` : `$${amount} get`} 19`)
				.state;
		expect(offer(cash).owner[19]).toBe(1);
		expect(offer(cash - 50).prompt).toMatchObject({kind: 'trade', player: 1});
	});

	test('it pays less for a spare deed whose price would go on houses, where the hard bot pays the same', () => {
		const discount = (bot: 'hard' | 'expert') => {
			const [idle, building] = [3, 1].map(holder => {
				const match = matchOn(classic, {players: 4, cash: {1: 50}, owner: {16: 1, 18: 1, 19: holder, 31: 1}});
				match.changeSeat(2, {bot});
				return -netCash(askPrice(match, {from: 1, to: 2, give: deeds(31), get: NOTHING})!);
			});
			return idle - building;
		};

		expect([discount('hard'), discount('expert') > 50]).toEqual([0, true]);
	});

	test('with nothing left to hope for, it still does not hand a rival the game for pocket money', () => {
		const hotels = {31: 5, 32: 5, 34: 5};
		const lost = {cash: {2: 5}, owner: {16: 1, 18: 1, 19: 2, 31: 3, 32: 3, 34: 3}, houses: hotels};
		expect(winChances(againstExpert(lost))[2]).toBeLessThan(0.02);
		expect(run(againstExpert(lost), 'trade 2 give $300 get 19').state.owner[19]).toBe(2);
	});

	test('a long game is no stalemate while a set is ruining someone', () => {
		const owner = {16: 1, 18: 1, 19: 1, 21: 2};
		const [built, bare] = [{16: 5, 18: 5, 19: 5}, undefined].map(houses => {
			const match = matchOn(classic, {owner: houses ? owner : SPLIT, houses, cash: {1: 2500, 2: 9000}});
			return isStalemate({board: classic, state: {...match.state, round: 60}});
		});
		expect([built, bare]).toEqual([false, true]);
	});

	test('two experts who only get richer make sets in the end', () => {
		const {state} = matchOn(classic, {owner: {...DIVIDED, ...SPLIT}, cash: {1: 8000, 2: 8000}});
		const table = new BotTable(classic, {...state, round: 60}, [expert, expert], 1).playTo(70);
		expect(sum(table.state.houses)).toBeGreaterThan(0);
	});

	test.each([3000, 6000, 12_000])('with a lead of $%i in a stalemate, it gives up little to end it', lead => {
		const match = againstExpert({players: 2, owner: {...DIVIDED, ...SPLIT}, cash: {1: 3000, 2: 3000 + lead}});
		const late = {...situationOf(match), state: {...match.state, round: 80}};
		const prices = candidatesWith(late, 1, 2).flatMap(trade => expert.priceToAccept(late, trade) ?? []);
		expect(prices).not.toEqual([]);
		for (const price of prices) expect(chancesAfterTrade(late, price)[2]).toBeGreaterThan(winChances(late)[2] - 0.04);
	});

	test('it pays a debtor whom it needs in the game what the debt takes, and not all that it has', () => {
		// In Quick, Ann's bankruptcy would end the game with Cy far ahead.
		const owner = {12: 1, 16: 2, 18: 2, 19: 2, 37: 3, 39: 3, 31: 3, 32: 3, 34: 3};
		const table = {players: 3, owner, cash: {1: 0, 2: 1500, 3: 2500}, position: {1: 1}, dice: [1, 2]};
		const match = run(againstExpert(table, withRules(classic, {ending: 'firstOut'})), 'roll');
		expect(match.state.prompt).toMatchObject({kind: 'debt', player: 1, amount: 200});
		const price = expert.priceToAccept(situationOf(match), {from: 1, to: 2, give: deeds(12), get: NOTHING});
		expect(-netCash(price!)).toBeLessThanOrEqual(200);
	});

	test('it never counters with nothing at all for a deed', () => {
		for (const space of [1, 12, 29]) {
			const offered = againstExpert({owner: {[space]: 1}, mortgaged: {[space]: 1}, cash: {2: 40}});
			const {prompt} = run(offered, `trade 2 give ${space} get $30`).state;
			expect(prompt.kind === 'trade' && isEmpty(prompt.trade.give)).toBe(false);
		}
	});

	test('even in a lost game, it parts with no deed for less than the bank would give', () => {
		const theirs = classic.spaces.flatMap(({deed}, space) => (deed && space > 3 ? [space] : []));
		const owner = {...Object.fromEntries(theirs.map(space => [space, 1])), 1: 2};
		for (const cash of range(1, 20).map(step => step * 40)) {
			const match = againstExpert({players: 2, owner, houses: {16: 4, 18: 4, 19: 4}, cash: {1: 400, 2: cash}});
			const price = askPrice(match, {from: 1, to: 2, give: NOTHING, get: deeds(1)});
			expect(price ? netCash(price) : Infinity).toBeGreaterThan(30);
		}
	});

	test('it wants more of a gain from a medley of deeds, which it is likelier to misjudge', () => {
		const gainFrom = (...given: number[]) => {
			const match = againstExpert({owner: {6: 1, 11: 1, 21: 1, 31: 1}});
			const trade = askPrice(match, {from: 1, to: 2, give: deeds(...given), get: NOTHING})!;
			return chancesAfterTrade(match, trade)[2] - winChances(match)[2];
		};

		expect(gainFrom(6, 11, 21, 31)).toBeGreaterThan(gainFrom(31) + 0.05);
	});

	test('it takes a gift, and pays nothing for nothing', () => {
		expect(run(againstExpert(), 'trade 2 give $1').state.cash[2]).toBe(1501);
		expect(run(againstExpert({cash: {2: 900_000}}), 'trade 2 get $1').state.cash[2]).toBe(900_000);
	});
});

describe('with a whole set', () => {
	const atTurnsEnd = (cash: number) =>
		run(matchOn(classic, {players: 4, cash: {1: cash}, owner: {16: 1, 18: 1, 19: 1, 12: 1}, dice: [4, 6]}), 'roll');

	/** Everyone is about to pass the oranges, and Bo has sets of his own to build on. */
	const inRace = () => {
		const match = atTurnsEnd(1000);
		Object.assign(match.state.owner, {21: 2, 23: 2, 24: 2, 37: 2, 39: 2});
		Object.assign(match.state.position, {2: 11, 3: 11, 4: 11});
		return match;
	};

	test('it builds, and says what that does for its rents', () => {
		const {action, reason} = consultBot(inRace(), 'expert');
		expect(action.kind).toBe('build');
		expect(explainReason(classic, reason!)).toMatch(/^rents will bring \$\d+ a round$/);
	});

	test('the rent that it names is for what stands, and so rises with each house', () => {
		const match = inRace();
		const first = consultBot(match, 'expert');
		match.act(first.action);
		expect(consultBot(match, 'expert').reason!.figure).toBeGreaterThan(first.reason!.figure!);
	});

	test('it mortgages a spare deed to go on building', () => {
		const match = atTurnsEnd(60);
		Object.assign(match.state.houses, {16: 2, 18: 2, 19: 2});
		Object.assign(match.state.owner, {21: 2, 23: 2, 24: 2, 25: 1, 31: 1, 37: 1});
		Object.assign(match.state.position, {2: 11, 3: 11, 4: 11});
		expect(consultBot(match, 'expert').action).toMatchObject({kind: 'mortgage', player: 1});
	});
});

test('a deed that it cannot pay for is never turned down for love of the cash', () => {
	const estate = {owner: {12: 1, 28: 1, 31: 1, 37: 1, 39: 1}, houses: {37: 1, 39: 2}};
	const match = run(matchOn(classic, {players: 4, cash: {1: 15}, ...estate, dice: [2, 3]}), 'roll');
	expect(consultBot(match, 'expert')).toMatchObject({action: {kind: 'pass'}, reason: {kind: 'cannotPay'}});
});

test('at auction it bids past the price to keep a rival from a set, and gives its limit only on passing', () => {
	const match = run(againstExpert({owner: {16: 1, 18: 1}, position: {1: 16}, dice: [1, 2]}), 'roll,pass');
	while (match.state.prompt.kind === 'auction')
		run(match, match.state.prompt.player === 1 ? `bid ${match.state.prompt.bid + 10}` : 'pass');
	const thoughts = match.steps.flatMap(({thought}) => thought ?? []);
	expect(thoughts.slice(0, -1).filter(({figure}) => figure)).toEqual([]);
	expect(thoughts.at(-1)).toMatchObject({kind: 'pastLimit', figure: expect.toSatisfy(limit => limit > 200)});
});

test.each([
	['a whole set', [1, 3], [16, 18, 19]],
	['as many odd deeds as a set lacks', [6, 12], [16, 18, 19]],
	['the rest of a set', [24], [16, 18, 19]],
	['the rest of a set, for one deed of a set and another', [24], [8, 16]],
])('late in a game of rich players, it does not give up its lead for %s', (_name, given, wanted) => {
	const owner = Object.fromEntries([
		...[1, 3, 6, 12, 24, 28].map(space => [space, 1]),
		...[8, 16, 18, 19, 21, 23, 31, 32, 34].map(space => [space, 2]),
	]);
	const match = againstExpert({owner, cash: {1: 2500, 2: 9000, 3: 2500, 4: 2500}});
	const late = {...situationOf(match), state: {...match.state, round: 60}};
	const price = expert.priceToAccept(late, {from: 1, to: 2, give: deeds(...given), get: deeds(...wanted)});
	expect(price ? chancesAfterTrade(late, price)[2] : 1).toBeGreaterThan(winChances(late)[2] - 0.01);
});

test('once the last roll of the last round is made, whoever leads has won', () => {
	const table = {owner: {16: 2, 18: 2, 19: 2}, houses: {16: 3, 18: 3, 19: 3}, cash: {1: 2200, 2: 500}};
	const {state, board} = matchOn(withRules(classic, {rounds: 50}), table);
	const prompt = {kind: 'end', player: 2} as const;
	expect(winChances({board, state: {...state, round: 50, mover: 2, prompt, tasks: []}})[1]).toBeGreaterThan(0.99);
});

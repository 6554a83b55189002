import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BOT_LEVELS, type BotLevel} from '../../source/bots/index.ts';
import {NOTHING} from '../../source/game/engine/index.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {legalCommands} from '../../source/lines/commands.ts';
import {askPrice, consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {houseRuledBoards} from '../support/boards.ts';
import {monopoly} from '../support/command.ts';
import {classic, matchOn, run} from '../support/games.ts';

function against(level: BotLevel, situation = {}) {
	const match = matchOn(classic, situation);
	match.changeSeat(2, {bot: level});
	return match;
}

// The lowest rung is there for a child to beat.
test.each(BOT_LEVELS.filter(level => level !== '1'))(
	"%s never gives up the deed that completes a rival's set for twice its price",
	level => {
		const match = run(against(level, {owner: {16: 1, 18: 1, 19: 2}}), 'trade 2 give $400 get 19');
		expect(match.state.owner[19]).toBe(2);
	},
);

test.each<BotLevel>(['easy', 'normal', 'hard'])('%s takes the price that it names, and no less', level => {
	const situation = {cash: {1: 9000}, owner: {16: 1, 18: 1, 19: 2}};
	const {cash} = askPrice(against(level, situation), {from: 1, to: 2, give: NOTHING, get: {...NOTHING, deeds: [19]}})!
		.trade.give;
	expect(run(against(level, situation), `trade 2 give $${cash} get 19`).state.owner[19]).toBe(1);
	expect(run(against(level, situation), `trade 2 give $${cash - 20} get 19`).state.prompt).toMatchObject({
		kind: 'trade',
		trade: {get: {cash}},
	});
});

describe.each<BotLevel>(['normal', 'hard'])('with hotels against it, %s keeps a reserve', level => {
	const hotels = {owner: {16: 1, 18: 1, 19: 1, 37: 1, 39: 1}, houses: {16: 5, 18: 5, 19: 5}, mortgaged: {37: 1, 39: 1}};
	const facing = (cash: number) => against(level, {...hotels, cash: {2: cash}});
	const sale = {from: 1, to: 2, give: {...NOTHING, deeds: [37, 39]}, get: NOTHING};

	test('in the price that it names and takes', () => {
		const {cash} = askPrice(facing(1721), sale)!.trade.get;
		const {steps} = run(facing(1721), `trade 2 give 37 39 get $${cash}`);
		const {state} = steps.find(({action}) => action?.kind === 'accept')!;
		expect([state.owner[39], state.cash[2] >= 1000]).toEqual([2, true]);
	});

	test('in answering, and says so', () => {
		const match = run(facing(900), 'trade 2 give 37 39 get $300');
		expect(match.state.owner[39]).toBe(1);
		expect(match.steps.at(-1)!.thought).toMatchObject({kind: 'needsReserve', figure: expect.any(Number)});
	});

	test('in its own offers', () => {
		const choice = (cash: number) => {
			const owner = {16: 2, 18: 2, 19: 2, 21: 1, 23: 1, 24: 2};
			const match = matchOn(classic, {owner, houses: hotels.houses, cash: {1: cash}, dice: [4, 6]});
			run(match, 'roll').state.round = 5;
			return consultBot(match, level).action.kind;
		};

		expect([choice(4000), choice(1200)]).toEqual(['trade', 'pass']);
	});

	test('but still sells while it is below it', () => {
		const match = against(level, {...hotels, owner: {...hotels.owner, 12: 2}, cash: {2: 10}});
		expect(run(match, 'trade 2 give $300 get 12').state.owner[12]).toBe(1);
	});
});

test('greedy never trades', () => {
	expect(run(against('greedy', {owner: {1: 2}}), 'trade 2 give $1500 get 1').state).toMatchObject({
		cash: [0, 1500, 1500],
		prompt: {kind: 'roll'},
	});
});

test.each([
	['decline', 1],
	['mute,decline', 1],
])('after "%s" a bot does not offer again soon', (answer, offers) => {
	const match = against('hard', {owner: {16: 2, 18: 2, 19: 1}, cash: {2: 9000}, seed: 3});
	while (match.state.round < (answer === 'decline' ? 8 : 30) && !match.isOver)
		run(match, match.state.prompt.kind === 'trade' ? answer : legalCommands(match)[0]);
	expect([...pastEvents(match)].filter(({kind}) => kind === 'offered')).toHaveLength(offers);
});

test('bots raise in real steps', () => {
	const match = against('normal', {players: 3, position: {1: 36}, dice: [1, 2]});
	match.changeSeat(3, {bot: 'hard'});
	const bids = [...pastEvents(run(match, 'roll,pass,pass'))].flatMap(event =>
		event.kind === 'bid' ? [event.amount] : [],
	);
	expect([bids.length > 1, bids.length < 12, bids.at(-1)! > 200]).toEqual([true, true, true]);
});

test('every listed command is accepted as it stands', () => {
	fc.assert(
		fc.property(fc.oneof(fc.constant(classic), houseRuledBoards), fc.nat(), (board, seed) => {
			const match = matchOn(board, {players: Math.min(4, board.rules.maxPlayers), seed});
			const stream = new Stream(seed);
			for (let step = 0; step < 600 && !match.isOver; step++) {
				const commands = legalCommands(match);
				const {cursor} = match;
				expect(run(match, commands[stream.below(2) * stream.below(commands.length)]).cursor).toBe(cursor + 1);
			}
		}),
		{numRuns: 25},
	);
});

test('--plain tells of auctions, cards and trades, and can ask a bot its price', () => {
	const {stdout} = monopoly(
		'--plain -b classic -p Ann,bot --dice 1,2,4,6 --seed 1',
		['roll', 'pass', 'pass', 'ask 3', 'trade 2 give $1 get 3', 'help'].join('\n'),
	);
	expect(stdout).toMatch(
		/Auction: Baltic Avenue.*Type bid AMOUNT or pass[^]*Bot 2 won Baltic[^]*type trade 2 give \$\d+ get 3[^]*Type decline, accept or counter[^]*mortgage N/,
	);
});

test.each<BotLevel>(['normal', 'hard'])(
	'%s leaves jail while the road is safe, and stays once it is built up',
	level => {
		const choice = (houses: number) => {
			const built = {16: houses, 18: houses, 19: houses};
			const match = matchOn(classic, {position: {1: 10}, jail: {1: 1}, owner: {16: 2, 18: 2, 19: 2}, houses: built});
			return consultBot(match, level).action.kind;
		};

		expect([choice(0), choice(4)]).toEqual(['bail', 'roll']);
	},
);

test.each(BOT_LEVELS)('%s lifts a mortgage when it has cash to spare, and not with its last', level => {
	const isLifted = (cash: number, owner: Record<number, number>) => {
		const match = matchOn(classic, {cash: {1: cash}, owner, mortgaged: {16: 1}, dice: [4, 6]});
		match.changeSeat(1, {bot: level});
		while (isBotsTurn(match)) moveBot(match);
		return match.state.mortgaged[16] === 0;
	};

	expect([isLifted(5000, {16: 1}), isLifted(5000, {16: 1, 18: 1, 19: 1}), isLifted(98, {16: 1})]).toEqual([
		true,
		true,
		false,
	]);
});

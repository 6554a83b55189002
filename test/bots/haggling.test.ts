import {describe, expect, onTestFinished, test} from 'vitest';
import {range} from '../../source/base/numbers.ts';
import {botOf, pass, RUNGS, type BotLevel} from '../../source/bots/index.ts';
import {haveSameTerms, offersSince} from '../../source/bots/talks.ts';
import {actionFor, netCash, reversed, sweeten} from '../../source/bots/trading.ts';
import {NOTHING, propertiesOf, refuseTerms, type Trade} from '../../source/game/engine/index.ts';
import {ProgramPlayer} from '../../source/lines/programs/program-player.ts';
import {queryFor} from '../../source/lines/queries.ts';
import {QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import {askPrice, consultBot, isBotsTurn, moveBot, situationOf} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {readerOf} from '../support/game-pages.ts';
import {classic, matchOn, run} from '../support/games.ts';
import {scripted} from '../support/programs.ts';

const deeds = (...spaces: number[]) => ({...NOTHING, deeds: spaces});
const PURCHASE: Trade = {from: 1, to: 2, give: NOTHING, get: deeds(6)};
const SALE: Trade = {from: 1, to: 2, give: deeds(24), get: NOTHING};

/** Bo has a stray deed, and lacks only Ann's Illinois Avenue for the red set. */
function against(bot: BotLevel, situation = {}) {
	const match = matchOn(classic, {owner: {6: 2, 21: 2, 23: 2, 24: 1, 12: 1, 31: 1}, cash: {1: 3000}, ...situation});
	match.changeSeat(2, {bot, voice: 'fox'});
	return match;
}

/** Ann has no cash, and nothing left to mortgage. */
const penniless = () => against('7', {cash: {1: 0}, mortgaged: {24: 1, 12: 1, 31: 1}});

const leastFor = (match: Match, trade: Trade) => netCash(situationOf(match).askPrice!(trade)!);
const askedFor = (match: Match, trade: Trade) => netCash(askPrice(match, trade)!.trade);

/** Makes the offer, and gives the bot's reason and any price that it counters with. */
function offer(match: Match, trade: Trade, price = 0) {
	expect(match.act(actionFor(sweeten(trade, price)))).toBeUndefined();
	moveBot(match);
	const {thought, state} = match.steps[match.cursor];
	return {kind: thought!.kind, price: state.prompt.kind === 'trade' ? -netCash(state.prompt.trade) : undefined};
}

/** Raises a poor offer by $10 at a time, for as long as the bot counters. */
function haggle(match: Match, trade: Trade) {
	const first = trade === SALE ? -1490 : 0;
	const answers = [offer(match, trade, first)];
	while (answers.at(-1)!.kind.startsWith('gives')) answers.push(offer(match, trade, first + 10 * answers.length));
	return answers;
}

describe.each([
	['selling', PURCHASE],
	['buying', SALE],
])('in %s', (_side, trade) => {
	test.each(RUNGS)('rung %s opens above its least price, and comes down to it as its last word', rung => {
		const match = against(rung);
		const [least, opening] = [leastFor(match, trade), askedFor(match, trade)];
		const answers = haggle(match, trade);
		const prices = [opening, ...answers.map(({price}) => price!)];
		expect(prices).toEqual([...new Set(prices)].sort((a, b) => b - a));
		expect(answers.at(-1)).toEqual({kind: 'lastWord', price: least});
		expect(answers.length).toBeOneOf([2, 3, 4]);
		expect(askPrice(match, trade)).toEqual({trade: sweeten(trade, least), kind: 'lastWord'});
		expect(offer(match, trade, least - 1)).toEqual({kind: 'standsFirm', price: undefined});
		expect(offer(match, trade, least).kind).toBe('takesDeal');
	});

	test('every price that it names is accepted', () => {
		const named = [askedFor(against('7'), trade), ...haggle(against('7'), trade).map(({price}) => price)];
		expect(named.map(price => offer(against('7'), trade, price).kind)).toEqual(named.map(() => 'takesDeal'));
	});
});

test('asking again, or an offer that is the same, worse or a coin better, gains nothing', () => {
	const match = against('7');
	expect(askPrice(match, PURCHASE)).toEqual(askPrice(match, sweeten(PURCHASE, 77)));
	const {price} = offer(match, PURCHASE, 10);
	expect([10, 5, 11, 10].map(cash => offer(match, PURCHASE, cash))).toEqual([
		{kind: 'standsFirm', price},
		...range(0, 3).map(() => ({kind: 'standsFirm', price: undefined})),
	]);
	expect(askedFor(match, PURCHASE)).toBe(price);
});

test('a price stands while the person raises the cash for it', () => {
	const owner = {6: 2, ...Object.fromEntries([5, 15, 25, 35, 31, 32, 37].map(space => [space, 1]))};
	const match = against('7', {owner, cash: {1: 30}});
	const price = askedFor(match, PURCHASE);
	for (const space of propertiesOf(match.state, 1)) {
		run(match, `mortgage ${space}`);
		expect(askedFor(match, PURCHASE)).toBeLessThanOrEqual(price);
	}

	expect(offer(match, PURCHASE, price).kind).toBe('takesDeal');
});

test('its bid for a deed does not outlast a mortgage on that deed', () => {
	const match = against('7');
	haggle(match, SALE);
	run(match, 'decline,mortgage 24');
	const fresh = against('7', {mortgaged: {24: 1}, cash: {1: 3120}});
	expect(offer(match, SALE, leastFor(fresh, SALE) - 10).kind).not.toBe('takesDeal');
});

test('an undo takes back the ground that it gave, and a save keeps it', () => {
	const match = Match.begin({
		board: withPreset(classic, QUICK, 2),
		seats: [{name: 'Ann'}, {name: 'Bo', bot: '7'}],
		seed: {number: 1, dice: []},
	});
	const trade = propertiesOf(match.state, 2)
		.map(space => ({...PURCHASE, get: deeds(space)}))
		.find(wish => askPrice(match, wish)?.kind === 'opensPrice')!;
	const opening = askedFor(match, trade);
	const {price} = offer(match, trade, 1);
	expect(askedFor(parseSave(Buffer.from(`${allLines(match).join('\n')}\n`)).match, trade)).toBe(price);
	expect([price! < opening, askedFor(run(match, 'undo'), trade)]).toEqual([true, opening]);
});

test('changing the deeds each time does not keep it talking', () => {
	const spaces = [1, 6, 11, 12, 16, 21, 26, 31, 5, 8, 13, 18];
	const match = against('7', {owner: Object.fromEntries(spaces.map(space => [space, 2]))});
	const answers = spaces.map(space => offer(match, {...PURCHASE, get: deeds(space)}, 1));
	expect(answers.findIndex(({price}) => price === undefined)).toBe(8);
});

test('with another bot it does not haggle', () => {
	const match = against('7');
	const least = leastFor(match, PURCHASE);
	match.changeSeat(1, {bot: 'normal'});
	expect(offer(match, PURCHASE, 1)).toEqual({kind: 'namesPrice', price: least});
});

async function ask(match: Match, words: string) {
	const viewpoint = Viewpoint.ofKeyboard(match);
	await viewpoint.loadAdviser();
	return queryFor('ask')!.answer(viewpoint, words, 1)[0];
}

describe('in debt', () => {
	function indebted(bot: BotLevel) {
		const match = against(bot, {cash: {1: 0}});
		match.state.prompt = {kind: 'debt', player: 1, creditor: 0, amount: 100, cause: 'interest', space: 1};
		return match;
	}

	test('a person is told what a bot would pay for their deed', async () => {
		expect(await ask(indebted('7'), '2 give 24')).toMatch(/^Bo would pay \$[\d,]+ for Illinois Avenue\./);
	});

	test('so is a program', async () => {
		const [match, {command, lines}] = [indebted('7'), scripted('ask 2 give 24')];
		const player = new ProgramPlayer({name: 'mine', command, seconds: 30});
		onTestFinished(async () => player.close());
		const {board, state, seats} = match;
		await player.decide({board, state, seats, askPrice: trade => askPrice(match, trade)}, []);
		expect(lines()[1].offer).toMatch(/^trade 2 give 24 get \$/);
	});

	test.each(['normal', ...RUNGS] as const)('%s names no price that the debt forbids', bot => {
		const match = indebted(bot);
		const quotes = [24, 12, 31].flatMap(space => askPrice(match, {...SALE, give: deeds(space)}) ?? []);
		expect(quotes.length).toBeGreaterThan(0);
		expect(quotes.flatMap(({trade}) => refuseTerms(match, trade) ?? [])).toEqual([]);
	});
});

test.each(['normal', '7'] as const)('%s does not ask to be paid for taking a deed', async bot => {
	const match = against(bot, {cash: {2: 0}, mortgaged: {31: 1}});
	expect(await ask(match, '2 give 31')).toBe('Bo does not want that deal.');
});

test('a first answer is not called its last word, even with no room to haggle', () => {
	const match = against('7', {cash: {2: 15}});
	expect(askPrice(match, SALE)?.kind).toBe('namesPrice');
	expect(offer(match, SALE, -15).kind).toBe('namesPrice');
});

describe('when no cash will do', () => {
	test('it suggests a swap that it accepts, and counters with that once', () => {
		const {trade, kind} = askPrice(penniless(), PURCHASE)!;
		expect(botOf('7').priceToAccept(situationOf(penniless()), PURCHASE)).toBeUndefined();
		expect([kind, trade.get.deeds, trade.give.deeds.length > 0]).toEqual(['suggestsSwap', [6], true]);
		expect(offer(penniless(), trade).kind).toBe('takesDeal');

		const match = penniless();
		expect(offer(match, PURCHASE).kind).toBe('suggestsSwap');
		expect(match.state.prompt).toMatchObject({trade: reversed(trade)});
		expect(offer(match, PURCHASE).price).toBeUndefined();
	});

	test('the pages and --plain say so', async () => {
		const match = penniless();
		const viewpoint = Viewpoint.ofKeyboard(match);
		await viewpoint.loadAdviser();
		expect(queryFor('ask')!.answer(viewpoint, '2 get 6', 1)).toEqual([
			expect.stringMatching(/^Bo wants a swap: .* for Oriental Avenue.*“.*swap.*” To offer that, type trade 2 give \d/),
		]);
		offer(match, PURCHASE);
		const {page} = await readerOf(match);
		expect(page.panel).toMatchObject({title: 'Bo wants a swap', said: expect.stringContaining('swap')});
	});

	test('a program gets it as `swap`, and never as `offer`', async () => {
		const [match, {command, lines}] = [penniless(), scripted('ask 6')];
		const player = new ProgramPlayer({name: 'mine', command, seconds: 30});
		onTestFinished(async () => player.close());
		const {board, state, seats} = match;
		await player.decide({board, state, seats, askPrice: trade => askPrice(match, trade)}, []);
		expect(lines()[1]).toMatchObject({offer: null, swap: expect.stringMatching(/^trade 2 give \d/)});
		expect(run(match, lines()[1].swap).state.owner[6]).toBe(1);
	});
});

describe('offers to a person', () => {
	/** A Quick game in which Ann refuses everything. `onOffer` sees each offer before she does. */
	function offersIn(players: number, seed: number, mutesBots = false, onOffer = (_match: Match) => {}) {
		const seats = range(0, players).map(seat =>
			seat === 0 ? {name: 'Ann', mutesBots} : {name: `Bot ${seat}`, bot: RUNGS[(seed + seat) % 8]},
		);
		const match = Match.begin({board: withPreset(classic, QUICK, players), seats, seed: {number: seed, dice: []}});
		while (!match.isOver && match.state.round <= 25) {
			if (isBotsTurn(match)) {
				moveBot(match);
				continue;
			}

			if (match.state.prompt.kind === 'trade') onOffer(match);
			const {action} = consultBot(match, 'normal');
			match.act(action.kind === 'trade' || action.kind === 'accept' ? pass(1) : action);
		}

		return offersSince(situationOf(match).talks!, 0).filter(({trade}) => trade.to === 1);
	}

	test.each([2, 4])('at a table of %i they come a few times, rounds apart, and never twice the same', players => {
		const games = range(0, 3).map(seed => offersIn(players, seed));
		expect(games.flat().length).toBeGreaterThanOrEqual(2 * games.length);
		for (const offers of games) {
			expect(offers.length).toBeLessThanOrEqual(6);
			for (const [index, {trade, round}] of offers.entries()) {
				const earlier = offers.slice(0, index);
				expect(earlier.filter(other => round - other.round < 4 || haveSameTerms(trade, other.trade))).toEqual([]);
			}
		}
	});

	test('each is open to haggling', () => {
		expect.hasAssertions();
		offersIn(2, 1, false, match => {
			const {prompt} = match.state;
			const pitch = reversed(prompt.kind === 'trade' ? prompt.trade : PURCHASE);
			expect([refuseTerms(match, pitch), askedFor(match, pitch)]).toEqual([undefined, netCash(pitch)]);
			expect(leastFor(match, pitch)).toBeLessThan(netCash(pitch));
		});
	});

	test('none comes to someone who has muted the bots', () => {
		expect(offersIn(2, 1, true)).toEqual([]);
	});
});

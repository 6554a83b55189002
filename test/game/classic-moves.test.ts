import {describe, expect, test} from 'vitest';
import {releaseCardsOf} from '../../source/game/engine/index.ts';
import {legalCommands} from '../../source/lines/commands.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {classic, matchOn, played, run, stacked, withRules} from '../support/games.ts';

const RELEASE = classic.cards.findIndex(card => card.isRelease);
const inJail = (dice: number[], more = {}) => ({position: {1: 10}, jail: {1: 1}, dice, ...more});

describe('moving', () => {
	test('a double rolls again, and a third goes to jail without moving', () => {
		const match = run(matchOn(classic, {dice: [2, 2, 3, 3, 5, 5]}), 'roll,roll');
		expect(match.state).toMatchObject({position: [0, 10, 0], jail: [0, 0, 0], prompt: {kind: 'roll', player: 1}});
		expect(run(match, 'roll').state).toMatchObject({position: [0, 10, 0], jail: [0, 1, 0], prompt: {player: 2}});
	});

	test.each([
		['Free Parking', 20, 1500],
		['Income Tax', 4, 1300],
		['Luxury Tax', 38, 1400],
	])('%s leaves the right cash', (_, space, cash) => {
		expect(played(classic, {position: {1: space - 3}, dice: [1, 2]}, 'roll').cash[1]).toBe(cash);
	});

	test('a turn cannot end before its roll, nor between doubles', () => {
		expect(() => played(classic, {owner: {1: 1}}, 'pass')).toThrow('must roll first');
		expect(() => played(classic, {owner: {1: 1}, dice: [2, 2]}, 'roll,end')).toThrow('cannot end yet');
	});

	test('there is a last prompt before the turn passes', () => {
		const match = run(matchOn(classic, {owner: {1: 1, 3: 1}, dice: [1, 3]}), 'roll,build 1');
		expect([match.state.prompt, run(match, 'end').state.prompt]).toEqual([
			{kind: 'end', player: 1},
			{kind: 'roll', player: 2},
		]);
	});
});

describe('jail', () => {
	test('going there pays no salary and ends the turn, even after a double', () => {
		expect(played(classic, {position: {1: 28}, dice: [1, 1]}, 'roll')).toMatchObject({
			cash: [0, 1500, 1500],
			position: [0, 10, 0],
			mover: 2,
		});
	});

	test.each([
		['bail', 1450],
		['release', 1500],
	])('after %s the player rolls normally', (command, cash) => {
		const state = played(classic, inJail([5, 5], {cardHolder: {[RELEASE]: 1}}), `${command},roll`);
		expect([state.cash[1], state.position[1], state.prompt]).toEqual([cash, 20, {kind: 'roll', player: 1}]);
	});

	test('a double frees and moves, with no further roll', () => {
		expect(played(classic, inJail([5, 5]), 'roll')).toMatchObject({position: [0, 20, 0], jail: [0, 0, 0], mover: 2});
	});

	test('after a third failure the player pays and moves by that roll', () => {
		const match = run(matchOn(classic, inJail([1, 2, 4, 6, 1, 2, 4, 6, 4, 6])), 'roll,roll,roll,roll');
		expect(match.state.position[1]).toBe(10);
		expect(run(match, 'roll').state).toMatchObject({cash: [0, 1450, 1500], position: [0, 20, 20]});
	});

	test('a prisoner who must raise the fine still moves afterwards', () => {
		expect(
			played(classic, inJail([4, 6], {jail: {1: 3}, cash: {1: 0}, owner: {39: 1}}), 'roll,mortgage 39').position[1],
		).toBe(20);
	});

	test('prisoners still collect rent, build and trade', () => {
		const state = played(
			classic,
			inJail([1, 2, 1, 2], {owner: {1: 1, 3: 1}}),
			'build 3,trade 2 give $1,accept,roll,end,roll',
		);
		expect(state.cash.slice(1)).toEqual([1500 - 50 - 1 + 20, 1500 + 1 - 20]);
	});
});

describe('cards', () => {
	const chance = (card: RegExp, situation = {}, commands = 'roll') =>
		played(stacked(classic, card), {position: {1: 33}, dice: [1, 2, 3, 4], ...situation}, commands);
	const sums = (deck: number, kind: string) =>
		classic.decks[deck].cards
			.flatMap(card => classic.cards[card].effects)
			.flatMap(effect => (effect.kind === kind && 'amount' in effect ? [effect.amount] : []));

	test('there are two decks of 16, with the right amounts', () => {
		expect(classic.decks.map(({cards}) => cards.length)).toEqual([16, 16]);
		expect([sums(0, 'collect'), sums(0, 'pay'), sums(1, 'collect'), sums(1, 'pay')]).toEqual([
			[50, 150],
			[15],
			[200, 100, 100, 100, 50, 25, 20, 10],
			[100, 50, 50],
		]);
	});

	test('a card that moves a token pays the salary past Go, and the new space takes effect', () => {
		expect(chance(/Illinois/, {owner: {24: 2}}).cash.slice(1)).toEqual([1680, 1520]);
		expect(chance(/St. Charles/).prompt).toEqual({kind: 'buy', player: 1, space: 11});
	});

	test('going back three spaces can draw from the other deck', () => {
		expect(chance(/umbrella|boiler/)).toMatchObject({position: [0, 33, 0], cash: [0, 1400, 1500]});
	});

	test('the next railroad charges twice its rent, and the next utility ten times a fresh roll', () => {
		expect(chance(/fare is double/, {owner: {5: 2, 15: 2}}).cash[2]).toBe(1600);
		expect(chance(/next utility/, {owner: {12: 2}}).cash[2]).toBe(1570);
		expect(chance(/next utility/, {owner: {12: 2}, mortgaged: {12: 1}}).cash[2]).toBe(1500);
	});

	test('repairs count houses and hotels', () => {
		expect(chance(/storm/, {owner: {1: 1, 3: 1}, houses: {1: 4, 3: 5}}).cash[1]).toBe(1300);
	});

	test('each player pays, and one in debt is asked out of turn', () => {
		const match = run(
			matchOn(stacked(classic, /the hat/), {players: 3, cash: {2: 0}, owner: {1: 2}, position: {1: 14}, dice: [1, 2]}),
			'roll',
		);
		expect([match.state.prompt.player, ...legalCommands(match)]).toEqual([2, 'mortgage 1']);
		expect(run(match, 'mortgage 1').state.cash.slice(1)).toEqual([1520, 20, 1490]);
	});

	test('a used card goes under its deck, and a release card stays out until it is used', () => {
		const board = withRules(stacked(classic, /judge|shares|bond|meter/), {
			trades: false,
			mortgages: false,
			building: 'none',
		});
		const match = matchOn(board, {dice: Array(10).fill([3, 4]).flat()});
		const draws = Array.from({length: 10}, () => {
			match.state.position.fill(0);
			return run(match, 'roll')
				.steps.at(-1)!
				.events.find(event => event.kind === 'drew')!.card;
		});
		const cycle = draws.slice(0, 4).filter(card => card !== RELEASE);
		expect(draws.slice(4)).toEqual([...cycle, ...cycle]);
		expect([1, 2].flatMap(player => releaseCardsOf(match.state, player))).toEqual([RELEASE]);
	});

	test('undo never buys a new card, even if the other deck is drawn from first', () => {
		const drawn = (positions: number[]) => {
			const match = matchOn(stacked(withRules(classic, {trades: false}), /Collect|Pay \$\d+\.$/), {
				position: {1: positions[0], 2: positions[1]},
				dice: [1, 2, 1, 2],
				seed: 6,
			});
			return [...pastEvents(run(match, 'roll,roll'))].flatMap(event => (event.kind === 'drew' ? [event.card] : []));
		};

		expect(drawn([4, 14])).toEqual(drawn([14, 4]).reverse());
	});
});

describe('house rules', () => {
	test('with no auctions, a declined deed stays for sale', () => {
		expect(played(withRules(classic, {auctions: false}), {dice: [1, 2]}, 'roll,pass')).toMatchObject({
			mover: 2,
			owner: expect.objectContaining({3: 0}),
		});
	});

	test('taxes and fines collect on Free Parking', () => {
		const state = played(
			withRules(classic, {jackpot: true}),
			{position: {2: 10}, jail: {2: 1}, dice: [1, 3, 4, 6]},
			'roll,bail,roll',
		);
		expect([state.cash[2], state.pot]).toEqual([1700, 0]);
	});

	test.each([
		[37, 1900],
		[38, 1700],
	])('landing exactly on Go pays twice: from space %i', (from, cash) => {
		expect(played(withRules(classic, {doubleSalary: true}), {position: {1: from}, dice: [1, 2]}, 'roll').cash[1]).toBe(
			cash,
		);
	});

	test('a prisoner collects no rent', () => {
		expect(
			played(
				withRules(classic, {jailRent: false}),
				{position: {2: 10}, jail: {2: 1}, owner: {3: 2}, dice: [1, 2]},
				'roll',
			).cash[1],
		).toBe(1500);
	});

	test('houses can be unlimited', () => {
		expect(played(withRules(classic, {houses: 0, shortage: false}), {owner: {1: 1, 3: 1}}, 'build 1').houses[1]).toBe(
			1,
		);
	});

	test('the first bankruptcy can end the game, and the highest net worth wins', () => {
		const state = played(
			withRules(classic, {ending: 'firstOut'}),
			{players: 3, cash: {1: 0, 3: 1450}, owner: {39: 3}, dice: [1, 3]},
			'roll',
		);
		expect(state.prompt).toMatchObject({kind: 'over', winners: [3]});
	});
});

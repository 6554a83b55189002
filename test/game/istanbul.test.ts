import {describe, expect, test} from 'vitest';
import {legalCommands} from '../../source/lines/commands.ts';
import {defaultSeats} from '../../source/table/lobby/seating.ts';
import {boardOf, istanbul, matchOn, played, run} from '../support/games.ts';

const CAR_TO_ROLL = {kind: 'roll', player: 2};

describe('Istanbul', () => {
	test('has 20 spaces, and two players named Cap and Car with $100,000 each', () => {
		expect(istanbul.spaces).toHaveLength(20);
		expect(defaultSeats(istanbul)).toEqual([{name: 'Cap'}, {name: 'Car'}]);
		expect(matchOn(istanbul).state.cash.slice(1)).toEqual([100_000, 100_000]);
		expect(istanbul.spaces[18].name).toBe('Vocation');
	});

	test('after buying, the player may build up to three houses before the turn passes', () => {
		const state = played(istanbul, {dice: [1]}, 'roll,buy,build,build,build');
		expect([state.houses[1], state.cash[1], state.prompt]).toEqual([3, 54_000, CAR_TO_ROLL]);
	});

	test('on a later arrival they may build one house', () => {
		const state = played(istanbul, {owner: {1: 1}, dice: [1]}, 'roll,build');
		expect([state.houses[1], state.prompt]).toEqual([1, CAR_TO_ROLL]);
	});

	test('three houses are the most', () => {
		expect(played(istanbul, {owner: {1: 1}, houses: {1: 3}, dice: [1]}, 'roll').prompt).toEqual(CAR_TO_ROLL);
	});

	test('buying and building happen only on arrival, and only on that space', () => {
		expect(() => played(istanbul, {position: {1: 1}}, 'buy')).toThrow('Roll first');
		expect(() => played(istanbul, {position: {1: 1}, owner: {1: 1}}, 'build')).toThrow('Roll first');
		expect(() => played(istanbul, {owner: {1: 1, 3: 1}, dice: [1]}, 'roll,build 3')).toThrow(
			'only on the space just reached',
		);
	});

	test.each([
		[0, 800],
		[1, 4000],
		[2, 9000],
		[3, 25_000],
	])('with %i houses the rent is %i', (houses, rent) => {
		const state = played(istanbul, {owner: {1: 2}, houses: {1: houses}, dice: [1]}, 'roll');
		expect(state.cash.slice(1)).toEqual([100_000 - rent, 100_000 + rent]);
	});

	test('a tax space charges its fee', () => {
		expect(played(istanbul, {dice: [2]}, 'roll').cash[1]).toBe(98_500);
	});

	test('after Wait 2 the opponent rolls three times', () => {
		const match = matchOn(istanbul, {dice: [5, 2, 6, 2]});
		expect([1, 2, 3, 4].map(() => run(match, 'roll').state.prompt.player)).toEqual([2, 2, 2, 1]);
	});

	test('each missed turn counts down, even while the opponent is waiting too', () => {
		expect(played(istanbul, {dice: [5, 5]}, 'roll,roll')).toMatchObject({round: 4, prompt: {kind: 'roll', player: 1}});
	});

	test('a waiting player still collects rent', () => {
		expect(played(istanbul, {owner: {1: 1}, dice: [5, 1]}, 'roll,roll').cash[1]).toBe(100_800);
	});

	test('a player may sell one property after another, for half, and each is for sale again without houses', () => {
		const state = played(istanbul, {owner: {1: 1, 3: 1}, houses: {1: 2}}, 'sell 1,sell 3');
		expect([state.cash[1], state.owner[1], state.houses[1]]).toEqual([100_000 + 18_000 + 8250, 0, 0]);
		expect(state.prompt).toEqual({kind: 'roll', player: 1});
	});

	test('the half is rounded down', () => {
		const board = boardOf({
			spaces: [{name: 'Go'}, {name: 'Odd', price: 101, rent: 1, owner: 1}, {name: 'A'}, {name: 'B'}],
		});
		expect(played(board, {}, 'sell 1').cash[1]).toBe(1550);
	});

	test("a player cannot sell the other's property", () => {
		expect(() => played(istanbul, {owner: {1: 2}}, 'sell 1')).toThrow('Ann does not own Esenyurt.');
	});

	test('a player may sell in order to buy', () => {
		const match = run(matchOn(istanbul, {cash: {1: 0}, owner: {19: 1}, dice: [1]}), 'roll');
		expect(legalCommands(match)).toEqual(['pass', 'sell 19']);
		expect(run(match, 'sell 19,buy').state.cash[1]).toBe(19_000);
	});

	test('selling the property just reached ends the building on it', () => {
		expect(played(istanbul, {dice: [1]}, 'roll,buy,sell 1').prompt).toEqual(CAR_TO_ROLL);
	});

	test('a player short of cash must sell, and the debt is paid as soon as the cash covers it', () => {
		const match = matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1, 6: 1}, houses: {1: 2}, dice: [1]});
		expect(legalCommands(run(match, 'roll'))).toEqual(['sell 3', 'sell 4', 'sell 6']);
		expect(run(match, 'sell 3').state.prompt.kind).toBe('debt');
		expect(run(match, 'sell 4').state).toMatchObject({cash: [0, 7750, 109_000], prompt: CAR_TO_ROLL});
	});

	test('exactly $0 is not bankruptcy', () => {
		expect(played(istanbul, {cash: {1: 1500}, dice: [2]}, 'roll')).toMatchObject({out: [0, 0, 0], prompt: CAR_TO_ROLL});
	});

	test("a bankrupt's properties are sold, the creditor gets the proceeds and the cash, and the last player wins", () => {
		const state = played(istanbul, {cash: {1: 100}, owner: {1: 2, 3: 1}, houses: {1: 3}, dice: [1]}, 'roll');
		expect(state).toMatchObject({cash: [0, 0, 108_350], prompt: {ending: 'lastStanding', winners: [2]}});
		expect(state.owner[3]).toBe(0);
	});
});

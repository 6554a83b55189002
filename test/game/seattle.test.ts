import {describe, expect, test} from 'vitest';
import {boardOf, matchOn, played, seattle, withRules} from '../support/games.ts';

describe('Seattle', () => {
	test('has 45 spaces, and two to six players with $1,500 each', () => {
		expect(seattle.spaces).toHaveLength(45);
		expect(seattle.rules).toMatchObject({minPlayers: 2, maxPlayers: 6});
		expect(matchOn(seattle, {players: 6}).state.cash.slice(1)).toEqual(Array(6).fill(1500));
	});

	test('two dice move the token, and doubles mean nothing', () => {
		const state = played(seattle, {dice: [2, 2]}, 'roll');
		expect([state.position[1], state.prompt.player]).toEqual([4, 2]);
	});

	test('Go pays $200', () => {
		expect(played(seattle, {position: {1: 42}, dice: [1, 2]}, 'roll').cash[1]).toBe(1700);
	});

	test.each([
		['buy', 1, 1200],
		['pass', 0, 1500],
	])('on an unowned building the player may %s', (answer, owner, cash) => {
		const state = played(seattle, {dice: [1, 2]}, `roll,${answer}`);
		expect([state.owner[3], state.cash[1], state.prompt]).toEqual([owner, cash, {kind: 'roll', player: 2}]);
	});

	test('a player without enough money is not asked', () => {
		expect(played(seattle, {cash: {1: 299}, dice: [1, 2]}, 'roll').prompt).toEqual({kind: 'roll', player: 2});
	});

	test("on another player's building they pay its rent", () => {
		expect(played(seattle, {owner: {3: 2}, dice: [1, 2]}, 'roll').cash.slice(1)).toEqual([1470, 1530]);
	});

	test.each([
		['Income Tax', 30, 200],
		['Fee', 8, 400],
	])('%s goes to the bank', (_, space, amount) => {
		expect(played(seattle, {position: {1: space - 3}, dice: [1, 2]}, 'roll').cash.slice(1)).toEqual([
			1500 - amount,
			1500,
		]);
	});

	test.each([
		['the Chapel', 24],
		["the Dean's office", 4],
	])('%s is a rest', (_, space) => {
		const state = played(seattle, {position: {1: space - 3}, dice: [1, 2]}, 'roll');
		expect([state.cash[1], state.waits[1], state.position[1]]).toEqual([1500, 0, space]);
	});

	test.each([1, 2, 3])('on Chance a %i pays $50', face => {
		const state = played(seattle, {position: {1: 12}, dice: [1, 2, face]}, 'roll');
		expect([state.cash[1], state.position[1]]).toEqual([1550, 15]);
	});

	test.each([
		[15, 4, 24],
		[21, 5, 24],
		[39, 6, 4],
	])('on the Chance at %i a %i moves to the closer rest, at %i, with no salary', (space, face, rest) => {
		const state = played(seattle, {position: {1: space - 3}, dice: [1, 2, face]}, 'roll');
		expect([state.cash[1], state.position[1]]).toEqual([1500, rest]);
	});

	test.each([
		['closer counts backwards too', [2, 6], 2],
		['a tie goes forward', [1, 5], 5],
	])('%s', (_, jump, end) => {
		const spaces = Array.from({length: 9}, (_unused, index) => ({name: `Space ${index}`, ...(index === 3 && {jump})}));
		expect(played(boardOf({spaces}), {dice: [1, 2]}, 'roll').position[1]).toBe(end);
	});

	test('there are no houses and no selling', () => {
		expect(() => played(seattle, {owner: {3: 1}}, 'sell 3')).toThrow('Nothing can be sold');
		expect(() => played(seattle, {owner: {3: 1}}, 'build')).toThrow('no houses');
	});

	test('the game ends as soon as one player is out of money, and property does not count', () => {
		const state = played(seattle, {players: 3, cash: {1: 399, 2: 10, 3: 11}, owner: {25: 2}, dice: [4, 4]}, 'roll');
		expect(state.prompt).toMatchObject({kind: 'over', ending: 'firstOut', winners: [3]});
	});

	test('exactly $0 is out of money', () => {
		expect(played(seattle, {cash: {1: 400}, dice: [4, 4]}, 'roll').prompt).toMatchObject({winners: [2]});
	});

	test('a purchase that leaves $0 is legal and ends the game', () => {
		const state = played(seattle, {cash: {1: 300}, dice: [1, 2]}, 'roll,buy');
		expect(state).toMatchObject({owner: expect.objectContaining({3: 1}), prompt: {kind: 'over', winners: [2]}});
	});

	test('players tied for the most money share the win', () => {
		expect(played(seattle, {players: 3, cash: {1: 1}, dice: [4, 4]}, 'roll').prompt).toMatchObject({winners: [2, 3]});
	});

	test('a house rule lets net worth decide, even for the player who ran out', () => {
		const board = withRules(seattle, {winner: 'netWorth'});
		expect(played(board, {cash: {1: 1, 2: 800}, owner: {25: 1}, dice: [4, 4]}, 'roll').prompt).toMatchObject({
			winners: [1],
		});
	});
});

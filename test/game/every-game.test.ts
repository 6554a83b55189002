import {describe, expect, test} from 'vitest';
import {netWorth} from '../../source/game/engine/index.ts';
import {boardOf, istanbul, matchOn, played, run, seattle, withRules} from '../support/games.ts';

const rests = (count: number) => Array.from({length: count}, (_, index) => ({name: `Rest ${index}`}));

describe('every game', () => {
	test('players start on space 0 and play in the order of their numbers', () => {
		const match = matchOn(boardOf({spaces: rests(20)}), {players: 3});
		expect(match.state.position.slice(1)).toEqual([0, 0, 0]);
		const order = [1, 2, 3, 4].map(() => run(match, 'roll').state.prompt.player);
		expect(order).toEqual([2, 3, 1, 2]);
	});

	test.each([
		['passing', 4],
		['landing on', 2],
	])('%s space 0 pays the salary', (_, face) => {
		expect(played(istanbul, {position: {1: 18}, dice: [face]}, 'roll').cash[1]).toBe(face === 2 ? 110_000 : 108_500);
	});

	test('the salary is paid once for each lap', () => {
		expect(played(boardOf({spaces: rests(4)}), {dice: [6, 6]}, 'roll').cash[1]).toBe(1500 + 3 * 200);
	});

	test('the salary comes before the landing takes effect', () => {
		const state = played(istanbul, {position: {1: 19}, cash: {1: 0}, dice: [3]}, 'roll');
		expect([state.cash[1], state.out[1]]).toEqual([8500, 0]);
	});

	test('a player who cannot pay hands over what they have, and the creditor gets exactly that', () => {
		expect(played(seattle, {cash: {1: 7}, owner: {3: 2}, dice: [1, 2]}, 'roll').cash.slice(1)).toEqual([0, 1507]);
	});

	test('landing on your own property costs nothing', () => {
		expect(played(seattle, {owner: {3: 1}, dice: [1, 2]}, 'roll').cash[1]).toBe(1500);
	});

	test('net worth is cash, plus deeds and buildings at cost', () => {
		expect(netWorth(matchOn(istanbul, {owner: {1: 1}, houses: {1: 2}}), 1)).toBe(100_000 + 16_000 + 2 * 10_000);
	});

	test('after the last round the highest net worth wins', () => {
		const state = played(withRules(seattle, {rounds: 1}), {dice: [1, 2, 1, 2]}, 'roll,buy,roll');
		expect(state.cash.slice(1)).toEqual([1230, 1470]);
		expect(state).toMatchObject({round: 1, prompt: {kind: 'over', ending: 'rounds', winners: [1]}});
	});

	test('a missed turn counts towards the round limit', () => {
		const state = played(withRules(istanbul, {rounds: 2}), {dice: [5, 5]}, 'roll,roll');
		expect(state.prompt).toMatchObject({kind: 'over', ending: 'rounds'});
	});

	test('the players can stop at any prompt, and ties share the win', () => {
		expect(played(seattle, {dice: [1, 2]}, 'roll,stop').prompt).toMatchObject({ending: 'agreed', winners: [1, 2]});
	});

	test('nothing can be done once the game is over', () => {
		expect(() => played(seattle, {}, 'stop,roll')).toThrow('The game is over.');
	});
});

describe('effects', () => {
	const boardWith = keys =>
		boardOf({rules: {dice: 1}, spaces: [...rests(2), {name: 'Here', ...keys}, {name: 'Tax', pay: 5}, ...rests(2)]});

	test.each([
		['a move takes effect where it ends', {move: 1}, 3, 1495],
		['a move backwards past the start pays nothing', {move: -3}, 5, 1500],
		['an advance goes forward, with the salary', {advance: 1}, 1, 1700],
		['a jump pays no salary', {jump: 0}, 0, 1500],
		['money changes hands before a move', {pay: 100, collect: 30, move: 2}, 4, 1430],
		['a face with no row does nothing', {roll: [{faces: [1], pay: 9}]}, 2, 1500],
	])('%s', (_, keys, position, cash) => {
		const state = played(boardWith(keys), {dice: [2, 6]}, 'roll');
		expect([state.position[1], state.cash[1]]).toEqual([position, cash]);
	});

	test('a player who goes out while others play on returns their deeds and loses their turns', () => {
		const board = withRules(seattle, {ending: 'lastStanding'});
		const state = played(board, {players: 3, cash: {1: 10}, owner: {1: 1}, dice: [4, 4, 2, 2, 2, 2]}, 'roll,roll,roll');
		expect([state.owner[1], state.out[1], state.prompt.player]).toEqual([0, 1, 2]);
	});
});

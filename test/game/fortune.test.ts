import {describe, expect, test} from 'vitest';
import {legalCommands} from '../../source/lines/commands.ts';
import {pastEvents} from '../../source/table/match/record.ts';
import {example, read} from '../support/files.ts';
import {fortune, istanbul, matchOn, played, run, stacked} from '../support/games.ts';

describe('Fortune', () => {
	test('is Istanbul with four card spaces', () => {
		expect(fortune.rules).toEqual(istanbul.rules);
		expect(fortune.spaces.flatMap(({effects}, space) => (effects[0]?.kind === 'draw' ? [space] : []))).toEqual([
			3, 9, 15, 21,
		]);
		expect(fortune.spaces).toHaveLength(24);
	});

	test('draws each of five cards equally often, whatever came before', () => {
		const seen = Array(25).fill(0);
		for (let seed = 0; seed < 2500; seed++) {
			const match = run(matchOn(fortune, {seed, dice: [3, 3, 3, 3]}), 'roll');
			while (match.state.prompt.kind !== 'roll') run(match, 'pass');
			const [first, second] = [...pastEvents(run(match, 'roll'))].filter(event => event.kind === 'drew');
			seen[first.card * 5 + second.card]++;
		}

		expect([Math.min(...seen) > 60, Math.max(...seen) < 140]).toEqual([true, true]);
	});

	test('gives one free house on a property of your choice that has room', () => {
		const match = run(
			matchOn(stacked(fortune, /builder/), {owner: {1: 1, 4: 1, 5: 2}, houses: {1: 3}, dice: [3]}),
			'roll',
		);
		expect(legalCommands(match).filter(command => command.startsWith('build'))).toEqual(['build 4']);
		expect(run(match, 'build 4').state).toMatchObject({
			cash: [0, 100_000, 100_000],
			houses: expect.objectContaining({4: 1}),
			mover: 2,
		});
		expect(played(stacked(fortune, /builder/), {dice: [3]}, 'roll').mover).toBe(2);
	});

	test.each([
		[3, 5],
		[4, 1],
	])('moves by a die: a %i goes to space %i, which takes effect', (face, space) => {
		expect(played(stacked(fortune, /ferry/), {dice: [3, face]}, 'roll').prompt).toEqual({
			kind: 'buy',
			player: 1,
			space,
		});
	});

	test.each([
		[/tolls/, [95_000, 100_000]],
		[/backgammon/, [90_000, 110_000]],
		[/carpet/, [120_000, 100_000]],
	])('%s moves money', (card, cash) => {
		expect(played(stacked(fortune, card), {dice: [3]}, 'roll').cash.slice(1)).toEqual(cash);
	});

	test('can be a sheet with spaces of the type fortune', async () => {
		const {board} = await read(example('starter.csv').replace('punish', 'fortune'));
		expect([board.spaces[5].effects, board.cards]).toEqual([[{kind: 'draw', deck: 0}], fortune.cards]);
	});
});

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {apply, createState, type Board} from '../../source/game/engine/index.ts';
import {chainOf} from '../../source/game/odds/chain.ts';
import {landingOdds, paybacks} from '../../source/game/odds/landing.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {boards} from '../support/boards.ts';
import {byAsked, classic, istanbul, seattle, withRules} from '../support/games.ts';

/** Where the engine's own rolls end, for one player who never runs short and never buys. */
function observed(board: Board, rolls: number): number[] {
	const state = createState(board, 1);
	const game = {board, state, random: new SeededSource({number: 3, dice: []}), events: undefined, ledger: undefined};
	const counts = board.spaces.map(() => 0);
	state.mover = 1;
	for (let roll = 0; roll < rolls; roll++) {
		state.cash[1] = 1e6;
		apply(game, byAsked(game, {kind: 'roll'}));
		while (state.prompt.kind !== 'roll') apply(game, byAsked(game, {kind: 'pass'}));
		counts[state.position[1]]++;
	}

	return counts.map(count => count / rolls);
}

test('a board with no moves is even', () => {
	for (const share of landingOdds(istanbul)) expect(share).toBeCloseTo(1 / 20, 12);
});

test("Seattle's odds are those of the engine", () => {
	const seen = observed(seattle, 400_000);
	expect(Math.max(...landingOdds(seattle).map((share, space) => Math.abs(share - seen[space])))).toBeLessThan(0.001);
});

test('on any board, one more roll leaves the odds as they are', () => {
	fc.assert(
		fc.property(boards(120), generated => {
			// Without doubles, a state of the chain is just a space.
			const board = withRules(generated, {doubles: false});
			const odds = landingOdds(board);
			const after = odds.map(() => 0);
			for (const [from, spread] of chainOf(board).next.entries())
				for (const [to, random] of spread) after[to] += odds[from] * random;
			expect(Math.max(...odds.map((share, space) => Math.abs(share - after[space])))).toBeLessThan(1e-10);
			expect(odds.reduce((sum, share) => sum + share)).toBeCloseTo(1, 10);
		}),
	);
});

test('payback is the cost over the rent expected of one roll', () => {
	expect(paybacks(istanbul, 1, 0.05).map(({rolls}) => rolls)).toEqual([400, 130, 80, 36.8]);
});

// Percentages for Go, the first Chance, Jail, Illinois Avenue, Go to Jail and Boardwalk, from an independent chain.
test.each([
	['short', [3.0961, 0.865, 6.2195, 3.1858, 0, 2.626]],
	['long', [2.9183, 0.8164, 11.5277, 2.9955, 0, 2.4861]],
] as const)('the classic board has the known odds for a %s stay in jail', (policy, percentages) => {
	const odds = landingOdds(classic, policy);
	expect([0, 7, 10, 24, 30, 39].map(space => Number((odds[space] * 100).toFixed(4)))).toEqual(percentages);
});

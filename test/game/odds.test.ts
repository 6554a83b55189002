import fc from 'fast-check';
import {expect, test} from 'vitest';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {
	answer,
	apply,
	createState,
	DOUBLES_TO_JAIL,
	movesOnOffer,
	proceed,
	stepsOfMove,
	type Board,
} from '../../source/game/engine/index.ts';
import {chainOf, JAIL_POLICIES, type JailPolicy} from '../../source/game/odds/chain.ts';
import {EveryOutcome} from '../../source/game/odds/every-outcome.ts';
import {landingOdds, paybacks} from '../../source/game/odds/landing.ts';
import {boards} from '../support/boards.ts';
import {classic, istanbul, withRules} from '../support/games.ts';

test('a board with no moves is even', () => {
	for (const share of landingOdds(istanbul)) expect(share).toBeCloseTo(1 / 20, 12);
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

/** Where the engine takes a token from one of the chain's states in one roll, over every fall of the dice and cards. */
function stepsByEngine(board: Board, policy: JailPolicy, from: number): Map<number, number> {
	const streaks = board.rules.doubles ? DOUBLES_TO_JAIL : 1;
	const free = board.spaces.length * streaks;
	const steps = new Map<number, number>();
	const random = new EveryOutcome();
	do {
		const state = createState(board, 1);
		const game = {board, state, random, events: undefined, ledger: undefined};
		Object.assign(state, {prompt: {kind: 'roll', player: 1}, mover: 1, doubles: from < free ? from % streaks : 0});
		state.cash[1] = 1e12;
		// A board may start a deed with a second player, and there is none here.
		state.owner.forEach((owner, space) => (state.owner[space] = Math.min(owner, 1)));
		state.position[1] = from < free ? Math.floor(from / streaks) : board.jail!;
		state.jail[1] = Math.max(0, from - free + 1);
		state.salaried[1] = 1;
		answer(game, {kind: 'roll', player: 1});
		// The chain assumes that Mr. Monopoly adds nothing, and that the bus and a triple go as far as the dice show.
		state.tasks = state.tasks.filter(({kind}) => kind !== 'mrMonopoly');
		let prompt = proceed(game);
		while (!prompt) prompt = proceed(game);
		state.prompt = prompt;
		const whole = movesOnOffer(state).find(move => stepsOfMove(state, move) === state.roll);
		if (whole) apply(game, whole);
		while (state.prompt.kind !== 'roll') apply(game, {kind: 'pass', player: 1});
		if (policy === 'short' && state.jail[1] > 0) apply(game, {kind: 'bail', player: 1});
		const to = state.jail[1] > 0 ? free + state.jail[1] - 1 : state.position[1] * streaks + state.doubles;
		steps.set(to, (steps.get(to) ?? 0) + random.share);
	} while (random.next());

	return steps;
}

/** The steps whose chances the chain and the engine disagree on. */
function disagreements(given: Board): string[] {
	// The chain draws cards with replacement, and knows no end to the game. Four dice have too many falls to be quick.
	const board = {
		...withRules(given, {rounds: 0, dice: Math.min(given.rules.dice, 3)}),
		decks: given.decks.map(deck => ({...deck, reshuffle: true})),
		cards: given.cards.map(card => ({...card, isRelease: false})),
	};
	return JAIL_POLICIES.flatMap(policy =>
		chainOf(board, policy).next.flatMap((modelled, from) => {
			const played = stepsByEngine(board, policy, from);
			return [...modelled.keys(), ...played.keys()]
				.filter(to => Math.abs((modelled.get(to) ?? 0) - (played.get(to) ?? 0)) > 1e-12)
				.map(to => `${from} to ${to}, with a ${policy} stay`);
		}),
	);
}

test.each([...BUILT_IN])("every step of the chain is the engine's, on %s", (_, board) => {
	expect(disagreements(board)).toEqual([]);
});

test("every step of the chain is the engine's, with the Speed Die", () => {
	expect(disagreements(withRules(classic, {speedDie: true}))).toEqual([]);
});

test("every step of the chain is the engine's, on any board", () => {
	fc.assert(
		fc.property(boards(8), board => {
			expect(disagreements(board)).toEqual([]);
		}),
		{numRuns: 30},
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

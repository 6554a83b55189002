import fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	apply,
	BANK,
	copyState,
	isLegal,
	legalActions,
	play,
	propertiesOf,
	releaseCardsOf,
	type Action,
	type Board,
	type Game,
	type State,
} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {narrate} from '../../source/view/sentences/events.ts';
import {boards, builtInBoards, houseRuledBoards} from '../support/boards.ts';
import {classic, matchOn, withRules} from '../support/games.ts';
import {brokenInvariant} from '../support/invariants.ts';

function freeze<Value>(value: Value): Value {
	if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
		Object.values(Object.freeze(value)).forEach(freeze);
	return value;
}

/** What the list of legal actions leaves out: trades of any mix, all that is done out of turn, and now and then leaving. */
function wildActions(game: Game, stream: Stream): Action[] {
	const {state} = game;
	const player = stream.below(2) === 0 ? state.prompt.player : stream.below(state.cash.length - 1) + 1;
	const to = stream.below(state.cash.length - 1) + 1;
	const bundleOf = (side: number) => ({
		cash: [0, state.cash[side], stream.below(100)][stream.below(3)],
		deeds: propertiesOf(state, side).filter(() => stream.below(3) === 0),
		cards: stream.below(releaseCardsOf(state, side).length + 1),
	});
	const trade: Action = {kind: 'trade', player, to, give: bundleOf(player), get: bundleOf(to)};
	const exits: Action[] = [
		{kind: 'resign', player},
		{kind: 'forfeit', player, fault: 'dead', message: ''},
	];
	const owned = propertiesOf(state, player);
	const space = owned.at(stream.below(owned.length || 1)) ?? 0;
	const business = (['build', 'sell', 'mortgage', 'lift'] as const).map((kind): Action => ({kind, player, space}));
	const answers = state.offers.flatMap((offer): Action[] => [
		{kind: 'acceptOffer', player: offer.to, offer},
		stream.below(2) === 0 ? {kind: 'declineOffer', player: offer.to, offer} : {kind: 'withdraw', player: offer.from},
	]);
	return [trade, ...business, ...answers, ...(stream.below(10) === 0 ? [exits[stream.below(2)]] : [])].filter(action =>
		isLegal(game, action),
	);
}

/** The names of the invariants that a step breaks. */
function broken(board: Board, before: State, after: State, events, legal: Action[]): string[] {
	const booked = [...before.cash];
	for (const {from, to, amount} of events.filter(event => event.kind === 'paid')) {
		booked[from] -= amount;
		booked[to] += amount;
	}

	const invariants = {
		'money is conserved': after.cash.every((cash, player) => player === BANK || cash === booked[player]),
		'money is whole and never negative': after.cash.every(cash => Number.isInteger(cash) && cash >= 0),
		'the pot never holds less than it starts with': after.pot >= board.rules.potStart,
		'a player goes out once': before.out.every((order, player) => order === 0 || after.out[player] === order),
		'deeds and cards are conserved':
			after.owner.length === before.owner.length && after.cardHolder.length === board.cards.length,
		'someone wins': after.prompt.kind !== 'over' || after.prompt.winners.length > 0,
	};
	return [
		brokenInvariant({board, state: after}, legal) ?? [],
		...Object.entries(invariants).map(([name, holds]) => (holds ? [] : name)),
	].flat();
}

test.each([
	['built-in', builtInBoards],
	['house-ruled', houseRuledBoards],
	['generated', boards()],
	['jackpot', fc.nat(2000).map(potStart => withRules(classic, {jackpot: true, potStart}))],
	['Speed Die', fc.oneof(houseRuledBoards, boards()).map(board => withRules(board, {dice: 2, speedDie: true}))],
])('random legal play on %s boards holds the invariants, on the pure and the fast path alike', (_, anyBoard) => {
	fc.assert(
		fc.property(anyBoard, fc.nat(), fc.integer({min: 2, max: 8}), (shared, seed, players) => {
			// A copy is frozen, because other files use the same boards.
			const board = freeze(structuredClone(shared));
			const match = matchOn(board, {players: Math.min(players, board.rules.maxPlayers), seed});
			const choices = new Stream(seed);
			const dice = new SeededSource(match.seed, match.steps[match.cursor].drawn);
			const random = new SeededSource(match.seed, match.steps[match.cursor].drawn);
			const fast = {board, state: copyState(match.state), random, events: undefined, ledger: undefined};
			let {state} = match;
			let legal = legalActions(match);
			for (let step = 0; step < 500 && state.prompt.kind !== 'over'; step++) {
				const actions = [...legal, ...wildActions({board, state}, choices)];
				const action = actions[choices.below(3) === 0 ? choices.below(actions.length) : 0];
				const result = play({board, state: freeze(state)}, action, dice);
				if ('refusal' in result) throw new Error(`${action.kind} was listed, and then refused`);
				const told = JSON.stringify(narrate(match, {...result, drawn: []}));
				legal = legalActions({board, state: result.state});
				const faults = broken(board, state, result.state, result.events, legal);
				// An `expect` at every step would take a fifth of the time.
				if (faults.length > 0 || /undefined|NaN/.test(told))
					throw new Error(`Step ${step}: ${faults.join(', ')} ${told}`);
				apply(fast, action);
				state = result.state;
			}

			expect(fast.state).toEqual(state);
		}),
		{numRuns: 120},
	);
});

test('the dice are fair, and each roll is independent of the last', () => {
	const dice = new SeededSource({number: 7, dice: []});
	const counts = Array(36).fill(0);
	for (let roll = 0; roll < 360_000; roll++) counts[(dice.die() - 1) * 6 + dice.die() - 1]++;
	const chiSquared = counts.reduce((sum, seen) => sum + (seen - 10_000) ** 2 / 10_000, 0);
	// The 99.9th percentile for 35 degrees of freedom.
	expect(chiSquared).toBeLessThan(66.6);
});

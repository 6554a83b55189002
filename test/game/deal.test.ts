import {expect, test} from 'vitest';
import {range, sumBy} from '../../source/base/numbers.ts';
import {BANK, netWorth, playersOf, propertiesOf, start, type Board} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {statementFor} from '../../source/view/sentences/accounts.ts';
import {narrateOpening} from '../../source/view/sentences/events.ts';
import {boardOf, classic, matchOn, withRules} from '../support/games.ts';

const dealt = (board: Board, players: number, seed: number) =>
	start(board, players, new SeededSource({number: seed, dice: []})).state;

const wholeSets = (board: Board, owner: readonly number[]): number =>
	board.spaces.filter(
		({deed}, space) =>
			deed?.set[0] === space && owner[space] > BANK && deed.set.every(each => owner[each] === owner[space]),
	).length;

test.each([
	[2, 7, 7],
	[2, 14, 14],
	[2, 99, 14],
	[3, 9, 9],
	[8, 2, 2],
])('%i players who ask for %i deeds get %i, with no whole set, and start level', (players, dealtDeeds, each) => {
	const board = withRules(classic, {dealtDeeds});
	for (const seed of range(1, 60)) {
		const state = dealt(board, players, seed);
		const all = playersOf(state);
		expect(all.map(player => propertiesOf(state, player).length)).toEqual(Array(players).fill(each));
		expect(wholeSets(board, state.owner)).toBe(0);
		expect(new Set(all.map(player => netWorth({board, state}, player))).size).toBe(1);
		expect(Math.min(...state.cash.slice(1))).toBe(1500);
	}
});

/** The fewest whole sets of any deal, by trying them all. */
function fewestSets(board: Board, owner: number[], wanted: number[], from = 0): number {
	const space = owner.indexOf(BANK, from);
	if (space < 0) return wanted.some(count => count > 0) ? Infinity : wholeSets(board, owner);
	const given = wanted.map((count, seat) =>
		count > 0 ? fewestSets(board, owner.with(space, seat + 1), wanted.with(seat, count - 1), space + 1) : Infinity,
	);
	return Math.min(fewestSets(board, owner, wanted, space + 1), ...given);
}

test('no deal has fewer whole sets, even with sets of one and deeds that start out owned', () => {
	const counts = range(0, 300).map(seed => {
		const stream = new Stream(seed);
		const players = 2 + stream.below(2);
		const streets = range(0, 8).map(index => ({
			name: `Street ${index}`,
			price: 100 + index,
			rent: 10,
			group: `set ${stream.below(5)}`,
			...(stream.below(4) === 0 && {owner: 1 + stream.below(players)}),
		}));
		const board = boardOf({rules: {dealtDeeds: 1 + stream.below(4)}, spaces: [{name: 'Go'}, ...streets]});
		const state = dealt(board, players, seed);
		const before = board.spaces.map(({deed}) => deed?.owner ?? -1);
		const each = Math.min(board.rules.dealtDeeds, Math.floor(before.filter(owner => owner === BANK).length / players));
		const hands = playersOf(state).map(player => propertiesOf(state, player).filter(space => before[space] === BANK));
		expect(hands.map(hand => hand.length)).toEqual(Array(players).fill(each));
		expect(before.every((owner, space) => owner === BANK || state.owner[space] === owner)).toBe(true);
		expect(wholeSets(board, state.owner)).toBe(fewestSets(board, before, Array(players).fill(each)));
		return wholeSets(board, state.owner);
	});
	expect(new Set(counts).size).toBeGreaterThan(2);
});

test('no seat is favoured, even when somebody must get a set', () => {
	const streets = ['a', 'b', 'b', 'b'].map((group, index) => ({name: `Street ${index}`, price: 100, rent: 10, group}));
	const board = boardOf({rules: {dealtDeeds: 2}, spaces: [{name: 'Go'}, ...streets]});
	const firsts = sumBy(range(0, 1000), seed => Number(dealt(board, 2, seed).owner[1] === 1));
	expect(Math.abs(firsts - 500)).toBeLessThan(50);
});

test('the cash is told, and has its own line in the accounts', () => {
	const match = matchOn(withRules(classic, {dealtDeeds: 3}));
	const player = match.state.cash[1] > 1500 ? 1 : 2;
	const amount = `$${match.state.cash[player] - 1500}`;
	expect(narrateOpening(match, match.steps[0])[2].text).toBe(
		`${match.seats[player - 1].name} got ${amount} from the bank, to level the deal.`,
	);
	expect(statementFor(match, player).income[0]).toEqual({label: 'To level the deal', value: `+${amount}`});
});

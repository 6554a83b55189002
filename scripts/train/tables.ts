import {BUILT_IN} from '../../source/board/built-in.ts';
import type {Networks} from '../../source/bots/expert/network.ts';
import type {Board, Rules} from '../../source/game/engine/index.ts';
import type {Stream} from '../../source/game/random/streams.ts';
import {QUICK} from '../../source/table/lobby/presets.ts';
import {boardWithHouses, boardWithoutHouses, boardWithSets} from '../lib/generated-boards.ts';

/** Lower seeds are left for the benchmark's boards. */
const FIRST_BOARD = 1000;

function pick<Item>(stream: Stream, ...items: readonly Item[]): Item {
	return items[stream.below(items.length)];
}

function houseRules(stream: Stream, board: Board, players: number): Array<Partial<Rules>> {
	const rules: Array<Partial<Rules>> = [
		QUICK.rules(board, players),
		QUICK.rules(board, players),
		{rounds: 15 + stream.below(50)},
		{jackpot: true, doubleSalary: true},
		{creditBids: true},
		{auctions: false},
		{jailRent: false},
		{shortage: false},
		{trades: stream.below(3) > 0},
		{dealtDeeds: 1 + stream.below(3)},
		{cash: Math.round(board.rules.cash * pick(stream, 0.6, 1.5, 2.5))},
	];
	return rules.filter(() => stream.below(8) === 0);
}

function plainRules(stream: Stream, {rules}: Board): Array<Partial<Rules>> {
	const isBare = rules.building === 'none';
	const rounds = stream.below(4) < (isBare ? 3 : 1) ? 10 + stream.below(50) : 0;
	const dealings = {trades: true, auctions: true, mortgages: true};
	return [
		{rounds, winner: isBare ? pick(stream, 'cash', 'netWorth') : 'netWorth'},
		stream.below(25) === 0 ? dealings : {},
	];
}

/** A board and a number of players to train on. Of the built-in boards only Classic is among them. */
export function drawTable(family: keyof Networks, stream: Stream): {readonly board: Board; readonly players: number} {
	const seed = FIRST_BOARD + stream.below(1e9);
	const isSets = family === 'sets';
	const players = isSets
		? pick(stream, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6, 7, 8)
		: pick(stream, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8);
	const withHouses = (from: number): Board => boardWithHouses(from, stream.below(2) === 0);
	const generate = isSets ? boardWithSets : pick(stream, withHouses, boardWithoutHouses);
	const board = (isSets && stream.below(5) < 3 ? BUILT_IN.get('classic') : undefined) ?? generate(seed);
	const changes = isSets ? houseRules(stream, board, players) : plainRules(stream, board);
	return {
		board: {...board, rules: changes.reduce<Rules>((rules, change) => ({...rules, ...change}), board.rules)},
		players,
	};
}

import {BUILT_IN} from '../../source/board/built-in.ts';
import type {Family} from '../../source/bots/expert/network.ts';
import type {Board, Rules} from '../../source/game/engine/index.ts';
import type {Stream} from '../../source/game/random/streams.ts';
import {BY_THE_BOOK, QUICK} from '../../source/table/lobby/presets.ts';
import {boardWithHouses, boardWithoutHouses, boardWithSets} from '../lib/generated-boards.ts';

/** Lower seeds are left for the benchmark's boards. */
const FIRST_BOARD = 1000;

/** A pair's larger tables are played down to two before any lesson is taken. */
const SIZES: Readonly<Record<Family, readonly number[]>> = {
	pair: [2, 2, 2, 2, 2, 2, 2, 2, 3, 4],
	crowd: [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7, 8],
	plain: [2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8],
};

export function pick<Item>(stream: Stream, ...items: readonly Item[]): Item {
	return items[stream.below(items.length)];
}

/** Two games in five are Quick, as "Play now" is. One in three has house rules besides. */
function rulesWithSets(stream: Stream, board: Board, players: number, mayBeQuick: boolean): Array<Partial<Rules>> {
	const preset =
		pick(stream, ...(mayBeQuick ? [QUICK, QUICK] : []), BY_THE_BOOK, BY_THE_BOOK, undefined)?.rules(board, players) ??
		{};
	const houseRules: Array<Partial<Rules>> = [
		{rounds: 15 + stream.below(50)},
		{jackpot: true, doubleSalary: true},
		{auctions: false},
		{jailRent: false},
		{shortage: false},
		{trades: stream.below(3) > 0},
		{dealtDeeds: 1 + stream.below(3)},
		{cash: Math.round(board.rules.cash * pick(stream, 0.6, 1.5, 2.5))},
	];
	return [preset, ...(stream.below(3) === 0 ? houseRules.filter(() => stream.below(4) === 0) : [])];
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

export type Table = {readonly board: Board; readonly players: number};

/** A board and a number of players to train on. Of the built-in boards only Classic is among them. */
export function drawTable(family: Family, stream: Stream): Table {
	const seed = FIRST_BOARD + stream.below(1e9);
	const isSets = family !== 'plain';
	const players = pick(stream, ...SIZES[family]);
	const withHouses = (from: number): Board => boardWithHouses(from, stream.below(2) === 0);
	const generate = isSets ? boardWithSets : pick(stream, withHouses, boardWithoutHouses);
	const board = (isSets && stream.below(4) < 3 ? BUILT_IN.get('classic') : undefined) ?? generate(seed);
	const changes = isSets
		? rulesWithSets(stream, board, players, family === 'crowd' || players === 2)
		: plainRules(stream, board);
	return {
		board: {...board, rules: changes.reduce<Rules>((rules, change) => ({...rules, ...change}), board.rules)},
		players,
	};
}

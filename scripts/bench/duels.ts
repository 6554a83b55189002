import {MOST_ROUNDS} from '../../source/analysis/simulation/tally.ts';
import {range} from '../../source/base/numbers.ts';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {expert} from '../../source/bots/expert/index.ts';
import {botOf, type Bot} from '../../source/bots/index.ts';
import type {Board, Rules} from '../../source/game/engine/index.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {boardWithSets} from '../lib/generated-boards.ts';
import {ATTACKS} from './attacks.ts';

const PLAYERS = {expert, hard: botOf('hard'), ...ATTACKS} satisfies Record<string, Bot>;
export type PlayerName = keyof typeof PLAYERS;

/** A built-in board by its name, or a generated one with sets by its seed. */
export type Place = {readonly board: string | number; readonly rules?: Partial<Rules>};

export function boardAt({board: name, rules}: Place): Board {
	const board = typeof name === 'number' ? boardWithSets(name) : BUILT_IN.get(name);
	if (!board) throw new Error(`There is no board ${name}`);
	return {...board, rules: {...board.rules, ...rules}};
}

export type Score = {games: number; wins: number; unfinished: number};

/** Plays the games with these numbers, with seats rotated, and counts the first player's wins. */
export function playDuels(place: Place, names: readonly PlayerName[], first: number, end: number): Score {
	const board = boardAt(place);
	const score: Score = {games: end - first, wins: 0, unfinished: 0};
	for (const number of range(first, end)) {
		const seat = number % names.length;
		const bots = names.map((_, index) => PLAYERS[names[(index - seat + names.length) % names.length]]);
		const table = BotTable.begin(board, bots, deriveSeed(1, number)).playTo(MOST_ROUNDS);
		score.wins += table.winOf(seat + 1);
		score.unfinished += Number(table.state.prompt.kind !== 'over');
	}

	return score;
}

/** In milliseconds, in order: each decision of games between four experts on Classic, but for rolls that need no thought. */
export function timeDecisions(games: number): number[] {
	const times: number[] = [];
	const timed: Bot = {
		...expert,
		decide(situation) {
			const began = performance.now();
			const decision = expert.decide(situation);
			if (decision.reason ?? decision.action.kind !== 'roll') times.push(performance.now() - began);
			return decision;
		},
	};
	for (const number of range(0, games))
		BotTable.begin(boardAt({board: 'classic'}), [timed, timed, timed, timed], deriveSeed(1, number)).playTo(
			MOST_ROUNDS,
		);
	return times.sort((a, b) => a - b);
}

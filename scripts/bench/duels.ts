import {MOST_ROUNDS} from '../../source/analysis/simulation/tally.ts';
import {range} from '../../source/base/numbers.ts';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {expert, rungBot} from '../../source/bots/expert/index.ts';
import type {Networks} from '../../source/bots/expert/network.ts';
import {botOf, RULE_LEVELS, RUNGS, type Bot, type BotLevel} from '../../source/bots/index.ts';
import type {Board, Rules} from '../../source/game/engine/index.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {RATED_PRESETS, withPreset, type Preset} from '../../source/table/lobby/presets.ts';
import {BotTable} from '../lib/bot-table.ts';
import {challengerWith, cheatsOf, type Cheat} from '../lib/cheats.ts';
import {boardWithSets} from '../lib/generated-boards.ts';

/** Weights stand for a challenger who plays by them. */
export type Duellist = BotLevel | Cheat | Networks;

export function botFor(duellist: Duellist): Bot {
	if (typeof duellist !== 'string') return challengerWith(duellist);
	const [rung, level] = [RUNGS.find(name => name === duellist), RULE_LEVELS.find(name => name === duellist)];
	return rung ? rungBot(rung) : level ? botOf(level) : cheatsOf(expert)[duellist as Cheat];
}

/** A built-in board by its name, or a generated one with sets by its seed. */
export type Place = {readonly board: string | number; readonly preset?: Preset['id']; readonly rules?: Partial<Rules>};

export function boardAt({board: name, preset, rules}: Place, players: number): Board {
	const board = typeof name === 'number' ? boardWithSets(name) : BUILT_IN.get(name);
	if (!board) throw new Error(`There is no board ${name}`);
	const chosen = RATED_PRESETS.find(({id}) => id === preset);
	return chosen ? withPreset(board, chosen, players) : {...board, rules: {...board.rules, ...rules}};
}

export type Score = {games: number; wins: number; unfinished: number};

/** Plays the games with these numbers, with seats rotated, and counts the first player's wins. */
export function playDuels(place: Place, duellists: readonly Duellist[], first: number, end: number): Score {
	const board = boardAt(place, duellists.length);
	const players = duellists.map(botFor);
	const score: Score = {games: end - first, wins: 0, unfinished: 0};
	for (const number of range(first, end)) {
		const seat = number % players.length;
		const bots = players.map((_, index) => players[(index - seat + players.length) % players.length]);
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
		BotTable.begin(boardAt({board: 'classic'}, 4), [timed, timed, timed, timed], deriveSeed(1, number)).playTo(
			MOST_ROUNDS,
		);
	return times.sort((a, b) => a - b);
}

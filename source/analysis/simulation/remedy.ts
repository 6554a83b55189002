import {clamp} from '../../base/numbers.ts';
import {count, groupDigits} from '../../base/words.ts';
import {suitedMeans} from '../../board/suited-money.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import {simulate} from './pool.ts';
import {reportOn} from './report.ts';
import type {Simulation} from './tally.ts';

/** A change of rules under which games were seen to end. `simulate --json` prints it, so its fields must not change. */
type Remedy = {
	readonly rules: Partial<Rules>;
	readonly games: number;
	readonly unfinished: number;
	readonly medianRounds: number;
};

/** A turn costs more on a longer board, so that gets fewer games. */
const GAMES = {least: 50, most: 200, timesSpaces: 8000};
const MOST_UNFINISHED = 0.01;
/** A game that ends only after more rounds than this is hardly better than one that never does. */
const LONGEST_MEDIAN = 200;
const ROUND_LIMIT = 50;

/** The changes worth trying, from the one that keeps most of the game to the one that keeps least. */
function changesFor(board: Board): Array<Partial<Rules>> {
	const {cash, salary, building, trades, ending, winner} = board.rules;
	const causes: Array<Partial<Rules> | false | undefined> = [
		suitedMeans(board),
		ending === 'firstOut' && winner === 'cash' && {winner: 'netWorth'},
		building === 'sets' && !trades && {trades: true},
	];
	const cures = causes.filter(cure => cure !== false && cure !== undefined);
	const all = cures.reduce((rules, cure) => ({...rules, ...cure}), {});
	const lower = [0.5, 0.25, 0].map(share => ({...all, salary: Math.floor((all.salary ?? salary) * share)}));
	const changes = [
		...cures,
		...(cures.length > 1 ? [all] : []),
		...(salary > 0 ? lower : []),
		{...all, salary: 0, cash: Math.ceil((all.cash ?? cash) / 2)},
		{rounds: ROUND_LIMIT},
	];
	return [...new Map(changes.map(change => [JSON.stringify(change), change])).values()];
}

/** Plays each change in turn, and gives the first that works. Gives nothing if it is stopped. */
export async function findRemedy(
	simulation: Simulation,
	jobs: number,
	signal: AbortSignal,
): Promise<Remedy | undefined> {
	const {board} = simulation;
	const games = clamp(Math.round(GAMES.timesSpaces / board.spaces.length), GAMES.least, GAMES.most);
	for (const rules of changesFor(board)) {
		if (signal.aborted) return undefined;
		const trial = {...simulation, board: {...board, rules: {...board.rules, ...rules}}};
		const tally = await simulate(trial, {games, jobs: Math.min(jobs, 2), signal, onProgress() {}});
		const {unfinished, medianRounds = Infinity} = reportOn(trial, tally, 0);
		if (tally.games === games && unfinished <= games * MOST_UNFINISHED && medianRounds <= LONGEST_MEDIAN)
			return {rules, games, unfinished, medianRounds};
	}

	return undefined;
}

export function suggestRuleFlags({rules, games, unfinished, medianRounds}: Remedy): string {
	const flags = Object.entries(rules).map(([key, value]) => `--rule ${key}=${value}`);
	const ended = unfinished === 0 ? `all ${count(games, 'game')}` : `${games - unfinished} of ${count(games, 'game')}`;
	return `Try ${flags.join(' ')}. In a trial of that, ${ended} ended, half of them by round ${groupDigits(medianRounds)}.`;
}

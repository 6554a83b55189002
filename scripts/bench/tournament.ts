// Many games between bots, on a thread for each core.
import {winsOf} from '../../source/analysis/simulation/report.ts';
import {WIN} from '../../source/analysis/simulation/tally.ts';
import {range, sumBy} from '../../source/base/numbers.ts';
import {groupDigits, percent} from '../../source/base/words.ts';
import {Threads} from '../lib/threads.ts';
import type {Duellist, Place, Score} from './duels.ts';
import type * as Jobs from './expert-jobs.ts';

export type Pool = Threads<typeof Jobs>;

export const JOBS = 20;
export const CLASSIC: Place = {board: 'classic'};
export const QUICK: Place = {...CLASSIC, preset: 'quick'};
export const BOOK: Place = {...CLASSIC, preset: 'book'};

export async function onThreads<Result>(work: (threads: Pool) => Promise<Result>): Promise<Result> {
	const threads = await Threads.start<typeof Jobs>('scripts/bench/expert-jobs.ts');
	return work(threads).finally(() => threads.stop());
}

export function inJobs<Result>(
	games: number,
	run: (first: number, end: number, job: number) => Promise<Result>,
): Promise<Result[]> {
	return Promise.all(range(0, JOBS).map(job => run((games / JOBS) * job, (games / JOBS) * (job + 1), job)));
}

/** A table of this size, with one player among rivals who are all alike. */
export function oneAmong(one: Duellist, rival: Duellist, size: number): Duellist[] {
	return [one, ...range(1, size).map(() => rival)];
}

/** The first player's score. Without a place, each job has a generated board of its own. */
export async function scoreOf(
	threads: Pool,
	place: Place | undefined,
	duellists: readonly Duellist[],
	games: number,
	firstGame = 0,
): Promise<Score> {
	const scores = await inJobs(games, (first, end, job) =>
		threads.run('playDuels', place ?? {board: job}, duellists, firstGame + first, firstGame + end),
	);
	return {games, wins: sumBy(scores, ({wins}) => wins), unfinished: sumBy(scores, ({unfinished}) => unfinished)};
}

export function describeScore({games, wins, unfinished}: Score): string {
	const [low, high] = winsOf(wins * WIN, games).interval;
	const rest = unfinished > 0 ? `, ${percent(unfinished / games, 1)} unfinished` : '';
	return `${percent(wins / games, 1)} (${percent(low, 1)} to ${percent(high, 1)}) of ${groupDigits(games)}${rest}`;
}

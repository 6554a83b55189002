import {winsOf} from '../../source/analysis/simulation/report.ts';
import {WIN} from '../../source/analysis/simulation/tally.ts';
import {range, sum, sumBy} from '../../source/base/numbers.ts';
import {groupDigits, percent} from '../../source/base/words.ts';
import {Threads} from '../lib/threads.ts';
import type {Place, PlayerName} from './duels.ts';
import type * as Jobs from './expert-jobs.ts';
import type {Row} from './measure.ts';
import type {Suspect} from './mispricing.ts';

type Pool = Threads<typeof Jobs>;

const JOBS = 20;
const CLASSIC: Place = {board: 'classic'};
const SMALL_BOARDS: ReadonlyArray<readonly [string, Place]> = [
	['Istanbul', {board: 'istanbul'}],
	['Fortune', {board: 'fortune'}],
	['Seattle, 30 rounds', {board: 'seattle', rules: {rounds: 30}}],
];

export async function onThreads<Result>(work: (threads: Pool) => Promise<Result>): Promise<Result> {
	const threads = await Threads.start<typeof Jobs>('scripts/bench/expert-jobs.ts');
	return work(threads).finally(() => threads.stop());
}

function inJobs<Result>(
	games: number,
	run: (first: number, end: number, job: number) => Promise<Result>,
): Promise<Result[]> {
	return Promise.all(range(0, JOBS).map(job => run((games / JOBS) * job, (games / JOBS) * (job + 1), job)));
}

/** The first player's share of the games. Without a place, each job has a generated board of its own. */
async function shareWon(threads: Pool, place: Place | undefined, names: PlayerName[], games: number): Promise<string> {
	const scores = await inJobs(games, (first, end, job) =>
		threads.run('playDuels', place ?? {board: job}, names, first, end),
	);
	const wins = sumBy(scores, score => score.wins);
	const [low, high] = winsOf(wins * WIN, games).interval;
	return `${percent(wins / games, 1)} (${percent(low, 1)} to ${percent(high, 1)}) of ${groupDigits(games)}`;
}

export function expert(): Promise<Row[]> {
	return onThreads(async threads => {
		const amongHard: PlayerName[] = ['expert', 'hard', 'hard', 'hard'];
		const rows: Row[] = [
			['One `expert` among three `hard`, Classic', await shareWon(threads, CLASSIC, amongHard, 2000), '65%', '80%'],
			[
				`The same on ${JOBS} generated boards with sets`,
				await shareWon(threads, undefined, amongHard, 2000),
				'40%',
				'55%',
			],
		];
		for (const [name, place] of SMALL_BOARDS)
			rows.push([
				`\`expert\` against \`hard\`, ${name}`,
				await shareWon(threads, place, ['expert', 'hard'], 10_000),
				'No worse',
				'52%',
			]);
		return rows;
	});
}

const ATTACKS: ReadonlyArray<readonly [PlayerName, string]> = [
	['expertSpareDeeds', 'selling spare deeds'],
	['absurdPrices', 'asking absurd prices'],
	['mortgagedDeeds', 'selling mortgaged deeds'],
	['allCash', 'offering all its cash for a set'],
	['sellingOn', 'buying at auction to sell on'],
	['backAndForth', 'trading back and forth'],
];

function points(share: number): string {
	return `${share > 0 ? '+' : ''}${(share * 100).toFixed(1)}`;
}

async function searchTrades(threads: Pool): Promise<Row[]> {
	const suspects = (await Promise.all(range(0, 16).map(number => threads.run('findSuspects', number)))).flat();
	// The two halves' luck is independent, so it drops out of their product.
	const meanSquare =
		sumBy(suspects, ({stated, played}) => (played[0] - stated) * (played[1] - stated)) / suspects.length;
	const gainOf = ({played}: Suspect): number => sum(played) / played.length;
	const worst = suspects.toSorted((a, b) => gainOf(a) - gainOf(b)).slice(0, 4);
	const whole = await Promise.all(worst.map(suspect => threads.run('playWhole', suspect, 300)));
	return [
		[
			`${suspects.length} random trades at its own price: its mean gain in points, stated and played on`,
			`${points(sumBy(suspects, ({stated}) => stated) / suspects.length)} and ${points(sumBy(suspects, gainOf) / suspects.length)}`,
		],
		["The estimate's error in those trades, in points", (Math.sqrt(Math.max(0, meanSquare)) * 100).toFixed(1)],
		['Its gain in the worst four, each in 300 whole games', whole.map(points).join(', ')],
	];
}

export function mispricing(): Promise<Row[]> {
	return onThreads(searchTrades);
}

export function attacks(): Promise<Row[]> {
	return onThreads(async threads => {
		const among = (name: PlayerName, rival: PlayerName, games: number): Promise<string> =>
			shareWon(threads, CLASSIC, [name, rival, rival, rival], games);
		const rows: Row[] = [
			['The spare-deed trick among three `hard`', await among('spareDeeds', 'hard', 2000)],
			['The spare-deed trick among three `expert`', await among('spareDeeds', 'expert', 2000), '15%', '5%'],
		];
		for (const [name, trick] of ATTACKS)
			rows.push([`An \`expert\` ${trick}, among three more`, await among(name, 'expert', 240)]);
		return rows;
	});
}

export function chances(): Promise<Row[]> {
	return onThreads(async threads => {
		const measure = async (
			place: Place,
			level: 'expert' | 'hard',
			size: number,
			games: number,
		): Promise<{tenths: number[][]; unfinished: number}> => {
			const parts = await inJobs(games, (first, end) => threads.run('calibrate', place, level, size, first, end));
			const mean = (tenth: number, key: 'stated' | 'won'): number =>
				sumBy(parts, ({tenths}) => tenths[tenth][key]) / sumBy(parts, ({tenths}) => tenths[tenth].count);
			const tenths = range(0, 10).map(tenth => [mean(tenth, 'stated'), mean(tenth, 'won')]);
			return {tenths, unfinished: sumBy(parts, part => part.unfinished) / games};
		};

		const widest = ({tenths}: {tenths: number[][]}): string =>
			`${(Math.max(...tenths.map(([stated, won]) => Math.abs(stated - won) || 0)) * 100).toFixed(1)} points`;
		const classic = await measure(CLASSIC, 'expert', 4, 2000);
		const pair = await measure(CLASSIC, 'expert', 2, 1000);
		const rows: Row[] = [
			...classic.tenths.map(([stated, won], tenth): Row => [
				`Four \`expert\` on Classic, chances from ${tenth * 10}% to ${tenth * 10 + 10}%`,
				`${percent(stated, 1)} stated, ${percent(won, 1)} won`,
				'5 points',
			]),
			['Those games unfinished at 1,000 rounds', percent(classic.unfinished, 2), '1%', '0.1%'],
			['Games of two `expert` unfinished', percent(pair.unfinished, 1)],
			['The widest gap in any tenth: two `expert` on Classic', widest(pair)],
			['Four `hard` on Classic', widest(await measure(CLASSIC, 'hard', 4, 4000))],
		];
		for (const [name, place] of SMALL_BOARDS)
			rows.push([`Two \`hard\` on ${name}`, widest(await measure(place, 'hard', 2, 4000))]);
		return rows;
	});
}

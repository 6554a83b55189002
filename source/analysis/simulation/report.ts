import {sum} from '../../base/numbers.ts';
import {count, percent} from '../../base/words.ts';
import {isProgram, lengthStep, WIN, type Entrant, type Simulation, type Tally} from './tally.ts';

/** A count of wins, as a share of the games with its 95% interval. */
export type Wins = {readonly wins: number; readonly share: number; readonly interval: readonly [number, number]};

/** `simulate --json` prints this, so its fields must not change. */
export type SimulationReport = {
	readonly board: string;
	readonly seed: number;
	readonly games: number;
	readonly turns: number;
	readonly seconds: number;
	readonly unfinished: number;
	readonly players: ReadonlyArray<Wins & {readonly name: string; readonly forfeits: number}>;
	readonly seats: readonly Wins[];
	readonly medianRounds: number | undefined;
	readonly lengths: ReadonlyArray<{readonly from: number; readonly to: number; readonly games: number}>;
	/** Averages for one game. `return` is the rent earned over what was spent. */
	readonly properties: ReadonlyArray<{
		readonly space: number;
		readonly name: string;
		readonly spent: number;
		readonly rent: number;
		readonly return: number;
	}>;
	readonly verdicts: readonly string[];
};

const Z_95 = 1.96;
/** Stricter than the intervals, because the best of several seats is picked after the fact. */
const Z_VERDICT = 3;
const NOTABLE_EDGE = 1.04;
const NOTABLE_UNFINISHED = 0.05;
const HISTOGRAM_ROWS = 10;

/** Wilson's interval, which holds up near 0 and 1 where the usual one does not. */
function interval(share: number, games: number, z: number): [number, number] {
	if (games === 0) return [0, 1];
	const spread = (z * z) / games;
	const margin = Math.sqrt(spread * (share * (1 - share) + spread / 4));
	return [
		Math.max(0, (share + spread / 2 - margin) / (1 + spread)),
		Math.min(1, (share + spread / 2 + margin) / (1 + spread)),
	];
}

export function winsOf(parts: number, games: number): Wins {
	const share = games === 0 ? 0 : parts / WIN / games;
	return {wins: parts / WIN, share, interval: interval(share, games, Z_95)};
}

/** The bucket by which this share of the finished games had ended. */
export function quantile(lengths: readonly number[], share: number): number {
	let left = sum(lengths) * share;
	return lengths.findIndex(games => (left -= games) <= 0);
}

/** Rows of a round width that cover nearly all games, and one more for the long tail. */
function histogram(lengths: readonly number[], step: number): SimulationReport['lengths'] {
	const longest = lengths.findLastIndex(games => games > 0);
	const width = [1, 2, 5, 10, 20, 50, 100].find(size => size * HISTOGRAM_ROWS >= quantile(lengths, 0.98)) ?? 100;
	return Array.from({length: Math.min(HISTOGRAM_ROWS + 1, Math.ceil(longest / width))}, (_, row) => {
		const last = row === HISTOGRAM_ROWS ? longest : Math.min(longest, (row + 1) * width);
		return {from: row * width * step + 1, to: last * step, games: sum(lengths.slice(row * width + 1, last + 1))};
	});
}

export function tendsNotToEnd({games, unfinished}: Pick<Tally, 'games' | 'unfinished'>): boolean {
	return unfinished / games >= NOTABLE_UNFINISHED;
}

type SeatEdge = {readonly seat: number; readonly share: number; readonly fair: number};

/** The best seat's share of the finished games, if that is notably more than is fair, and more than chance explains. */
function seatEdge({games, unfinished, seatWins}: Tally): SeatEdge | undefined {
	const finished = games - unfinished;
	const best = Math.max(...seatWins);
	const [share, fair] = [best / WIN / finished, 1 / seatWins.length];
	const isFavoured = share >= fair * NOTABLE_EDGE && interval(share, finished, Z_VERDICT)[0] > fair;
	return isFavoured ? {seat: seatWins.indexOf(best) + 1, share, fair} : undefined;
}

export function favouredSeat(tally: Tally): number | undefined {
	return seatEdge(tally)?.seat;
}

function verdictsOn(tally: Tally): string[] {
	const edge = seatEdge(tally);
	const favour =
		edge &&
		`This board favours seat ${edge.seat}, which wins ${percent(edge.share, 1)} of finished games where ${percent(edge.fair, 1)} would be fair.`;
	const endless = `Games on this board tend not to end: ${percent(tally.unfinished / tally.games, 1)} were unfinished.`;
	return [...(favour ? [favour] : []), ...(tendsNotToEnd(tally) ? [endless] : [])];
}

function forfeitVerdicts(names: readonly string[], {forfeits, firstForfeits}: Tally): string[] {
	return names.flatMap((name, index) =>
		forfeits[index] > 0
			? `${name} forfeited ${count(forfeits[index], 'game')}. The first time: ${firstForfeits[index]}`
			: [],
	);
}

export function reportOn({board, levels, seed}: Simulation<Entrant>, tally: Tally, seconds: number): SimulationReport {
	const {games, turns, unfinished, lengths, spent, earned} = tally;
	const step = lengthStep(board);
	const names = levels.map(entrant => `bot:${isProgram(entrant) ? entrant.name : entrant}`);
	return {
		board: board.name,
		seed,
		games,
		turns,
		seconds,
		unfinished,
		players: names.map((name, index) => ({
			name,
			...winsOf(tally.playerWins[index], games),
			forfeits: tally.forfeits[index],
		})),
		seats: tally.seatWins.map(parts => winsOf(parts, games)),
		medianRounds: games > unfinished ? quantile(lengths, 0.5) * step : undefined,
		lengths: histogram(lengths, step),
		properties: board.spaces.flatMap(({name, deed}, space) =>
			deed
				? [
						{
							space,
							name,
							spent: spent[space] / (games || 1),
							rent: earned[space] / (games || 1),
							return: earned[space] / (spent[space] || Infinity),
						},
					]
				: [],
		),
		verdicts: [...verdictsOn(tally), ...forfeitVerdicts(names, tally)],
	};
}

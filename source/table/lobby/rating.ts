import {highest, sumBy} from '../../base/numbers.ts';
import {RUNGS, type Rung} from '../../bots/bot.ts';

/**
 * Elo ratings, from the steps between the rungs one against one in docs/benchmarks.md.
 * A player's rating is worked out afresh from their results, so these may be changed.
 */
export const RUNG_RATINGS: Readonly<Record<Rung, number>> = {
	1: 800,
	2: 875,
	3: 930,
	4: 1010,
	5: 1100,
	6: 1175,
	7: 1235,
	expert: 1350,
};

export const FIRST_RATING = RUNG_RATINGS[1];
/** A run of losses must not leave a beginner with a long climb back to the first rung. */
const LOWEST_RATING = FIRST_RATING - 200;

/** Elo's K. It starts high, so that a few games find a player's rung, and falls to a floor as the games add up. */
function stakeAfter(ratedGames: number): number {
	return Math.max(32, 1200 / (5 + ratedGames));
}

/** Elo's expectation, extended to any table: each player's chance is in proportion to their strength. */
function chanceAgainst(rating: number, rungs: readonly Rung[]): number {
	return 1 / (1 + sumBy(rungs, rung => 10 ** ((RUNG_RATINGS[rung] - rating) / 400)));
}

/** One game's result, as far as the standing needs it. */
export type LadderOutcome = {readonly rungs: readonly Rung[]; readonly isWin: boolean; readonly isRated: boolean};

type Score = {readonly games: number; readonly wins: number};

/** Where a player stands on the ladder. */
export type LadderStanding = Score & {
	readonly ratedGames: number;
	readonly rating: number;
	/** The rung whose rating is nearest. */
	readonly next: Rung;
	/** From the lowest. A game counts once for each rung that was at the table. */
	readonly rungs: ReadonlyArray<Score & {readonly rung: Rung}>;
};

function scoreOf(outcomes: readonly LadderOutcome[]): Score {
	return {games: outcomes.length, wins: outcomes.filter(({isWin}) => isWin).length};
}

/** The outcomes are in the order that they came. */
export function standingAfter(outcomes: readonly LadderOutcome[]): LadderStanding {
	const rated = outcomes.filter(({isRated}) => isRated);
	let rating = FIRST_RATING;
	for (const [earlier, {rungs, isWin}] of rated.entries()) {
		const change = stakeAfter(earlier) * (Number(isWin) - chanceAgainst(rating, rungs));
		rating = Math.max(LOWEST_RATING, rating + Math.round(change));
	}

	return {
		...scoreOf(outcomes),
		ratedGames: rated.length,
		rating,
		next: highest(RUNGS, rung => -Math.abs(RUNG_RATINGS[rung] - rating)) ?? RUNGS[0],
		rungs: RUNGS.map(rung => ({rung, ...scoreOf(outcomes.filter(({rungs}) => rungs.includes(rung)))})),
	};
}

import {ESTIMATE_ERROR} from '../bots/expert/index.ts';
import {sumBy} from '../math/numbers.ts';

/** A smaller loss than this is never called a mistake. */
export const LEAST_COST = 2 * ESTIMATE_ERROR;

/** A player's chance after the course that they played and after the better one, on the same dice. */
export type Pair = {readonly played: number; readonly better: number};

/** The means of many pairs, their difference, and its standard error. */
export type Verdict = Pair & {readonly cost: number; readonly error: number};

export function verdictOn(pairs: readonly Pair[]): Verdict {
	const played = sumBy(pairs, pair => pair.played) / pairs.length;
	const better = sumBy(pairs, pair => pair.better) / pairs.length;
	const cost = better - played;
	const variance = sumBy(pairs, pair => (pair.better - pair.played - cost) ** 2) / (pairs.length - 1);
	return {played, better, cost, error: Math.sqrt(variance / pairs.length)};
}

export function isMistake({cost, error}: Verdict): boolean {
	return cost >= LEAST_COST && cost - 2 * error >= ESTIMATE_ERROR;
}

/** Whether more play-outs are unlikely to change the verdict. It takes more to convict early than to acquit. */
export function isClear({cost, error}: Verdict): boolean {
	return cost + 2 * error < LEAST_COST || cost - 4 * error > LEAST_COST;
}

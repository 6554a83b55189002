import {clamp, sum} from '../base/numbers.ts';
import type {Board, Rules} from '../game/engine/index.ts';
import {LIMITS} from './limits.ts';

type Means = Pick<Rules, 'cash' | 'salary'>;

/** In typical prices. The built-in boards start with 3 to 8 of them, and pay about one a lap at most. */
const SUITABLE = {leastCash: 0.75, mostCash: 40, mostSalary: 10};
const MEAN_FACE = 3.5;
/** In the rents of one lap of a fully built board. */
const [SALARY_IN_RENTS, CASH_IN_RENTS] = [0.08, 10];

/** To two figures, as a person would write it. */
export function tidy(amount: number): number {
	return clamp(Math.round(Number(amount.toPrecision(2))), 1, LIMITS.amount);
}

/** A long board needs more cash for a foothold. A short one has so many paydays that each must be small. */
export function meansFor(prices: readonly number[]): Means {
	const typical = sum(prices) / prices.length;
	return {
		cash: tidy(Math.max(typical * Math.max(4, Math.sqrt(prices.length) * 1.2), Math.max(...prices) * 1.25)),
		salary: tidy(typical * Math.min(0.4, prices.length / 30)),
	};
}

export function pricesOf({spaces}: Board): number[] {
	return spaces.flatMap(({deed}) => (deed && deed.price > 0 ? [deed.price] : []));
}

export function median(values: readonly number[]): number {
	return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** A cash and a salary that suit the board's prices, if its own do not. */
export function suitedMeans(board: Board): Means | undefined {
	const prices = pricesOf(board);
	if (prices.length === 0) return undefined;
	const {cash, salary, dice} = board.rules;
	const typical = sum(prices) / prices.length;
	const isShort = cash < median(prices) * SUITABLE.leastCash;
	const isLavish = cash > typical * SUITABLE.mostCash || salary > typical * SUITABLE.mostSalary;
	if (!isShort && !isLavish) return undefined;
	const means = meansFor(prices);
	// Nobody goes bankrupt unless a lap can cost far more than it pays.
	const rentALap = sum(board.spaces.map(({deed}) => deed?.rents.at(-1) ?? 0)) / (dice * MEAN_FACE);
	const cashAtRisk = tidy(Math.max(rentALap * CASH_IN_RENTS, Math.max(...prices) * 2));
	return {cash: Math.min(means.cash, cashAtRisk), salary: Math.min(means.salary, tidy(rentALap * SALARY_IN_RENTS))};
}

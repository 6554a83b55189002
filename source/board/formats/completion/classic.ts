import type {Board, Deed} from '../../../engine/index.ts';
import {clamp} from '../../../math/numbers.ts';
import {BUILT_IN} from '../../built-in.ts';
import {kindOfSpace} from '../../editions/slots.ts';
import {LIMITS} from '../../limits.ts';
import {median, tidy} from '../../suited-money.ts';
import type {SpaceKind} from '../../words/language.ts';

export const [CLASSIC]: Board[] = [BUILT_IN.get('classic') ?? []].flat();

export const CLASSIC_KINDS = CLASSIC.spaces.map((_, space) => kindOfSpace(CLASSIC, space));

export function classicDeeds(kind: SpaceKind): Deed[] {
	return CLASSIC.spaces.flatMap(({deed}, space) => (deed && CLASSIC_KINDS[space] === kind ? [deed] : []));
}

export const CLASSIC_STREETS = classicDeeds('street');

export const CLASSIC_TAXES = CLASSIC.spaces.flatMap(({effects}) =>
	effects.flatMap(effect => (effect.kind === 'pay' ? [effect.amount] : [])),
);

/** The item that stands as far along one row as `index` does along a row of `length`. */
export function asFarAlong<Item>(items: readonly Item[], index: number, length: number): Item {
	return items[Math.round((index * (items.length - 1)) / Math.max(1, length - 1))];
}

/** A little wider than Classic's own prices. */
const USUAL_PRICES = {least: 50, most: 450};

/** How many times Classic's the file's amounts are. A few cheap streets are Classic's cheap streets, not a smaller scale. */
export function scaleOf(prices: readonly number[]): number {
	if (prices.length === 0) return 1;
	const ratio = median(prices) / median(CLASSIC_STREETS.map(({price}) => price));
	const power = 10 ** Math.round(Math.log10(ratio) + 0.1);
	const usual = prices.filter(price => price >= USUAL_PRICES.least * power && price <= USUAL_PRICES.most * power);
	return usual.length >= prices.length * 0.9 ? power : tidy(ratio * 100) / 100;
}

export function scaled(amount: number, scale: number): number {
	return clamp(Math.round(amount * scale), 1, LIMITS.amount);
}

import type {Board, Rules} from '../../engine/index.ts';

type Value = Rules[keyof Rules];

/** A rule option that the start screen offers. The arrows step through its values, and a number can also be typed. */
export type HouseRule = {
	readonly key: keyof Rules;
	readonly label: string;
	readonly about: string;
	readonly values: readonly Value[];
	readonly show: (value: Value) => string;
};

export function houseRulesFor({rules}: Board): HouseRule[] {
	const rounds: HouseRule = {
		key: 'rounds',
		label: 'Round limit',
		about: 'After the last round, the highest net worth wins: cash, plus property at cost.',
		values: [0, 10, 20, 30, 50, 100],
		show: value => (value === 0 ? 'none' : String(value)),
	};
	const winner: HouseRule = {
		key: 'winner',
		label: 'Winner by',
		about: 'With net worth, property counts at its cost however the game ends, so buying pays.',
		values: ['cash', 'netWorth'],
		show: value => (value === 'cash' ? 'cash' : 'net worth'),
	};
	return [rounds, ...(rules.ending === 'firstOut' ? [winner] : [])];
}

/** The value one step along. A typed number falls between two of the list. */
export function stepValue({values}: HouseRule, current: Value, direction: 1 | -1): Value {
	const all = values.includes(current) ? values : [...values, current].toSorted((a, b) => Number(a) - Number(b));
	return all[(all.indexOf(current) + direction + all.length) % all.length];
}

import type {Board, Rules} from '../../engine/index.ts';
import {money} from '../../text/money.ts';

const MOST_MONEY = 1e9;

type Value = Rules[keyof Rules];

/** A rule option that the start screen offers. The arrows step through its values, and a number can also be typed. */
export type HouseRule = {
	readonly key: keyof Rules;
	readonly label: string;
	readonly about: string;
	readonly values: readonly Value[];
	readonly show: (value: Value) => string;
};

export function houseRulesFor(board: Board): HouseRule[] {
	const {rules} = board;
	const amounts = (key: 'cash' | 'salary', label: string, about: string, factors: readonly number[]): HouseRule => ({
		key,
		label,
		about,
		values: [...new Set(factors.map(factor => Math.min(MOST_MONEY, Math.ceil(rules[key] * factor))))],
		show: value => money(board, Number(value)),
	});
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
	const first: HouseRule = {
		key: 'first',
		label: 'Who starts',
		about: 'With a roll, everyone throws the dice and the highest starts. Play goes on by seat.',
		values: ['seat', 'roll'],
		show: value => (value === 'roll' ? 'top roll' : 'player 1'),
	};
	return [
		rounds,
		...(rules.ending === 'firstOut' ? [winner] : []),
		amounts('cash', 'Starting cash', 'Less cash makes a shorter, sharper game.', [0.5, 1, 1.5, 2]),
		amounts('salary', 'Salary', 'Paid for each lap. The higher it is, the longer everyone lasts.', [0, 0.5, 1, 2]),
		first,
		...classicHouseRules(board),
		toggle('undo', 'Undo', 'Turn it off for a game in which every move stands.'),
		toggle('advice', 'Advice', 'Turn it off for a game with no advice and no win chances.'),
	];
}

function toggle(key: keyof Rules, label: string, about: string): HouseRule {
	return {key, label, about, values: [true, false], show: onOrOff};
}

/** The customary house rules of the classic game, each for the boards that have what it changes. */
function classicHouseRules({rules, spaces, jail}: Board): HouseRule[] {
	const hasPot = spaces.some(({effects}) => effects.some(({kind}) => kind === 'jackpot'));
	const deal: HouseRule = {
		key: 'dealtDeeds',
		label: 'Dealt deeds',
		about: 'Each player starts with this many deeds, free.',
		values: [0, 2],
		show: String,
	};
	const ending: HouseRule = {
		key: 'ending',
		label: 'Ends with',
		about: 'For a short game, the first bankruptcy ends it, and the highest net worth wins.',
		values: ['lastStanding', 'firstOut'],
		show: value => (value === 'firstOut' ? 'first out' : 'last left'),
	};
	const creditBids = toggle('creditBids', 'Bids on credit', 'A bidder may mortgage and sell buildings before bidding.');
	const all = [
		toggle('auctions', 'Auctions', 'Without them, a deed that is not bought stays for sale.'),
		creditBids,
		hasPot &&
			toggle('jackpot', 'Parking pot', 'Taxes, fines and card payments collect for whoever lands on Free Parking.'),
		toggle('doubleSalary', 'Double on Go', 'Landing exactly on the start pays twice the salary.'),
		jail !== undefined && toggle('jailRent', 'Rent in jail', 'Without it, a prisoner collects no rent.'),
		toggle('shortage', 'House shortage', 'Without it, houses and hotels are unlimited.'),
		deal,
		ending,
	];
	if (rules.building === 'sets') return all.filter(rule => rule !== false);
	return rules.auctions && rules.mortgages ? [creditBids] : [];
}

function onOrOff(value: Value): string {
	return value ? 'on' : 'off';
}

/** The value one step along. A typed number falls between two of the list. */
export function stepValue({values}: Pick<HouseRule, 'values'>, current: Value, direction: 1 | -1): Value {
	const all = values.includes(current) ? values : [...values, current].toSorted((a, b) => Number(a) - Number(b));
	return all[(all.indexOf(current) + direction + all.length) % all.length];
}

/** The board under another game's rules. Its money stays, since that game's would not suit its prices, and so does its table. */
export function underRulesOf(board: Board, game: Board): Board {
	const {cash, salary, minPlayers, maxPlayers, rounds, undo, advice, first} = board.rules;
	return {...board, rules: {...game.rules, cash, salary, minPlayers, maxPlayers, rounds, undo, advice, first}};
}

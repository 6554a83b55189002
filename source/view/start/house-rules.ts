import type {Board, Rules} from '../../game/engine/index.ts';
import {hasPresets} from '../../table/lobby/presets.ts';
import {RULE_LABELS, showRule, type RuleValue} from '../sentences/rule-labels.ts';

/** A rule option that the start screen offers. The arrows step through its values, and a number can also be typed. */
export type HouseRule = {
	readonly key: keyof Rules;
	readonly label: string;
	readonly about: string;
	readonly values: readonly RuleValue[];
	readonly show: (value: RuleValue) => string;
};

type Offer = Pick<HouseRule, 'about' | 'values'> & Partial<Pick<HouseRule, 'show'>>;

const MOST_MONEY = 1e9;

function toggle(about: string): Offer {
	return {about, values: [true, false]};
}

function multiples(amount: number, factors: readonly number[]): number[] {
	return [...new Set(factors.map(factor => Math.min(MOST_MONEY, Math.ceil(amount * factor))))];
}

/** In the order of the form. A rule is offered only on the boards that have what it changes. */
function offersFor(board: Board): Record<keyof Rules, Offer | false> {
	const {rules, spaces, jail} = board;
	const isClassic = hasPresets(board);
	const hasPot = spaces.some(({effects}) => effects.some(({kind}) => kind === 'jackpot'));
	return {
		rounds: {
			about: 'After the last round, the highest net worth wins: cash, plus property at cost.',
			values: [0, 10, 20, 30, 50, 100],
			show: value => (value === 0 ? 'none' : String(value)),
		},
		winner: rules.ending === 'firstOut' && {
			about: 'With net worth, property counts at its cost however the game ends, so buying pays.',
			values: ['cash', 'netWorth'],
		},
		cash: {about: 'Less cash makes a shorter, sharper game.', values: multiples(rules.cash, [0.5, 1, 1.5, 2])},
		salary: {
			about: 'Paid for each lap. The higher it is, the longer everyone lasts.',
			values: multiples(rules.salary, [0, 0.5, 1, 2]),
		},
		first: {
			about: 'With a roll, everyone throws the dice and the highest starts. Play goes on by seat.',
			values: ['seat', 'roll'],
		},
		auctions: isClassic && toggle('Without them, a deed that is not bought stays for sale.'),
		creditBids:
			(isClassic || (rules.auctions && rules.mortgages)) &&
			toggle('A bidder may mortgage and sell buildings before bidding.'),
		jackpot: isClassic && hasPot && toggle('Taxes, fines and card payments collect for whoever lands on Free Parking.'),
		doubleSalary: isClassic && toggle('Landing exactly on the start pays twice the salary.'),
		jailRent: isClassic && jail !== undefined && toggle('Without it, a prisoner collects no rent.'),
		shortage: isClassic && toggle('Without it, houses and hotels are unlimited.'),
		dealtDeeds: isClassic && {about: 'Each player starts with this many deeds, free.', values: [0, 2]},
		ending: isClassic && {
			about: 'For a short game, the first bankruptcy ends it, and the highest net worth wins.',
			values: ['lastStanding', 'firstOut'],
		},
		undo: toggle('Turn it off for a game in which every move stands.'),
		advice: toggle('Turn it off for a game with no advice and no win chances.'),

		// These make a game what it is, and are left to its file, the editor and `--rule`.
		minutes: false,
		speedDie: false,
		business: false,
		potStart: false,
		minPlayers: false,
		maxPlayers: false,
		dice: false,
		doubles: false,
		building: false,
		selling: false,
		mortgages: false,
		trades: false,
		resigning: false,
		estate: false,
		outAtZero: false,
		jailFine: false,
		houses: false,
		hotels: false,
	};
}

export function houseRulesFor(board: Board): HouseRule[] {
	const offers = offersFor(board);
	return (Object.keys(offers) as Array<keyof Rules>).flatMap(key => {
		const offer = offers[key];
		const show = (value: RuleValue): string => showRule(board, key, value);
		return offer ? [{key, label: RULE_LABELS[key].label, show, ...offer}] : [];
	});
}

/** The value one step along. A typed number falls between two of the list. */
export function stepValue({values}: Pick<HouseRule, 'values'>, current: RuleValue, direction: 1 | -1): RuleValue {
	const all = values.includes(current) ? values : [...values, current].toSorted((a, b) => Number(a) - Number(b));
	return all[(all.indexOf(current) + direction + all.length) % all.length];
}

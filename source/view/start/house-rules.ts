import {briefMoney} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import {LIMITS} from '../../board/limits.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import {isLikeClassic} from '../../table/lobby/presets.ts';
import {RULE_LABELS, showRule, type RuleValue} from '../sentences/rule-labels.ts';

/** One question of the start screen, which may set several options. The arrows step through its answers. */
export type HouseRule = {
	readonly key: keyof Rules;
	readonly label: string;
	readonly about: string;
	readonly answers: ReadonlyArray<Partial<Rules>>;
	readonly show: (rules: Rules) => string;
	/** Where a number can be typed: each option that the text sets, with its value as text. */
	readonly read?: (typed: string, rules: Rules) => ReadonlyArray<readonly [keyof Rules, string]>;
	/** Puts an answer that was typed in its place among the others. */
	readonly rank?: (rules: Rules) => number;
};

type Offer = Pick<HouseRule, 'about'> &
	Partial<Omit<HouseRule, 'key' | 'about'>> & {readonly values?: readonly RuleValue[]};

function toggle(about: string): Offer {
	return {about, values: [true, false]};
}

function multiples(amount: number, factors: readonly number[]): number[] {
	return [...new Set(factors.map(factor => Math.min(LIMITS.amount, Math.ceil(amount * factor))))];
}

/** The number in "45 minutes", "45 min" or "45m". */
export function minutesIn(typed: string): string | undefined {
	return /^(?:about )?(.*\d) ?m(?:in(?:ute)?s?)?$/i.exec(typed.trim())?.[1];
}

const LENGTH: Offer = {
	label: 'Length',
	about: 'A number of rounds, or with ← a clock. Type 30, or 45m. The highest net worth wins.',
	answers: [
		...[0, 10, 20, 30, 50, 100].map(rounds => ({rounds, minutes: 0})),
		...[20, 30, 45, 60, 90].map(minutes => ({rounds: 0, minutes})),
	],
	show({rounds, minutes}) {
		if (minutes === 0) return rounds === 0 ? 'no limit' : count(rounds, 'round');
		return rounds === 0 ? `about ${minutes} min` : `${rounds} rds/${minutes} min`;
	},
	read(typed, rules) {
		// A bare number is in the unit that is on show.
		const minutes = minutesIn(typed) ?? (rules.minutes > 0 && !/r/i.test(typed) ? typed : undefined);
		return [
			['rounds', minutes === undefined ? typed.replace(/ ?r(ounds?)?$/i, '') : '0'],
			['minutes', minutes ?? '0'],
		];
	},
	rank: ({rounds, minutes}) => (minutes > 0 ? LIMITS.rounds + minutes : rounds),
};

const AUCTIONS: Offer = {
	about:
		'Without them, a deed that is not bought stays for sale. On credit, a bidder may mortgage and sell buildings to bid.',
	answers: [
		{auctions: true, creditBids: false},
		{auctions: false, creditBids: false},
		{auctions: true, creditBids: true},
	],
	show: ({auctions, creditBids}) => (auctions ? (creditBids ? 'on credit' : 'on') : 'off'),
};

function jackpotOffer(board: Board): Offer {
	return {
		about: 'Taxes, fines and card payments collect for whoever lands on Free Parking. The pot can start with money.',
		answers: [
			{jackpot: false, potStart: 0},
			...multiples(board.rules.salary, [0, 0.5, 1, 2.5]).map(potStart => ({jackpot: true, potStart})),
		],
		show: ({jackpot, potStart}) => (jackpot ? (potStart > 0 ? `from ${briefMoney(board, potStart)}` : 'on') : 'off'),
		read: typed => [
			['jackpot', 'on'],
			['potStart', typed],
		],
		rank: ({jackpot, potStart}) => (jackpot ? potStart : -1),
	};
}

function endingOffer({rules}: Board): Offer {
	return {
		about: 'For a short game, the first bankruptcy ends it, and the highest net worth wins.',
		answers: [
			{ending: 'lastStanding', winner: rules.winner},
			{ending: 'firstOut', winner: 'netWorth'},
			...(rules.winner === 'cash' ? [{ending: 'firstOut', winner: 'cash'} as const] : []),
		],
		show: ({ending, winner}) =>
			ending === 'lastStanding' ? 'last left' : winner === 'cash' ? 'most cash' : 'first out',
	};
}

/** In the order of the form, which has room for 15. A rule is offered only on the boards that have what it changes. */
function offersFor(board: Board): Record<keyof Rules, Offer | false> {
	const {rules, spaces, jail} = board;
	const isClassic = isLikeClassic(board);
	const hasPot = spaces.some(({effects}) => effects.some(({kind}) => kind === 'jackpot'));
	return {
		rounds: LENGTH,
		winner: !isClassic &&
			rules.ending === 'firstOut' && {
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
		speedDie:
			(isClassic || rules.speedDie) &&
			rules.dice === 2 &&
			toggle('A third die, with a bus and Mr. Monopoly, gets the deeds sold and the rents paid sooner.'),
		business: (isClassic || rules.mortgages || rules.trades) && {
			about: "At any time, players may also build, mortgage and trade between other people's rolls.",
			values: ['anyTime', 'ownTurn'],
		},
		auctions: (isClassic || (rules.auctions && rules.mortgages)) && AUCTIONS,
		jackpot: isClassic && hasPot && jackpotOffer(board),
		doubleSalary: isClassic && toggle('Landing exactly on the start pays twice the salary.'),
		jailRent: isClassic && jail !== undefined && toggle('Without it, a prisoner collects no rent.'),
		shortage: isClassic && toggle('Without it, houses and hotels are unlimited.'),
		dealtDeeds: isClassic && {about: 'Each player starts with this many deeds, free.', values: [0, 2]},
		ending: isClassic && endingOffer(board),
		undo: toggle('Turn it off for a game in which every move stands.'),
		advice: toggle('Turn it off for a game with no advice and no win chances.'),

		// These are set by the questions above.
		minutes: false,
		creditBids: false,
		potStart: false,

		// These make a game what it is, and are left to its file, the editor and `--rule`.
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
	return (Object.keys(offers) as Array<keyof Rules>).flatMap((key): HouseRule[] => {
		const offer = offers[key];
		if (!offer) return [];
		const numeric: Partial<HouseRule> = {read: typed => [[key, typed]], rank: rules => Number(rules[key])};
		return [
			{
				key,
				label: RULE_LABELS[key].label,
				answers: (offer.values ?? []).map(value => ({[key]: value})),
				show: rules => showRule(board, key, rules[key]),
				...(typeof board.rules[key] === 'number' && numeric),
				...offer,
			},
		];
	});
}

/** The rules with the question's next answer. A typed number falls between two of the list. */
export function stepRule({answers, show, rank = () => 0}: HouseRule, rules: Rules, direction: 1 | -1): Rules {
	const listed = answers.map(answer => ({...rules, ...answer}));
	const current = listed.find(one => show(one) === show(rules)) ?? rules;
	const all = current === rules ? [...listed, rules].toSorted((a, b) => rank(a) - rank(b)) : listed;
	return all[(all.indexOf(current) + direction + all.length) % all.length];
}

/** The value one step along. A number that is not listed falls between two that are. */
export function stepValue(values: readonly number[], current: number, direction: 1 | -1): number {
	const all = [...new Set([...values, current])].toSorted((a, b) => a - b);
	return all[(all.indexOf(current) + direction + all.length) % all.length];
}

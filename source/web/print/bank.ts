import {range, sumBy} from '../../base/numbers.ts';
import {
	allEffects,
	houseLimit,
	houseRefund,
	interestOn,
	mortgageValue,
	sellsBuildings,
	type Board,
} from '../../game/engine/index.ts';

/** One kind of note: how many each player starts with, and the least that a full table needs. */
export type Denomination = {readonly value: number; readonly each: number; readonly needed: number};

/** With more kinds than the first the twos are left out, and with more than the second the fives too. */
const KINDS = {usual: 7, most: 10};
/** The bank can pay everyone's salary so many times before anything comes back to it. */
const LAPS = 10;
/** Of each kind, for giving change. */
const [IN_EACH_HAND, IN_THE_BANK] = [2, 10];

/** Every amount that the rules can ask anyone to pay, apart from sums and multiples of these. */
function amountsOn(board: Board): number[] {
	const {rules, spaces} = board;
	const ofDeeds = spaces.flatMap(({deed}, space) => {
		if (!deed) return [];
		const hasHouses = houseLimit(board, space) > 0;
		return [
			deed.price,
			...deed.rents,
			hasHouses ? deed.housePrice : 0,
			hasHouses && (rules.selling || sellsBuildings(rules)) ? houseRefund({board}, space) : 0,
			rules.selling || rules.mortgages ? mortgageValue({board}, space) : 0,
			rules.mortgages ? interestOn({board}, space) : 0,
		];
	});
	const ofEffects = allEffects(board).flatMap(effect => {
		if (effect.kind === 'repairs') return [effect.house, effect.hotel];
		if (effect.kind === 'advance' && effect.surcharge?.of === 'dice') return [effect.surcharge.times];
		return 'amount' in effect ? [effect.amount] : [];
	});
	return [
		rules.cash,
		rules.salary,
		rules.potStart,
		board.jail === undefined ? 0 : rules.jailFine,
		...ofDeeds,
		...ofEffects,
	];
}

/** 1, 2, 5, 10, 20 and so on, to beyond any board's amounts. */
const SERIES = range(0, 10).flatMap(power => [1, 2, 5].map(figure => figure * 10 ** power));

function beginsWith(figure: number, value: number): boolean {
	return String(value).startsWith(String(figure));
}

/** Leaves out values that begin with the figure. Both ends stay, and the twenty that everyone expects goes last. */
function thinned(values: readonly number[], figure: number, most: number): number[] {
	const spare = values.slice(1, -1).filter(value => beginsWith(figure, value));
	const dropped = spare
		.toSorted((a, b) => Number(a === 20) - Number(b === 20))
		.slice(0, Math.max(0, values.length - most));
	return values.filter(value => !dropped.includes(value));
}

/** The smallest divides every amount and every other note, so anything can be paid exactly. */
function valuesFor(board: Board): number[] {
	const amounts = amountsOn(board);
	const dearest = amounts.reduce((most, amount) => Math.max(most, amount), 1);
	const isUnit = (value: number): boolean =>
		!beginsWith(2, value) && value <= dearest && amounts.every(amount => amount % value === 0);
	const smallest = SERIES.findLast(isUnit) ?? 1;
	const largest = Math.max(smallest, board.rules.cash / 3, dearest / 5);
	const values = SERIES.filter(value => value >= smallest && value <= largest);
	return thinned(thinned(values, 2, KINDS.usual), 5, KINDS.most);
}

/** Some of each small note, and the rest in as few as will do. */
function handOf(values: readonly number[], cash: number): number[] {
	let left = cash;
	const take = (value: number, most: number): number => {
		const notes = Math.min(most, Math.floor(left / value));
		left -= notes * value;
		return notes;
	};

	const change = values.map(value => take(value, IN_EACH_HAND));
	const rest = values
		.toReversed()
		.map(value => take(value, Infinity))
		.reverse();
	return change.map((notes, at) => notes + rest[at]);
}

/** From the smallest. After supplying a full table, the bank has at least as much again. */
export function denominationsFor(board: Board): Denomination[] {
	const {cash, salary, maxPlayers} = board.rules;
	const values = valuesFor(board);
	const hand = handOf(values, cash);
	const notes = values.map((value, at) => ({value, each: hand[at], needed: hand[at] * maxPlayers + IN_THE_BANK}));
	const lacking = Math.max(
		0,
		(cash + Math.max(cash, LAPS * salary)) * maxPlayers - sumBy(notes, ({value, needed}) => value * needed),
	);
	return notes.map(note =>
		note === notes.at(-1) ? {...note, needed: note.needed + Math.ceil(lacking / note.value)} : note,
	);
}

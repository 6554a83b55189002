import {briefMoney, signedMoney} from '../../base/money.ts';
import {sum, sumBy} from '../../base/numbers.ts';
import {bookValue, netWorth, propertiesOf, type Cause} from '../../game/engine/index.ts';
import {bankruptciesIn, wonByRent} from '../../table/match/bankruptcies.ts';
import {pastEvents, pastSteps, type GameRecord} from '../../table/match/record.ts';
import type {Figure} from './spaces.ts';

/** What a payment is called in the account of whoever gets it, and of whoever makes it. */
const LABELS: Record<Cause, {readonly income: string; readonly spending: string}> = {
	salary: {income: 'Salary', spending: 'Salary'},
	rent: {income: 'Rent received', spending: 'Rent paid'},
	fee: {income: 'Fees received', spending: 'Taxes and fees'},
	prize: {income: 'Prizes', spending: 'Gifts'},
	purchase: {income: 'Properties sold', spending: 'Properties bought'},
	building: {income: 'Houses sold', spending: 'Houses built'},
	sale: {income: 'Sales', spending: 'Sales'},
	fine: {income: 'Fines', spending: 'Fines'},
	gift: {income: 'From other players', spending: 'To other players'},
	mortgage: {income: 'Mortgages', spending: 'Mortgages lifted'},
	interest: {income: 'Interest', spending: 'Interest'},
	trade: {income: 'Trades', spending: 'Trades'},
	estate: {income: 'Estates', spending: 'Handed over'},
	deal: {income: 'To level the deal', spending: 'To level the deal'},
};

export type Statement = {
	readonly balance: Figure[];
	readonly income: Figure[];
	readonly spending: Figure[];
	/** What changed hands in a bankruptcy without being money. */
	readonly inDeeds: Figure[];
};

/** A player's account. Each list but the deeds ends with its total. */
export function statementFor(game: GameRecord, player: number): Statement {
	const {board, state} = game;
	const income = new Map<string, number>();
	const spending = new Map<string, number>();
	const add = (totals: Map<string, number>, label: string, amount: number): void => {
		totals.set(label, (totals.get(label) ?? 0) + amount);
	};

	for (const event of pastEvents(game)) {
		if (event.kind !== 'paid') continue;
		if (event.to === player) add(income, LABELS[event.cause].income, event.amount);
		if (event.from === player) add(spending, LABELS[event.cause].spending, -event.amount);
	}

	const inDeeds = new Map<string, number>();
	for (const bankruptcy of bankruptciesIn(board, pastSteps(game)).filter(({deeds}) => deeds > 0)) {
		const {heir, deeds} = bankruptcy;
		const isRent = wonByRent(bankruptcy) > 0;
		if (heir === player) add(inDeeds, isRent ? 'Rent received in deeds' : 'Deeds taken over', deeds);
		if (bankruptcy.player === player) add(inDeeds, isRent ? 'Rent paid in deeds' : 'Deeds handed over', -deeds);
	}

	const figures = (rows: Iterable<readonly [string, number]>): Figure[] =>
		[...rows].map(([label, amount]) => ({label, value: signedMoney(board, amount)}));
	const itemize = (totals: Map<string, number>, label: string): Figure[] =>
		figures([...totals, [label, sum([...totals.values()])]]);

	const worth = netWorth(game, player);
	const property = sumBy(propertiesOf(state, player), space => bookValue(game, space));
	const mortgages = worth - state.cash[player] - property;
	return {
		balance: [
			{label: 'Cash', value: briefMoney(board, state.cash[player])},
			{label: 'Property, at cost', value: briefMoney(board, property)},
			...(mortgages === 0 ? [] : [{label: 'Mortgages', value: briefMoney(board, mortgages)}]),
			{label: 'Net worth', value: briefMoney(board, worth)},
		],
		income: itemize(income, 'Money in'),
		spending: itemize(spending, 'Money out'),
		inDeeds: figures(inDeeds),
	};
}

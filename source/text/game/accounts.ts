import {bookValue, netWorth, propertiesOf, type Cause, type Game, type GameEvent} from '../../engine/index.ts';
import {sum, sumBy} from '../../math/numbers.ts';
import {money, signedMoney} from '../money.ts';
import type {Figure} from './spaces.ts';

const INCOME: Record<Cause, string> = {
	salary: 'Salary',
	rent: 'Rent received',
	fee: 'Fees received',
	prize: 'Prizes',
	purchase: 'Properties sold',
	building: 'Houses sold',
	sale: 'Sales',
	fine: 'Fines',
	gift: 'From other players',
	mortgage: 'Mortgages',
	interest: 'Interest',
	trade: 'Trades',
	estate: 'Estates',
};

const SPENDING: Record<Cause, string> = {
	salary: 'Salary',
	rent: 'Rent paid',
	fee: 'Taxes and fees',
	prize: 'Gifts',
	purchase: 'Properties bought',
	building: 'Houses built',
	sale: 'Sales',
	fine: 'Fines',
	gift: 'To other players',
	mortgage: 'Mortgages lifted',
	interest: 'Interest',
	trade: 'Trades',
	estate: 'Handed over',
};

export type Statement = {readonly balance: Figure[]; readonly income: Figure[]; readonly spending: Figure[]};

/** A player's account. Each list ends with its total. */
export function statementFor(game: Game, events: Iterable<GameEvent>, player: number): Statement {
	const {board, state} = game;
	const income = new Map<string, number>();
	const spending = new Map<string, number>();
	const add = (totals: Map<string, number>, label: string, amount: number): void => {
		totals.set(label, (totals.get(label) ?? 0) + amount);
	};

	for (const event of events) {
		if (event.kind !== 'paid') continue;
		if (event.to === player) add(income, INCOME[event.cause], event.amount);
		if (event.from === player) add(spending, SPENDING[event.cause], -event.amount);
	}

	const itemize = (totals: Map<string, number>, label: string): Figure[] => {
		const rows = [...totals, [label, sum([...totals.values()])] as const];
		return rows.map(([name, amount]) => ({label: name, value: signedMoney(board, amount)}));
	};

	const worth = netWorth(game, player);
	const property = sumBy(propertiesOf(state, player), space => bookValue(game, space));
	const mortgages = worth - state.cash[player] - property;
	return {
		balance: [
			{label: 'Cash', value: money(board, state.cash[player])},
			{label: 'Property, at cost', value: money(board, property)},
			...(mortgages === 0 ? [] : [{label: 'Mortgages', value: money(board, mortgages)}]),
			{label: 'Net worth', value: money(board, worth)},
		],
		income: itemize(income, 'Money in'),
		spending: itemize(spending, 'Money out'),
	};
}

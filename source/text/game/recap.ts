import {BANK, DIE_FACES, type Board, type Game, type Payment} from '../../engine/index.ts';
import type {Step} from '../../match/timeline.ts';
import {highest, sum} from '../../math/numbers.ts';
import {money} from '../money.ts';
import {count} from '../words.ts';
import {announceWinners} from './events.ts';
import {nameOf, placeOf, type Table} from './table.ts';

/** The board, and how the game ended or how far it has got. */
export function headlineOf(game: Game & Table): string {
	const {prompt, round} = game.state;
	const outcome =
		prompt.kind === 'over' ? `${announceWinners(game, prompt)} in round ${round}` : `${count(round, 'round')} so far`;
	return `${game.board.name}: ${outcome}`;
}

/** What one player put into one property, and what it gave back in rent and sales. */
type Investment = {readonly player: number; readonly space: number; spent: number; returned: number};

function investmentsIn(payments: readonly Payment[]): Investment[] {
	const investments = new Map<string, Investment>();
	const of = (player: number, space: number): Investment => {
		const investment = investments.get(`${player} ${space}`) ?? {player, space, spent: 0, returned: 0};
		investments.set(`${player} ${space}`, investment);
		return investment;
	};

	for (const {from, to, amount, cause, space} of payments) {
		if (cause === 'purchase' || cause === 'building') of(from, space).spent += amount;
		if (cause === 'rent' || cause === 'sale') of(to, space).returned += amount;
	}

	return [...investments.values()].filter(({spent}) => spent > 0);
}

type Highlight = {readonly title: string; readonly player: number; readonly text: string};

/** The best and worst investments, and the largest payment, where there has been one. */
export function highlightsOf(table: Table, history: readonly Step[]): Highlight[] {
	const amount = (value: number): string => money(table.board, value);
	const payments = history.flatMap(({events}) => events.filter(event => event.kind === 'paid'));
	const investments = investmentsIn(payments);
	const best = highest(
		investments.filter(({returned}) => returned > 0),
		({spent, returned}) => returned / spent,
	);
	const worst = highest(
		investments.filter(investment => investment !== best),
		({spent, returned}) => spent - returned,
	);
	const largest = highest(
		payments.filter(({from, cause}) => from !== BANK && ['rent', 'fee', 'fine', 'gift'].includes(cause)),
		payment => payment.amount,
	);

	const tell = (title: string, {player, space, spent, returned}: Investment): Highlight => ({
		title,
		player,
		text: `${nameOf(table, player)} put ${amount(spent)} into ${placeOf(table, space)}, and got ${returned > 0 ? amount(returned) : 'nothing'} back.`,
	});

	// The best may still have lost money, and must not then sound like a success.
	const tellNearest = ({player, space, spent, returned}: Investment): Highlight => ({
		title: 'Best investment',
		player,
		text: `None paid off. ${nameOf(table, player)} got ${amount(returned)} of ${amount(spent)} back from ${placeOf(table, space)}.`,
	});

	return [
		best && (best.returned < best.spent ? tellNearest(best) : tell('Best investment', best)),
		worst && tell('Worst investment', worst),
		largest && {
			title: 'Largest payment',
			player: largest.from,
			text: `${nameOf(table, largest.from)} paid ${nameOf(table, largest.to)} ${amount(largest.amount)} at ${placeOf(table, largest.space)}.`,
		},
	].filter(highlight => highlight !== undefined);
}

/** How often each total came up in the rolls to move, from the lowest possible. */
export function diceCounts({rules}: Board, history: readonly Step[]): Array<{readonly total: number; times: number}> {
	const counts = Array.from({length: rules.dice * (DIE_FACES - 1) + 1}, (_, index) => ({
		total: rules.dice + index,
		times: 0,
	}));
	for (const {action, events} of history) {
		const dice = action?.kind === 'roll' ? events.find(event => event.kind === 'rolled')?.dice : undefined;
		if (dice?.length === rules.dice) counts[sum(dice) - rules.dice].times++;
	}

	return counts;
}

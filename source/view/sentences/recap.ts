import {money} from '../../base/money.ts';
import {highest, sum} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import {BANK, DIE_FACES, type Board, type Game, type Payment} from '../../game/engine/index.ts';
import {bankruptciesIn, wonByRent, type Bankruptcy} from '../../table/match/bankruptcies.ts';
import type {Step} from '../../table/match/timeline.ts';
import {announceWinners} from './events.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

/** The board, and how the game ended or how far it has got. */
export function headlineOf(game: Game & SeatedBoard): string {
	const {prompt, round} = game.state;
	const outcome =
		prompt.kind === 'over' ? `${announceWinners(game, prompt)} in round ${round}` : `${count(round, 'round')} so far`;
	return `${game.board.name}: ${outcome}`;
}

/** What one player put into one property, and what it gave back in rent, estates and sales. */
type Investment = {
	readonly player: number;
	readonly space: number;
	spent: number;
	returned: number;
	hasBankrupted: boolean;
};

function investmentsIn(payments: readonly Payment[], bankruptcies: readonly Bankruptcy[]): Investment[] {
	const investments = new Map<string, Investment>();
	const of = (player: number, space: number): Investment => {
		const key = `${player} ${space}`;
		const investment = investments.get(key) ?? {player, space, spent: 0, returned: 0, hasBankrupted: false};
		investments.set(key, investment);
		return investment;
	};

	for (const {from, to, amount, cause, space} of payments) {
		if (cause === 'purchase' || cause === 'building') of(from, space).spent += amount;
		if (cause === 'rent' || cause === 'sale') of(to, space).returned += amount;
	}

	for (const bankruptcy of bankruptcies) {
		if (!bankruptcy.rent) continue;
		const investment = of(bankruptcy.rent.owner, bankruptcy.rent.space);
		investment.returned += wonByRent(bankruptcy);
		investment.hasBankrupted = true;
	}

	return [...investments.values()].filter(({spent}) => spent > 0);
}

type Highlight = {readonly title: string; readonly player: number; readonly text: string};

/** A rent that took a player's whole estate counts with all of it. */
function largestPayment(
	table: SeatedBoard,
	payments: readonly Payment[],
	bankruptcies: readonly Bankruptcy[],
): Highlight | undefined {
	const bills = payments.filter(({from, cause}) => from !== BANK && ['rent', 'fee', 'fine', 'gift'].includes(cause));
	const estates = bankruptcies.flatMap(bankruptcy => {
		const {player, rent} = bankruptcy;
		const won = wonByRent(bankruptcy);
		return rent && won > 0 ? [{from: player, to: rent.owner, space: rent.space, amount: rent.paid + won}] : [];
	});
	const largest = highest([...bills, ...estates], ({amount}) => amount);
	if (!largest) return undefined;
	const {from, to, space, amount} = largest;
	const what = `${money(table.board, amount)}${estates.includes(largest) ? ', all they had,' : ''}`;
	const text = `${nameOf(table, from)} paid ${nameOf(table, to)} ${what} at ${placeOf(table, space)}.`;
	return {title: 'Largest payment', player: from, text};
}

/** The best and worst investments, and the largest payment, where there has been one. */
export function highlightsOf(table: SeatedBoard, history: readonly Step[]): Highlight[] {
	const amount = (value: number): string => money(table.board, value);
	const payments = history.flatMap(({events}) => events.filter(event => event.kind === 'paid'));
	const bankruptcies = bankruptciesIn(table.board, history);
	const investments = investmentsIn(payments, bankruptcies);
	const best = highest(
		investments.filter(({returned}) => returned > 0),
		({spent, returned}) => returned / spent,
	);
	// A street that put a rival out did its job, however little the rival had left.
	const worst = highest(
		investments.filter(investment => investment !== best && !investment.hasBankrupted),
		({spent, returned}) => spent - returned,
	);

	const tell = (title: string, {player, space, spent, returned}: Investment): Highlight => ({
		title,
		player,
		text: `${nameOf(table, player)} put ${amount(spent)} into ${placeOf(table, space)}, and got ${returned > 0 ? amount(returned) : 'nothing'} back.`,
	});

	// The best may still have lost money, and must not then sound like a success.
	const tellNearest = ({player, space, spent, returned, hasBankrupted}: Investment): Highlight => ({
		title: 'Best investment',
		player,
		text: `${hasBankrupted ? 'It put a rival out.' : 'None paid off.'} ${nameOf(table, player)} got ${amount(returned)} of ${amount(spent)} back from ${placeOf(table, space)}.`,
	});

	return [
		best && (best.returned < best.spent ? tellNearest(best) : tell('Best investment', best)),
		worst && tell('Worst investment', worst),
		largestPayment(table, payments, bankruptcies),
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

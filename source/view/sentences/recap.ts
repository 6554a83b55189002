import {money} from '../../base/money.ts';
import {highest, sum} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import {
	BANK,
	DIE_FACES,
	netWorth,
	playersLeft,
	type Board,
	type Game,
	type Payment,
	type State,
} from '../../game/engine/index.ts';
import {bankruptciesIn, wonByRent, type Bankruptcy} from '../../table/match/bankruptcies.ts';
import {gainOn, investmentsIn, type Investment} from '../../table/match/investments.ts';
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

/** What each player who is left has, as the money behind a swing of the chances. */
export function describeHoldings(table: SeatedBoard, state: State): string {
	const {board} = table;
	const holdings = playersLeft(state).map(player => {
		const [cash, worth] = [state.cash[player], netWorth({board, state}, player)].map(each => money(board, each));
		return `${nameOf(table, player)} had ${cash} in cash and ${worth} in all`;
	});
	return `Then ${holdings.join(', and ')}.`;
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
	const investments = investmentsIn(table.board, history);
	const best = highest(
		investments.filter(each => gainOn(each) > 0),
		gainOn,
	);
	// A street that put a rival out did its job, however little the rival had left.
	const unpaid = investments.filter(each => each !== best && !each.hasBankrupted && each.returned < each.spent);
	const losses = unpaid.filter(each => gainOn(each) < 0);
	const worst = highest(losses, each => -gainOn(each)) ?? highest(unpaid, ({spent, returned}) => spent - returned);

	const tell = (title: string, {player, space, spent, returned, held}: Investment): Highlight => {
		const outlay = `${nameOf(table, player)} put ${amount(spent)} into ${placeOf(table, space)}`;
		const income = `got ${returned > 0 ? amount(returned) : 'nothing'} back`;
		const text =
			held > 0 && returned < spent ? `${outlay}, ${income}, and still owns it.` : `${outlay}, and ${income}.`;
		return {title, player, text};
	};

	return [
		best && tell('Best investment', best),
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

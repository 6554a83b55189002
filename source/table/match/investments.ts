import {sumBy} from '../../base/numbers.ts';
import {bookValue, deedAt, landValue, type Board, type Bundle, type Game} from '../../game/engine/index.ts';
import {bankruptciesIn, wonByRent} from './bankruptcies.ts';
import type {Step} from './timeline.ts';

/** What one player put into one property, and what it gave back in rent, estates, sales and trades. */
export type Investment = {
	readonly player: number;
	readonly space: number;
	spent: number;
	returned: number;
	/** Its value at cost, if they still own it. */
	readonly held: number;
	hasBankrupted: boolean;
};

/** What is still owned is not lost, but a low price is no gain until the deed is sold. */
export function gainOn({spent, returned, held}: Investment): number {
	return returned - Math.max(0, spent - held);
}

/** What each deed that one side gave fetched. Cash pays for the deeds that it is set against, and a mortgage goes with its deed. */
function pricesOf(game: Game, given: Bundle, got: Bundle): Array<{readonly space: number; readonly price: number}> {
	const [own, other] = [given, got].map(({deeds}) => sumBy(deeds, space => landValue(game, space)));
	const cash = got.cash - given.cash;
	const total = cash > 0 ? other + cash : other > 0 ? own : 0;
	return given.deeds.map(space => {
		const land = landValue(game, space);
		return {space, price: Math.round((total * land) / (own || 1)) + deedAt(game.board, space).price - land};
	});
}

export function investmentsIn(board: Board, history: readonly Step[]): Investment[] {
	const investments = new Map<string, Investment>();
	const of = (player: number, space: number): Investment => {
		const key = `${player} ${space}`;
		const {state} = history[history.length - 1];
		const held = state.owner[space] === player ? bookValue({board, state}, space) : 0;
		const investment = investments.get(key) ?? {player, space, spent: 0, returned: 0, held, hasBankrupted: false};
		investments.set(key, investment);
		return investment;
	};

	const handOver = (seller: number, buyer: number, prices: ReturnType<typeof pricesOf>): void => {
		for (const {space, price} of prices) {
			of(seller, space).returned += price;
			of(buyer, space).spent += price;
		}
	};

	for (const {events, state} of history) {
		for (const event of events) {
			if (event.kind === 'traded') {
				const {from, to, give, get} = event.trade;
				handOver(from, to, pricesOf({board, state}, give, get));
				handOver(to, from, pricesOf({board, state}, get, give));
			} else if (event.kind === 'paid') {
				const {from, to, amount, cause, space} = event;
				if (cause === 'purchase' || cause === 'building') of(from, space).spent += amount;
				if (cause === 'rent' || cause === 'sale') of(to, space).returned += amount;
			}
		}
	}

	for (const bankruptcy of bankruptciesIn(board, history)) {
		if (!bankruptcy.rent) continue;
		const investment = of(bankruptcy.rent.owner, bankruptcy.rent.space);
		investment.returned += wonByRent(bankruptcy);
		investment.hasBankrupted = true;
	}

	return [...investments.values()].filter(({spent}) => spent > 0);
}

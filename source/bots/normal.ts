import {deedAt, saleValue, type Auction} from '../engine/index.ts';
import {COMMON_SENSE, worthOfDeed} from './appraisal.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import {accept, costOf, lowest, onlyCashCounts, type Offer} from './offers.ts';
import type {Style} from './style.ts';

/** The largest fee on the board. Where nothing can be sold, falling short is fatal, so it is two of them and a salary. */
function reserve({board: {rules}, atlas}: View): number {
	const canRaise = rules.selling || rules.mortgages;
	return Math.ceil(
		Math.min((rules.cash * 2) / 3, Math.max(1, canRaise ? atlas.worstFee : 2 * atlas.worstFee + rules.salary)),
	);
}

/** A deed that can be mortgaged is half cash anyway, so it may eat into the reserve. */
function reserveForDeeds(view: View): number {
	return view.board.rules.mortgages ? Math.ceil(reserve(view) / 4) : reserve(view);
}

function answerOffer(view: View, offer: Offer): Decision {
	const left = view.state.cash[offer.player] - costOf(view, offer);
	const kept = offer.kind === 'buy' ? reserveForDeeds(view) : reserve(view);
	if (left < 0) return because(PASS, 'cannotPay');
	if (onlyCashCounts(view)) return because(PASS, 'onlyCashCounts');
	return left > kept ? because(accept(offer), 'keepsReserve', kept) : because(PASS, 'needsReserve', kept);
}

function bidLimit(view: View, {player, space}: Auction): number {
	if (onlyCashCounts(view)) return 0;
	const worth = Math.min(worthOfDeed(view, COMMON_SENSE, player, space), 2 * deedAt(view.board, space).price);
	return Math.min(worth, view.state.cash[player] - reserveForDeeds(view));
}

/** Plays by rules of thumb: a fixed reserve, a fixed worth for each set, and the cheapest property first in debt. */
export const normal: Style = {
	answerOffer,
	chooseSale: (view, {player}) =>
		because({kind: 'sell', space: lowest(view, player, space => saleValue(view, space))}, 'cheapest'),
	reserve,
	bidLimit,
	staysInJail: ({board, state}, player) =>
		board.rules.jailRent && state.houses.some((houses, space) => houses > 0 && state.owner[space] !== player),
	appraisal: COMMON_SENSE,
	tradesEvery: 6,
	mortgagesToBuild: false,
};

import {bidStep, deedAt, type Action, type Auction, type Game} from '../engine/index.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import type {Style} from './style.ts';

/** The next bid on the way to a limit. Far below the price it leaps, so that an auction takes few bids. */
function nextBid({board, state}: Game, {space, bid, player, bidders}: Auction, limit: number): number | undefined {
	const {price} = deedAt(board, space);
	const step = bidStep(price);
	const most = Math.min(Math.floor(limit), state.cash[player]);
	const leap = Math.max(step, Math.floor((most - bid) / (bid < price ? 3 : 4) / step) * step);
	// A bid that matches the richest rival's cash cannot be beaten.
	let unbeatable = bid + 1;
	for (const rival of bidders) if (rival !== player) unbeatable = Math.max(unbeatable, state.cash[rival]);
	const amount = Math.min(bid + Math.min(leap, Math.max(step, Math.floor(price / 2 / step) * step)), unbeatable);
	return amount <= most ? amount : undefined;
}

export function answerAuction(view: View, style: Style, auction: Auction): Decision {
	const spendable = view.state.cash[auction.player] - Number(view.board.rules.outAtZero);
	const limit = Math.max(0, Math.floor(Math.min(style.bidLimit(view, auction), spendable)));
	const amount = nextBid(view, auction, limit);
	// The limit is told only on passing. Before that, it would be a gift to the other bidders.
	return amount === undefined ? because(PASS, 'pastLimit', limit) : because({kind: 'bid', amount}, 'belowWorth');
}

/** Bids on a person's behalf: a step at a time, so that they pay no more than they must, and all of their limit if need be. */
export function bidTowards({board, state}: Game, {space, bid, player}: Auction, limit: number): Action {
	const amount = Math.min(bid + bidStep(deedAt(board, space).price), limit, state.cash[player]);
	return amount > bid ? {kind: 'bid', amount} : PASS;
}

import {biddingPower, bidsOnCredit, bidStep, deedAt, type Action, type Auction, type Game} from '../engine/index.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import {mortgageSpare} from './estate.ts';
import type {Style} from './style.ts';

/** A bid that matches what the richest rival could find cannot be beaten. */
function unbeatableBid(game: Game, {bid, player, bidders}: Auction): number {
	let unbeatable = bid + 1;
	for (const rival of bidders) if (rival !== player) unbeatable = Math.max(unbeatable, biddingPower(game, rival));
	return unbeatable;
}

/** The next bid on the way to a limit. Far below the price it leaps, so that an auction takes few bids. */
function nextBid(game: Game, auction: Auction, limit: number): number {
	const {space, bid} = auction;
	const {price} = deedAt(game.board, space);
	const step = bidStep(price);
	const leap = Math.max(step, Math.floor((limit - bid) / (bid < price ? 3 : 4) / step) * step);
	const longest = Math.max(step, Math.floor(price / 2 / step) * step);
	return Math.min(bid + Math.min(leap, longest), unbeatableBid(game, auction));
}

/** One mortgage towards the next bid, if spare deeds can cover it. A bidder cannot lift, so the deeds run out and it cannot loop. */
function fundBid(view: View, auction: Auction, worth: number, spendable: number): Action | undefined {
	const {player, space} = auction;
	const least = Math.min(auction.bid + bidStep(deedAt(view.board, space).price), unbeatableBid(view, auction));
	return least <= worth ? mortgageSpare(view, player, least - spendable, view.atlas.groupAt[space]) : undefined;
}

export function answerAuction(view: View, style: Style, auction: Auction): Decision {
	const {rules} = view.board;
	const spendable = view.state.cash[auction.player] - Number(rules.outAtZero);
	const worth = style.bidLimit(view, auction);
	const limit = Math.max(0, Math.floor(Math.min(worth, spendable)));
	const amount = nextBid(view, auction, limit);
	if (amount <= limit) return because({kind: 'bid', amount}, 'belowWorth');
	const loan = style.mortgagesToBuild && bidsOnCredit(rules) ? fundBid(view, auction, worth, spendable) : undefined;
	// The limit is told only on passing. Before that, it would be a gift to the other bidders.
	return loan ? because(loan, 'fundsPurchase') : because(PASS, 'pastLimit', limit);
}

/** Bids on a person's behalf: a step at a time, so that they pay no more than they must, and all of their limit if need be. */
export function bidTowards({board, state}: Game, {space, bid, player}: Auction, limit: number): Action {
	const amount = Math.min(bid + bidStep(deedAt(board, space).price), limit, state.cash[player]);
	return amount > bid ? {kind: 'bid', amount} : PASS;
}

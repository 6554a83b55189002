import {clamp} from '../base/numbers.ts';
import {
	biddingPower,
	bidsOnCredit,
	bidStep,
	deedAt,
	playersLeft,
	type Action,
	type Auction,
	type Game,
} from '../game/engine/index.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {mortgageSpare} from './estate.ts';
import type {Strategy} from './strategy.ts';

/** A bot whose limit is further off than this many of its longest raises goes by the bid, and no longer by the price. */
const MOST_RAISES = 80;
/** Bidding for a person goes a step at a time for this many steps, and then reaches any limit within so many more bids. */
const PROXY = {steps: 60, leaps: 35};

function longestRaise(scale: number): number {
	const step = bidStep(scale);
	return Math.max(step, Math.floor(scale / 2 / step) * step);
}

/** What raises are measured against. A deed can be worth millions of times its price, and then they must grow with the bid. */
function scaleOf({board}: Game, {space, bid}: Auction, limit: number): number {
	const {price} = deedAt(board, space);
	return limit > MOST_RAISES * longestRaise(price) ? Math.max(price, bid) : price;
}

/** The most that anyone else could bid. */
export function richestRival(game: Game, player: number): number {
	return Math.max(...playersLeft(game.state).map(rival => (rival === player ? 0 : biddingPower(game, rival))));
}

/** A bid that matches what the richest rival could find cannot be beaten. */
function unbeatableBid(game: Game, {bid, player, bidders}: Auction): number {
	let unbeatable = bid + 1;
	for (const rival of bidders) if (rival !== player) unbeatable = Math.max(unbeatable, biddingPower(game, rival));
	return unbeatable;
}

/** The next bid on the way to a limit. Far below the price it leaps, so that an auction takes few bids. */
function nextBid(game: Game, auction: Auction, limit: number): number {
	const {bid} = auction;
	const scale = scaleOf(game, auction, limit);
	const step = bidStep(scale);
	const leap = Math.max(step, Math.floor((limit - bid) / (bid < scale ? 3 : 4) / step) * step);
	return Math.min(bid + Math.min(leap, longestRaise(scale)), unbeatableBid(game, auction));
}

/** One mortgage towards the next bid, if spare deeds can cover it. A bidder cannot lift, so the deeds run out and it cannot loop. */
function fundBid(situation: Situation, auction: Auction, worth: number, spendable: number): Action | undefined {
	const {player, space} = auction;
	const least = Math.min(auction.bid + bidStep(scaleOf(situation, auction, worth)), unbeatableBid(situation, auction));
	return least <= worth
		? mortgageSpare(situation, player, least - spendable, situation.facts.groupAt[space])
		: undefined;
}

export function answerAuction(situation: Situation, strategy: Strategy, auction: Auction): Decision {
	const {rules} = situation.board;
	const spendable = situation.state.cash[auction.player] - Number(rules.outAtZero);
	const worth = strategy.bidLimit(situation, auction);
	const limit = Math.floor(clamp(worth, 0, spendable));
	const amount = nextBid(situation, auction, limit);
	if (amount <= limit) return because({kind: 'bid', player: auction.player, amount}, 'belowWorth');
	const loan =
		strategy.mortgagesToBuild && bidsOnCredit(rules) ? fundBid(situation, auction, worth, spendable) : undefined;
	// The limit is told only on passing. Before that, it would be a gift to the other bidders.
	return loan ? because(loan, 'fundsPurchase') : because(pass(auction.player), 'pastLimit', limit);
}

/** Bids on a person's behalf: in small raises, so that they pay little more than they must, and all of their limit if need be. */
export function bidTowards({board, state}: Game, {space, bid, player}: Auction, limit: number): Action {
	const step = bidStep(deedAt(board, space).price);
	const most = Math.min(limit, state.cash[player]);
	const steady = PROXY.steps * step;
	const growth = bid < steady ? 0 : (most / steady) ** (1 / PROXY.leaps) - 1;
	const amount = Math.min(bid + Math.max(1, Math.ceil((bid * growth) / step)) * step, most);
	return amount > bid ? {kind: 'bid', player, amount} : pass(player);
}

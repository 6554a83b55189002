import {highest} from '../../base/numbers.ts';
import {
	BANK,
	biddingPower,
	bidStep,
	countOwned,
	deedAt,
	playersLeft,
	raisableFrom,
	type Auction,
	type PromptOf,
} from '../../game/engine/index.ts';
import {answerAuction, richestRival} from '../bidding.ts';
import {because, pass, type Decision, type Reason} from '../bot.ts';
import {mortgageSpare} from '../estate.ts';
import {hard} from '../hard.ts';
import {leastAccepted} from '../trading.ts';
import {mostPremium} from './last-rounds.ts';
import type {ExpertView} from './network.ts';
import {better, outlookNow, outlookOf, standingIn, type Outlook} from './outlook.ts';
import {withDeed} from './what-if.ts';

export function outlookWithDeed(view: ExpertView, player: number, space: number, price: number): Outlook {
	return outlookOf(withDeed(view, player, space, price));
}

/** The outlook if the deed goes, for this price or all that they have, to whichever of the rivals it helps most. */
function outlookWithout(
	view: ExpertView,
	player: number,
	rivals: readonly number[],
	space: number,
	price: number,
): Outlook {
	const outlooks = rivals.map(rival => outlookWithDeed(view, rival, space, Math.min(price, biddingPower(view, rival))));
	return highest(outlooks, outlook => -standingIn(outlook, player)) ?? outlookNow(view);
}

/** Who would get the deed in the player's place: the leader, or any other bidder until there is one. */
function rivalsIn({player, leader, bidders}: Auction): number[] {
	return leader === BANK ? bidders.filter(bidder => bidder !== player) : [leader];
}

/** The outlook once the player has dropped out of the auction. */
export function outlookOnWithdrawing(view: ExpertView, auction: Auction): Outlook {
	return outlookWithout(view, auction.player, rivalsIn(auction), auction.space, auction.bid);
}

/** The highest bid at which it would rather have the deed than see a rival pay as much. */
function bidLimit(view: ExpertView, auction: Auction): number {
	const {player, space} = auction;
	const step = bidStep(deedAt(view.board, space).price);
	const rivals = rivalsIn(auction);
	const isTooDear = (price: number): boolean =>
		standingIn(outlookWithDeed(view, player, space, price), player) <=
		standingIn(outlookWithout(view, player, rivals, space, price - step), player);
	const most = Math.floor(biddingPower(view, player) / step);
	const steps = leastAccepted(0, most + 1, count => isTooDear(count * step));
	return steps > most ? biddingPower(view, player) : (steps - 1) * step;
}

/** However much it wants the deed. */
function ceilingFor(view: ExpertView, space: number): number {
	const {price, set} = deedAt(view.board, space);
	const isUntouched = countOwned(view.state, BANK, set) === set.length && view.board.rules.building === 'sets';
	return price + Math.min(mostPremium(view), isUntouched && set.length > 1 ? price : Infinity);
}

export function answerBidding(view: ExpertView, auction: Auction): Decision {
	// Whatever the estimate says, a deed is worth what the bank would give for it.
	const bargain = raisableFrom(view, auction.space) - 1;
	const limit = Math.max(
		bargain,
		Math.min(ceilingFor(view, auction.space), view.style.bidding * bidLimit(view, auction)),
	);
	return answerAuction(view, {...hard, bidLimit: () => limit}, auction);
}

function canWinCheaper(view: ExpertView, {player, space}: PromptOf<'buy'>): boolean {
	const richest = richestRival(view, player);
	return view.board.rules.auctions && richest < Math.min(deedAt(view.board, space).price - 1, view.state.cash[player]);
}

/** In an auction, a rival is taken to get the deed for a little under its price, unless none can bid as much. */
export function outlookOnDeclining(view: ExpertView, offer: PromptOf<'buy'>): Outlook {
	const {player, space} = offer;
	if (!view.board.rules.auctions) return outlookNow(view);
	const rivals = playersLeft(view.state).filter(rival => rival !== player);
	const lost = outlookWithout(view, player, rivals, space, Math.round(0.8 * deedAt(view.board, space).price));
	if (!canWinCheaper(view, offer)) return lost;
	const won = outlookWithDeed(view, player, space, richestRival(view, player) + 1);
	return better(lost, won, player);
}

function whyWanted({state, facts}: ExpertView, {player, space}: PromptOf<'buy'>): Reason['kind'] {
	const spaces = facts.groupAt[space]?.spaces ?? [];
	if (spaces.some(member => state.owner[member] === player)) return 'gathersSet';
	const isBlocking = playersLeft(state).some(rival => countOwned(state, rival, spaces) === spaces.length - 1);
	return spaces.length > 1 && isBlocking ? 'blocksSet' : 'belowWorth';
}

/** Where sets are gathered: buys the deed, with mortgages if need be, unless it does better by letting it go. */
export function answerDeed(view: ExpertView, offer: PromptOf<'buy'>): Decision {
	const {player, space} = offer;
	const {price} = deedAt(view.board, space);
	const [bought, declined] = [outlookWithDeed(view, player, space, price), outlookOnDeclining(view, offer)];
	const lacking = price - view.state.cash[player];
	if (standingIn(bought, player) <= standingIn(declined, player)) {
		return canWinCheaper(view, offer)
			? because(pass(player), 'cheaperAtAuction', richestRival(view, player))
			: because(pass(player), lacking > 0 ? 'cannotPay' : 'cashServesBetter');
	}

	if (lacking <= 0) return because({kind: 'buy', player}, whyWanted(view, offer));
	const loan = mortgageSpare(view, player, lacking, view.facts.groupAt[space]);
	return loan ? because(loan, 'fundsPurchase') : because(pass(player), 'cannotPay');
}

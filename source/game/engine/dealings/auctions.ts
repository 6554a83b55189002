import {NOT_IN_RULES, NOT_NOW, type Refusal} from '../data/actions.ts';
import type {Auction, Prompt} from '../data/prompts.ts';
import {bidsOnCredit} from '../data/rules.ts';
import {BANK, playersFrom, type Game, type MutableGame} from '../data/state.ts';
import {refuseCost, transfer} from './money.ts';
import {creditOf} from './worth.ts';

/** The most that a player could bid, after raising all that the rules let a bidder raise. */
export function biddingPower(game: Game, player: number): number {
	return game.state.cash[player] + (bidsOnCredit(game.board.rules) ? creditOf(game, player) : 0);
}

export function openAuction(game: MutableGame, first: number, space: number): Prompt | undefined {
	game.events?.push({kind: 'auctioned', space});
	return callNext(game, space, 0, BANK, playersFrom(game.state, first));
}

/** Asks the next bidder who could still raise, or knocks the deed down if there is none. */
function callNext(
	game: MutableGame,
	space: number,
	bid: number,
	leader: number,
	waiting: readonly number[],
): Auction | undefined {
	const bidders = waiting.filter(player => player === leader || biddingPower(game, player) > bid);
	if (bidders.length > 0 && bidders[0] !== leader)
		return {kind: 'auction', player: bidders[0], space, bid, leader, bidders};
	if (leader === BANK) {
		game.events?.push({kind: 'unsold', space});
		return undefined;
	}

	game.state.owner[space] = leader;
	game.events?.push({kind: 'won', player: leader, space, price: bid});
	transfer(game, leader, BANK, bid, 'purchase', space);
	return undefined;
}

export function refuseBid(game: Game, player: number, amount: number): Refusal | undefined {
	const {prompt} = game.state;
	if (!game.board.rules.auctions) return NOT_IN_RULES;
	if (prompt.kind !== 'auction') return NOT_NOW;
	return Number.isInteger(amount) && amount > prompt.bid
		? refuseCost(game, player, amount)
		: {kind: 'bidTooLow', least: prompt.bid + 1};
}

/** Raises to the amount, or with none passes, which is final. */
export function bidOrWithdraw(
	game: MutableGame,
	{player, space, bid, leader, bidders}: Auction,
	amount?: number,
): void {
	game.events?.push(amount === undefined ? {kind: 'withdrew', player, space} : {kind: 'bid', player, space, amount});
	const others = bidders.slice(1);
	const next =
		amount === undefined
			? callNext(game, space, bid, leader, others)
			: callNext(game, space, amount, player, [...others, player]);
	if (next) game.state.tasks.push(next);
}

/** A raise that moves an auction along: the largest of 1, 2, 5, 10, 20 and so on that is within a twelfth of the price. */
export function bidStep(price: number): number {
	let scale = 1;
	while (scale * 120 <= price) scale *= 10;
	return scale * (scale * 60 <= price ? 5 : scale * 24 <= price ? 2 : 1);
}

import {deedAt, saleValue, type Auction} from '../game/engine/index.ts';
import {COMMON_SENSE, worthOfDeed} from './appraisal.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {accept, costOf, lowest, onlyCashCounts, type Purchase} from './purchases.ts';
import type {Strategy} from './strategy.ts';

/** The fixed baseline. It buys and builds whenever it can pay, in debt sells in board order, and never trades. */
export const greedy: Strategy = {
	answerOffer: (situation, offer) =>
		situation.state.cash[offer.player] >= costOf(situation, offer)
			? because(accept(offer), 'canPay')
			: because(pass(offer.player), 'cannotPay'),
	chooseSale: ({state}, {player}) =>
		because({kind: 'sell', player, space: state.owner.indexOf(player)}, 'firstOnBoard'),
	reserve: () => 0,
	keepsReserveInTrades: false,
	bidLimit: ({board}, {space}) => deedAt(board, space).price,
	staysInJail: () => false,
	appraisal: undefined,
	tradesEvery: Infinity,
	mortgagesToBuild: false,
};

/** In tenths. */
const KEENNESS = {buy: 8, build: 6};

function answerOnImpulse(situation: Situation, offer: Purchase): Decision {
	const left = situation.state.cash[offer.player] - costOf(situation, offer);
	if (left < 0) return because(pass(offer.player), 'cannotPay');
	if (left === 0 && situation.board.rules.outAtZero) return because(pass(offer.player), 'wouldGoOut');
	return situation.random.below(10) < KEENNESS[offer.kind]
		? because(accept(offer), 'whim')
		: because(pass(offer.player), 'noWhim');
}

/** Buys on impulse with no thought for the road ahead, is timid at auctions and slow to build, and seldom thinks of trading. */
export const easy: Strategy = {
	...greedy,
	answerOffer: answerOnImpulse,
	reserve: ({board}) => board.rules.cash / 3,
	bidLimit: ({board}, {space}) => deedAt(board, space).price * 0.7,
	appraisal: COMMON_SENSE,
	tradesEvery: 12,
};

/** The largest fee on the board. Where nothing can be sold, falling short is fatal, so it is two of them and a salary. */
function reserve({board: {rules}, facts}: Situation): number {
	const canRaise = rules.selling || rules.mortgages;
	return Math.ceil(
		Math.min((rules.cash * 2) / 3, Math.max(1, canRaise ? facts.worstFee : 2 * facts.worstFee + rules.salary)),
	);
}

/** A deed that can be mortgaged is half cash anyway, so it may eat into the reserve. */
function reserveForDeeds(situation: Situation): number {
	return situation.board.rules.mortgages ? Math.ceil(reserve(situation) / 4) : reserve(situation);
}

function answerWithReserve(situation: Situation, offer: Purchase): Decision {
	const left = situation.state.cash[offer.player] - costOf(situation, offer);
	const kept = offer.kind === 'buy' ? reserveForDeeds(situation) : reserve(situation);
	if (left < 0) return because(pass(offer.player), 'cannotPay');
	if (onlyCashCounts(situation)) return because(pass(offer.player), 'onlyCashCounts');
	return left > kept ? because(accept(offer), 'keepsReserve', kept) : because(pass(offer.player), 'needsReserve', kept);
}

function bidLimit(situation: Situation, {player, space}: Auction): number {
	if (onlyCashCounts(situation)) return 0;
	const worth = Math.min(worthOfDeed(situation, COMMON_SENSE, player, space), 2 * deedAt(situation.board, space).price);
	return Math.min(worth, situation.state.cash[player] - reserveForDeeds(situation));
}

/** Plays by rules of thumb: a fixed reserve, a fixed worth for each set, and the cheapest property first in debt. */
export const normal: Strategy = {
	answerOffer: answerWithReserve,
	chooseSale: (situation, {player}) =>
		because({kind: 'sell', player, space: lowest(situation, player, space => saleValue(situation, space))}, 'cheapest'),
	reserve,
	keepsReserveInTrades: true,
	bidLimit,
	staysInJail: ({board, state}, player) =>
		board.rules.jailRent && state.houses.some((houses, space) => houses > 0 && state.owner[space] !== player),
	appraisal: COMMON_SENSE,
	tradesEvery: 6,
	mortgagesToBuild: false,
};

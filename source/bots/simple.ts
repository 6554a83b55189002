import {deedAt} from '../game/engine/index.ts';
import {COMMON_SENSE} from './appraisal.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {accept, costOf, type Purchase} from './purchases.ts';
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
	bidLimit: ({board}, {space}) => deedAt(board, space).price,
	staysInJail: () => false,
	appraisal: undefined,
	tradesEvery: Infinity,
	mortgagesToBuild: false,
};

/** In tenths. */
const KEENNESS = {buy: 8, build: 6};

function answerOffer(situation: Situation, offer: Purchase): Decision {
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
	answerOffer,
	reserve: ({board}) => board.rules.cash / 3,
	bidLimit: ({board}, {space}) => deedAt(board, space).price * 0.7,
	appraisal: COMMON_SENSE,
	tradesEvery: 12,
};

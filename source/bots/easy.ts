import {deedAt} from '../engine/index.ts';
import {COMMON_SENSE} from './appraisal.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import {greedy} from './greedy.ts';
import {accept, costOf, type Offer} from './offers.ts';
import type {Style} from './style.ts';

/** In tenths. */
const KEENNESS = {buy: 8, build: 6};

function answerOffer(view: View, offer: Offer): Decision {
	const left = view.state.cash[offer.player] - costOf(view, offer);
	if (left < 0) return because(PASS, 'cannotPay');
	if (left === 0 && view.board.rules.outAtZero) return because(PASS, 'wouldGoOut');
	return view.whims.below(10) < KEENNESS[offer.kind] ? because(accept(offer), 'whim') : because(PASS, 'noWhim');
}

/** Buys on impulse with no thought for the road ahead, is timid at auctions and slow to build, and seldom thinks of trading. */
export const easy: Style = {
	...greedy,
	answerOffer,
	reserve: ({board}) => board.rules.cash / 3,
	bidLimit: ({board}, {space}) => deedAt(board, space).price * 0.7,
	appraisal: COMMON_SENSE,
	tradesEvery: 12,
};

import {deedAt} from '../engine/index.ts';
import {because, PASS} from './bot.ts';
import {accept, costOf} from './purchases.ts';
import type {Strategy} from './strategy.ts';

const CANNOT_PAY = because(PASS, 'cannotPay');

/** The fixed baseline. It buys and builds whenever it can pay, in debt sells in board order, and never trades. */
export const greedy: Strategy = {
	answerOffer: (situation, offer) =>
		situation.state.cash[offer.player] >= costOf(situation, offer) ? because(accept(offer), 'canPay') : CANNOT_PAY,
	chooseSale: ({state}, {player}) => because({kind: 'sell', space: state.owner.indexOf(player)}, 'firstOnBoard'),
	reserve: () => 0,
	bidLimit: ({board}, {space}) => deedAt(board, space).price,
	staysInJail: () => false,
	appraisal: undefined,
	tradesEvery: Infinity,
	mortgagesToBuild: false,
};

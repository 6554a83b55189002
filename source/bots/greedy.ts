import {deedAt} from '../engine/index.ts';
import {because, PASS} from './bot.ts';
import {accept, costOf} from './offers.ts';
import type {Style} from './style.ts';

const CANNOT_PAY = because(PASS, 'cannotPay');

/** The fixed baseline. It buys and builds whenever it can pay, in debt sells in board order, and never trades. */
export const greedy: Style = {
	answerOffer: (view, offer) =>
		view.state.cash[offer.player] >= costOf(view, offer) ? because(accept(offer), 'canPay') : CANNOT_PAY,
	chooseSale: ({state}, {player}) => because({kind: 'sell', space: state.owner.indexOf(player)}, 'firstOnBoard'),
	reserve: () => 0,
	bidLimit: ({board}, {space}) => deedAt(board, space).price,
	staysInJail: () => false,
	appraisal: undefined,
	tradesEvery: Infinity,
	mortgagesToBuild: false,
};

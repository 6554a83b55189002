import {saleValue} from '../engine/index.ts';
import {because, PASS, ROLL, type Decision, type View} from './bot.ts';
import {accept, costOf, lowest, onlyCashCounts, type Offer} from './offers.ts';

/** The largest fee on the board. Where nothing can be sold, falling short is fatal, so it is two of them and a salary. */
function reserveFor({board: {rules}, atlas}: View): number {
	return Math.min((rules.cash * 2) / 3, rules.selling ? atlas.worstFee : 2 * atlas.worstFee + rules.salary);
}

function answerOffer(view: View, offer: Offer): Decision {
	const left = view.state.cash[offer.player] - costOf(view, offer);
	const reserve = Math.ceil(reserveFor(view));
	if (left < 0) return because(PASS, 'cannotPay');
	if (onlyCashCounts(view)) return because(PASS, 'onlyCashCounts');
	return left > reserve ? because(accept(offer), 'keepsReserve', reserve) : because(PASS, 'needsReserve', reserve);
}

/** Plays by rules of thumb: it spends down to a fixed reserve, and in debt sells its cheapest property first. */
export function normal(view: View): Decision {
	const {prompt} = view.state;
	switch (prompt.kind) {
		case 'buy':
		case 'build':
			return answerOffer(view, prompt);
		case 'debt':
			return because({kind: 'sell', space: lowest(view, prompt.player, space => saleValue(view, space))}, 'cheapest');
		default:
			return ROLL;
	}
}

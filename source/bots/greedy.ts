import {because, PASS, ROLL, type Decision, type View} from './bot.ts';
import {accept, costOf} from './offers.ts';

const CANNOT_PAY = because(PASS, 'cannotPay');

/** The fixed baseline. It buys and builds whenever it can pay, and in debt sells in board order. */
export function greedy(view: View): Decision {
	const {prompt, cash, owner} = view.state;
	switch (prompt.kind) {
		case 'buy':
		case 'build':
			return cash[prompt.player] >= costOf(view, prompt) ? because(accept(prompt), 'canPay') : CANNOT_PAY;
		case 'debt':
			return because({kind: 'sell', space: owner.indexOf(prompt.player)}, 'firstOnBoard');
		default:
			return ROLL;
	}
}

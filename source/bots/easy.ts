import {because, PASS, type Decision, type View} from './bot.ts';
import {greedy} from './greedy.ts';
import {accept, costOf} from './offers.ts';

/** In tenths. */
const KEENNESS = {buy: 8, build: 6};

/** Spends on impulse, with no thought for what lies ahead, though never its last coin. */
export function easy(view: View): Decision {
	const {prompt, cash} = view.state;
	if (prompt.kind !== 'buy' && prompt.kind !== 'build') return greedy(view);
	const left = cash[prompt.player] - costOf(view, prompt);
	if (left < 0) return because(PASS, 'cannotPay');
	if (left === 0 && view.board.rules.outAtZero) return because(PASS, 'wouldGoOut');
	return view.whims.below(10) < KEENNESS[prompt.kind] ? because(accept(prompt), 'whim') : because(PASS, 'noWhim');
}

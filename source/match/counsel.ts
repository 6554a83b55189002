import {riskOfNextRoll} from '../odds/risk.ts';
import {suggestAction} from '../text/actions.ts';
import {signedMoney} from '../text/money.ts';
import {describePrompt, type Question} from '../text/prompts.ts';
import {explainReason} from '../text/reasons.ts';
import type {Match} from './match.ts';

/** What the other players' turns have brought the player since their own last one, which a short log may have lost. */
function gainSinceLastTurn({timeline: {steps, cursor}}: Match, player: number): number {
	let gain = 0;
	for (let index = cursor; index > 0 && steps[index - 1].state.mover !== player; index--) {
		gain += steps[index].state.cash[player] - steps[index - 1].state.cash[player];
	}

	return gain;
}

/** The prompt: with an offer, the risk of taking it, and at the start of a turn, what came in meanwhile. */
export function questionFor(match: Match): Question {
	const {kind, player} = match.state.prompt;
	const question = describePrompt(match, cash => riskOfNextRoll(match, player, cash));
	const gain = kind === 'roll' ? gainSinceLastTurn(match, player) : 0;
	return gain === 0
		? question
		: {...question, facts: [...question.facts, `Others' turns ${signedMoney(match.board, gain)}`]};
}

/** What the hard bot would do in the place of the player at the prompt, and why. */
export function adviceFor(match: Match): string {
	if (match.isOver) return 'The game is over.';
	const {action, reason} = match.consult('hard');
	return `Advice: ${suggestAction(match, action)}${reason ? `, since ${explainReason(match.board, reason)}` : ''}.`;
}

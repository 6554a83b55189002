import {riskOfNextRoll} from '../odds/risk.ts';
import {suggestAction} from '../text/actions.ts';
import {describePrompt, type Question} from '../text/prompts.ts';
import {explainReason} from '../text/reasons.ts';
import type {Match} from './match.ts';

/** The prompt, and with an offer the risk that taking it would bring. */
export function questionFor(match: Match): Question {
	return describePrompt(match, cash => riskOfNextRoll(match, match.state.prompt.player, cash));
}

/** What the hard bot would do in the place of the player at the prompt, and why. */
export function adviceFor(match: Match): string {
	if (match.isOver) return 'The game is over.';
	const {action, reason} = match.consult('hard');
	return `Advice: ${suggestAction(match, action)}${reason ? `, since ${explainReason(match.board, reason)}` : ''}.`;
}

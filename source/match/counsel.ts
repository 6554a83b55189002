import type {State} from '../engine/index.ts';
import {riskOfAccepting, type Risk} from '../odds/risk.ts';
import {Luck} from '../random/luck.ts';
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

/** A prompt is described several times for each paint, and its risk is worked out only for the first. */
const risks = new WeakMap<State, Risk>();

function riskAt(match: Match): Risk {
	// An estimate has dice of its own, so that it is the same each time and tells nothing of the game's.
	const risk = risks.get(match.state) ?? riskOfAccepting(match, new Luck({seed: 0, dice: []}));
	risks.set(match.state, risk);
	return risk;
}

/** The prompt: with an offer, the risk of taking it, and at the start of a turn, what came in meanwhile. */
export function questionFor(match: Match): Question {
	const {kind, player} = match.state.prompt;
	const question = describePrompt(match, () => riskAt(match));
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

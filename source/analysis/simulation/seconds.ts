import type {Bot} from '../../bots/index.ts';
import type {Prompt} from '../../game/engine/index.ts';
import {waitBefore} from '../../table/match/bot-moves.ts';
import type {Tally} from './tally.ts';

// How long a simulated game would take at the full screen. docs/benchmarks.md states the method.

/** What a person is supposed to take over each answer. These are guesses, and were not measured on people. */
const PERSON_SECONDS: Partial<Record<Prompt['kind'], number>> = {roll: 6, end: 4, auction: 5, debt: 15, trade: 30};
const OTHER_PROMPT_SECONDS = 10;
/** The animations of a game at normal speed, over its rolls, as the benchmark `lengths` counts them. */
export const SECONDS_SHOWN_EACH_ROLL = 1.1;

/** The same bot, which adds to the tally what each answer would take a person, and a bot on the screen. */
export function timed(bot: Bot, tally: Tally): Bot {
	return {
		...bot,
		decide(situation) {
			const {prompt} = situation.state;
			const decision = bot.decide(situation);
			const shown = decision.action.kind === 'roll' ? SECONDS_SHOWN_EACH_ROLL : 0;
			tally.personSeconds += shown + (PERSON_SECONDS[prompt.kind] ?? OTHER_PROMPT_SECONDS);
			tally.botSeconds += shown + waitBefore(prompt) / 1000;
			return decision;
		},
	};
}

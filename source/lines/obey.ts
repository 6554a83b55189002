import {legalActions, type GameEvent} from '../engine/index.ts';
import type {Journey, Match} from '../match/match.ts';
import {Mistake} from '../text/mistake.ts';
import {explainRefusal} from '../text/refusals.ts';
import {formatAction, parseAction, splitCommand} from './words.ts';

/** A line mode's two ends. `read` gives nothing at the end of input. */
export type Channel = {readonly read: () => Promise<string | undefined>; readonly write: (line: string) => void};

/** What came of a command. */
export type Outcome = {readonly events: readonly GameEvent[]; readonly journey?: Journey};

/** Carries out a command of either line mode, or throws a mistake and changes nothing. */
export function obey(match: Match, command: string, otherVerbs: readonly string[] = []): Outcome {
	const [verb, ...words] = splitCommand(command);
	if (verb === 'undo' || verb === 'redo') {
		if (words.length > 0) throw new Mistake(`${verb} takes nothing after it.`);
		const journey = match.travel(verb);
		return {events: verb === 'redo' ? journey.steps.flatMap(step => step.events) : [], journey};
	}

	const action = parseAction(command, match, ['undo', 'redo', ...otherVerbs]);
	const refusal = match.act(action);
	if (refusal) throw new Mistake(explainRefusal(match, action, refusal));
	return {events: match.timeline.current.events};
}

export function legalCommands(match: Match): string[] {
	if (match.isOver) return match.refuseTravel('undo') === undefined ? ['undo'] : [];
	return legalActions(match).map(formatAction);
}

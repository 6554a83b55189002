import {legalActions, type GameEvent} from '../engine/index.ts';
import type {Match} from '../match/match.ts';
import {Mistake} from '../text/mistake.ts';
import {explainRefusal} from '../text/refusals.ts';
import {formatAction, parseAction} from './words.ts';

/** A line mode's two ends. `read` gives nothing at the end of input. */
export type Channel = {readonly read: () => Promise<string | undefined>; readonly write: (line: string) => void};

/** Carries out a command of either line mode and returns what happened, or throws a mistake and changes nothing. */
export function obey(match: Match, command: string, otherVerbs: readonly string[] = []): readonly GameEvent[] {
	const action = parseAction(command, match, otherVerbs);
	const refusal = match.act(action);
	if (refusal) throw new Mistake(explainRefusal(match, action, refusal));
	return match.timeline.current.events;
}

export function legalCommands(match: Match): string[] {
	return legalActions(match).map(formatAction);
}

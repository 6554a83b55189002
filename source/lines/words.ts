import type {Action, Game} from '../engine/index.ts';
import {quote} from '../text/clean.ts';
import {Mistake} from '../text/mistake.ts';
import {didYouMean} from '../text/suggest.ts';

type Reader = (words: readonly string[], game: Game) => Action;

function bare(action: Action): Reader {
	return words => {
		if (words.length > 0) throw new Mistake(`${action.kind} takes nothing after it.`);
		return action;
	};
}

function spaceNumber(verb: string, words: readonly string[]): number {
	if (words.length === 1 && /^\d+$/.test(words[0])) return Number(words[0]);
	throw new Mistake(`${verb} takes the number of one space, as in: ${verb} 3`);
}

const READERS = new Map<string, Reader>([
	['roll', bare({kind: 'roll'})],
	['buy', bare({kind: 'buy'})],
	['pass', bare({kind: 'pass'})],
	[
		'build',
		(words, {state}) => ({
			kind: 'build',
			space: words.length === 0 ? state.position[state.prompt.player] : spaceNumber('build', words),
		}),
	],
	['sell', words => ({kind: 'sell', space: spaceNumber('sell', words)})],
	['stop', bare({kind: 'stop'})],
]);

export function splitCommand(command: string): [verb: string, ...words: string[]] {
	const [verb, ...words] = command.trim().split(/\s+/);
	return [verb.toLowerCase(), ...words];
}

/** The action that a command stands for. `otherVerbs` are those that the caller handles, for suggestions. */
export function parseAction(command: string, game: Game, otherVerbs: readonly string[]): Action {
	const [verb, ...words] = splitCommand(command);
	const read = READERS.get(verb);
	if (read) return read(words, game);
	const verbs = [...READERS.keys(), ...otherVerbs];
	throw new Mistake(`${quote(verb)} is not a command.${didYouMean(verb, verbs)} The commands are ${verbs.join(', ')}.`);
}

/** The command that `parseAction` reads back as this action. */
export function formatAction(action: Action): string {
	return action.kind === 'sell' ? `sell ${action.space}` : action.kind;
}

import {quote} from '../../text/clean.ts';
import {InputError} from '../../text/input-error.ts';

export type Request = {readonly mode: 'screen'} | {readonly mode: 'plain' | 'json'; readonly name: string};

const LINE_MODES = ['plain', 'json'] as const;
const HOW_TO_TALK = 'To play in lines of text, add plain NAME after the address, or json NAME for a program.';

/** What a guest asks for by the words after the address. They are only ever read here, and never run. */
export function readRequest(command: string, canShowScreen: boolean): Request {
	const [word, ...rest] = command.trim().split(/\s+/);
	if (word === '' && canShowScreen) return {mode: 'screen'};
	if (word === '') throw new InputError(`The full screen needs a terminal, which ssh -t asks for. ${HOW_TO_TALK}`);
	const mode = LINE_MODES.find(known => known === word.toLowerCase());
	if (!mode)
		throw new InputError(`${quote(word)} is not a way to play. Leave it out for the full screen. ${HOW_TO_TALK}`);
	// Someone who knows ssh quotes a name for the shell that would usually be at this end.
	return {mode, name: rest.join(' ').replace(/^(["'])(.*)\1$/, '$2')};
}

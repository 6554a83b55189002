import process from 'node:process';
import readline from 'node:readline';
import {playJson, replayJson} from '../lines/json.ts';
import type {Channel} from '../lines/obey.ts';
import {playPlain, replayPlain} from '../lines/plain.ts';
import type {Lobby, Opening} from '../match/lobby.ts';
import {defaultSeats} from '../match/seats.ts';
import {print, printError, printNotes} from './output.ts';
import {farewell} from './saves.ts';

export async function playInLines(lobby: Lobby, opening: Opening, mode: 'plain' | 'json'): Promise<void> {
	const notes = (opening.kind === 'new' ? opening.plan.notes : opening.notes) ?? [];
	if (mode === 'json') printNotes(notes);
	else for (const note of notes) print(note);
	if (opening.kind === 'replay') return (mode === 'json' ? replayJson : replayPlain)(opening.match, print);

	// Not in terminal mode: the terminal's own line editing is what screen readers follow best.
	const input = readline.createInterface({input: process.stdin, terminal: false, crlfDelay: Infinity});
	const lines: AsyncIterator<string, undefined> = input[Symbol.asyncIterator]();
	const channel: Channel = {read: async () => (await lines.next()).value, write: print};
	if (opening.kind === 'resume') lobby.adopt(opening.match);
	try {
		if (mode === 'plain') await playPlain(lobby, opening, channel);
		else if (opening.kind === 'resume') await playJson(opening.match, channel);
		else if (opening.plan.board)
			await playJson(lobby.begin(opening.plan.board, opening.plan.seats ?? defaultSeats(opening.plan.board)), channel);
	} finally {
		input.close();
		process.stdin.destroy();
	}

	const words = farewell(lobby.current());
	if (words !== undefined && mode === 'plain') print(words);
	else if (words !== undefined && lobby.current()?.journal?.trouble) printError(words);
}

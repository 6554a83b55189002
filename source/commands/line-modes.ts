import {once} from 'node:events';
import process from 'node:process';
import {playJson, replayJson} from '../lines/json.ts';
import {replayPlain} from '../lines/plain-telling.ts';
import {playPlain} from '../lines/plain.ts';
import {readLines, type Channel} from '../lines/session.ts';
import {LONGEST_COMMAND} from '../lines/words.ts';
import type {Lobby, Opening} from '../table/lobby/lobby.ts';
import {defaultSeats} from '../table/lobby/seating.ts';
import {print, printError, printNotes} from './output.ts';
import {partingMessage} from './saves.ts';

/** Output that nobody reads would otherwise pile up in memory. */
async function readerCaughtUp(): Promise<void> {
	if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

export async function playInLines(lobby: Lobby, opening: Opening, mode: 'plain' | 'json'): Promise<void> {
	const notes = (opening.kind === 'new' ? opening.plan.notes : opening.game.notes) ?? [];
	if (mode === 'json') printNotes(notes);
	else for (const note of notes) print(note);
	if (opening.kind === 'replay') {
		for (const line of (mode === 'json' ? replayJson : replayPlain)(opening.game.viewpoint)) {
			print(line);
			await readerCaughtUp();
		}

		return;
	}

	// Not in terminal mode: the terminal's own line editing is what screen readers follow best.
	const lines = readLines(process.stdin.setEncoding('utf8'), LONGEST_COMMAND);
	const read = async (): Promise<string | undefined> => {
		await readerCaughtUp();
		return (await lines.next()).value;
	};

	const channel: Channel = {read, write: print};
	if (opening.kind === 'resume') lobby.adopt(opening.game);
	try {
		if (mode === 'plain') await playPlain(lobby, opening, channel);
		else if (opening.kind === 'resume') await playJson(opening.game, channel);
		else if (opening.plan.board)
			await playJson(lobby.begin(opening.plan.board, opening.plan.seats ?? defaultSeats(opening.plan.board)), channel);
	} finally {
		process.stdin.destroy();
	}

	const problem = lobby.record.secure();
	if (problem !== undefined) print(problem);
	const words = partingMessage(lobby.current(), {plain: mode === 'plain'});
	if (words !== undefined && mode === 'plain') print(words);
	else if (words !== undefined && lobby.current()?.save?.error) printError(words);
}

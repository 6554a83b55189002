import process from 'node:process';
import readline from 'node:readline';
import {playJson} from '../lines/json.ts';
import type {Channel} from '../lines/obey.ts';
import {playPlain} from '../lines/plain.ts';
import type {Lobby, Plan} from '../match/lobby.ts';
import {defaultSeats} from '../match/seats.ts';
import {print, printNotes} from './output.ts';

export async function playInLines(lobby: Lobby, plan: Plan, mode: 'plain' | 'json'): Promise<void> {
	// Not in terminal mode: the terminal's own line editing is what screen readers follow best.
	const input = readline.createInterface({input: process.stdin, terminal: false, crlfDelay: Infinity});
	const lines: AsyncIterator<string, undefined> = input[Symbol.asyncIterator]();
	const channel: Channel = {read: async () => (await lines.next()).value, write: print};
	printNotes(plan.notes ?? []);
	try {
		const {board, seats} = plan;
		if (mode === 'json' && board) await playJson(lobby.begin(board, seats ?? defaultSeats(board)), channel);
		else await playPlain(lobby, plan, channel);
	} finally {
		input.close();
		process.stdin.destroy();
	}
}

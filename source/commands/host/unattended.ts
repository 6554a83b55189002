import process from 'node:process';
import type {Lobby, Save} from '../../lobby/lobby.ts';
import type {Room} from '../../room/room.ts';
import {describeSaveError} from '../../text/saves.ts';
import type {Flags} from '../flags/flags.ts';
import {print, printError, printNotes} from '../output.ts';
import {partingMessage} from '../saves.ts';
import type {OpenRoom} from './open-room.ts';

/** No screen shows that a game is not being saved. Each game has a save of its own. */
function reportSaveErrors(room: Room, lobby: Lobby): void {
	let watched: Save | undefined;
	const watch = (): void => {
		const save = lobby.current()?.save;
		if (!save || save === watched) return;
		watched = save;
		const report = (): void => printNotes(save.error === undefined ? [] : [describeSaveError(save.error)]);
		save.subscribe(report);
		report();
	};

	room.subscribe(watch);
	watch();
}

/** A host with no screen. It prints the invitation, and runs until it is stopped. */
export async function serveUnattended({room, invitation}: OpenRoom, flags: Flags, lobby: Lobby): Promise<void> {
	const {url, ssh, code} = invitation;
	const stopped = new Promise(resolve => {
		// The listeners stay, because Ink ends the process at a signal for which nobody else is listening.
		for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
	});
	// A report that nobody is reading any more must not end the game.
	process.stderr.on('error', () => {});
	reportSaveErrors(room, lobby);
	room.startIfFull();
	if (flags.json) print(JSON.stringify(invitation));
	else
		print(
			`The table is open, and its code is ${code}.\nIn a browser: ${url}\nIn a terminal: ${ssh}\nIn plain lines: ${ssh} plain NAME\nCtrl-C closes it.`,
		);
	await stopped;
	const words = partingMessage(lobby.current());
	if (words !== undefined) (flags.json ? printError : print)(words);
}

import process from 'node:process';
import {markControls} from '../../base/clean.ts';
import type {Lobby, Save} from '../../table/lobby/lobby.ts';
import type {Member} from '../../table/room/places.ts';
import type {Room} from '../../table/room/room.ts';
import {describeSaveError} from '../../view/sentences/table.ts';
import type {Flags} from '../flags/flags.ts';
import {print, printError, printNotes} from '../output.ts';
import {partingMessage} from '../saves.ts';
import {followSaves} from './hosted-games.ts';
import type {OpenRoom} from './open-room.ts';

/** No screen shows that a game is not being saved. */
function reportErrors(save: Save): void {
	const report = (): void => printNotes(save.error === undefined ? [] : [describeSaveError(save.error)]);
	save.subscribe(report);
	report();
}

function reportSaves(room: Room, lobby: Lobby): void {
	const resumed = lobby.current()?.save;
	if (resumed) reportErrors(resumed);
	followSaves(room, lobby, save => {
		if (save.error === undefined) printNotes([`This game is saved as ${markControls(save.file)}`]);
		reportErrors(save);
	});
}

/** With no screen the host can let nobody in, so a guest who has lost their link must be sent it again. */
function reportOwnLinks(room: Room): void {
	const told = new WeakSet<Member>();
	const report = (): void => {
		for (const member of room.members) {
			if (told.has(member) || member.code === undefined) continue;
			told.add(member);
			printNotes([`${member.name}'s own link is ${room.setup.invitationFor(member.code).url}`]);
		}
	};

	room.subscribe(report);
	report();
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
	reportSaves(room, lobby);
	reportOwnLinks(room);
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

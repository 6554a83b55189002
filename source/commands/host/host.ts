import process from 'node:process';
import {markControls, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {list} from '../../base/words.ts';
import type {Roster} from '../../lines/programs/roster.ts';
import type {Lobby, Save} from '../../table/lobby/lobby.ts';
import {fewestPlayers, playerCountProblem} from '../../table/lobby/seating.ts';
import {withCharacters} from '../../table/lobby/start-seats.ts';
import type {Match} from '../../table/match/match.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {Member} from '../../table/room/places.ts';
import {Refused} from '../../table/room/refusals.ts';
import type {Room} from '../../table/room/room.ts';
import {hasTerminal} from '../../terminal/device/device.ts';
import {prepareForInk} from '../../terminal/device/environment.ts';
import {describeSaveError} from '../../view/sentences/table.ts';
import {DEFAULT_BOARD, refuseLikeWithoutBoard} from '../boards.ts';
import type {Call, Flags} from '../flags/flags.ts';
import {refuseUnseatedPrograms} from '../flags/values.ts';
import {chooseFrontEnd, withPrograms} from '../front-end.ts';
import {createLobby} from '../lobby.ts';
import {print, printError, printNotes} from '../output.ts';
import {findHostedSave, refuseIfRated, resumeNamedSave} from '../resume.ts';
import {partingMessage, refuseToOverwrite} from '../saves.ts';
import {followSaves, forHostsScreen, openRoom, usualBoard, type Occasion, type OpenRoom} from './open-room.ts';
import {readTable} from './room-flags.ts';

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
async function serveUnattended({room, invitation}: OpenRoom, flags: Flags, lobby: Lobby): Promise<void> {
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

type Table = Pick<Occasion, 'board' | 'seats' | 'resumed'> & {readonly notes?: readonly string[]};

const SETTLED_BY_A_SAVE = ['board', 'like', 'players', 'seed', 'dice', 'rounds', 'minutes'] as const;

function savedTable(operand: string, flags: Flags, lobby: Lobby, roster: Roster | undefined): Table {
	const given = SETTLED_BY_A_SAVE.filter(name => flags[name] !== undefined).map(name => `--${name}`);
	if (flags.rule?.some(rule => !/^\s*(undo|advice)\s*=/i.test(rule))) given.push('--rule, but for undo and advice');
	if (given.length > 0)
		throw new InputError(`A saved game has its own board, players and dice. Leave out ${list(given)}.`);
	const opened: Match[] = [];
	const found = findHostedSave(operand);
	const {notes = []} = lobby.adopt(
		resumeNamedSave(found.file, flags, roster, match => {
			refuseIfRated(match, lobby, 'hosted');
			lobby.record.follow(match);
			opened.push(match);
		}),
	);
	// A guest may take any seat.
	opened[0].noteAid('seats');
	return {board: opened[0].board, resumed: opened[0], notes: [...found.notes, ...notes]};
}

async function newTable(flags: Flags, lobby: Lobby, roster: Roster | undefined, hasHost: boolean): Promise<Table> {
	refuseLikeWithoutBoard(flags);
	refuseUnseatedPrograms(flags, roster?.names ?? []);
	const name = flags.board ?? (hasHost ? undefined : DEFAULT_BOARD);
	const {board, notes} = name === undefined ? {board: usualBoard(lobby), notes: []} : await lobby.openBoard(name);
	const onlyGuests = hasHost ? undefined : Array.from({length: fewestPlayers(board)}, () => undefined);
	const seats = flags.players === undefined ? onlyGuests : readTable(flags.players, roster?.names ?? []);
	const problem = seats && playerCountProblem(board, seats.length);
	if (problem) throw new Refused(problem);
	const stranded = hasHost ? undefined : seats?.find(seat => seat && isPerson(seat));
	if (stranded)
		throw new InputError(
			`With --plain or --json the host has no seat, so ${quote(stranded.name)} could not play. Write guest in its place.`,
		);
	// As at one keyboard, only the full screen calls a rung by its character.
	const cast = hasHost ? withCharacters(seats?.filter(seat => seat !== undefined) ?? []) : [];
	return {board, seats: seats?.map(seat => seat && (cast.shift() ?? seat)), notes};
}

export function host({operand, flags}: Call): Promise<void> {
	return withPrograms(flags, async roster => {
		const frontEnd = chooseFrontEnd(flags);
		const hasHost = !flags.plain && !flags.json;
		if (hasHost && !hasTerminal())
			throw new InputError('Hosting on the full screen needs a terminal. Use --plain or --json to host without one.');
		refuseToOverwrite(flags);
		const lobby = await createLobby(flags, roster?.attach);
		const table =
			operand === undefined ? await newTable(flags, lobby, roster, hasHost) : savedTable(operand, flags, lobby, roster);
		printNotes(table.notes ?? []);
		const opened = await openRoom({...table, flags, lobby, hasHost, attach: roster?.attach});
		printNotes(opened.notes);
		// The full screen covers what has been printed.
		const notes = [...(operand === undefined ? [] : (table.notes ?? [])), ...opened.notes];
		try {
			if (hasHost) {
				await frontEnd(lobby, {kind: 'new', plan: {}}, async () => {
					const {HostScreens} = await import('../../terminal/screens/room/host-screens.tsx');
					return {hosting: {HostScreens, room: forHostsScreen({...opened, notes}, lobby)}};
				});
			} else {
				await prepareForInk();
				await serveUnattended(opened, flags, lobby);
			}
		} finally {
			await opened.close();
		}
	});
}

import {randomBytes} from 'node:crypto';
import path from 'node:path';
import {list} from '../../base/words.ts';
import {BUILT_IN} from '../../board/built-in.ts';
import type {Board} from '../../game/engine/index.ts';
import {nextSeed} from '../../game/random/seeded-source.ts';
import {browserRoute} from '../../net/browser/route.ts';
import {newCode} from '../../net/gate.ts';
import {invitations, ownAddress} from '../../net/invitation.ts';
import {listenOn, PortInUse} from '../../net/listener.ts';
import {hostKey} from '../../net/ssh/host-key.ts';
import {sshRoute} from '../../net/ssh/route.ts';
import type {HostedRoom, Lobby, Save} from '../../table/lobby/lobby.ts';
import {allowedAids, type RoomOptions} from '../../table/match/hosting.ts';
import {Match} from '../../table/match/match.ts';
import {SPEEDS, type Speed} from '../../table/match/pace.ts';
import type {Seat} from '../../table/match/seat.ts';
import {Viewpoint} from '../../table/match/viewpoint.ts';
import {layTable, restore} from '../../table/room/furnishing.ts';
import type {Invitation} from '../../table/room/room-view.ts';
import {Room, type RoomSetup} from '../../table/room/room.ts';
import {stewardOf} from '../../table/room/steward.ts';
import {hostsVisit} from '../../table/room/visit.ts';
import {beforeDying} from '../../terminal/device/device.ts';
import type {Flags} from '../flags/flags.ts';
import {readChoice, readFirstSeed} from '../flags/values.ts';
import {userFolders} from '../launch.ts';
import {saveWord, startSaving} from '../saves.ts';
import {receptionOf, reportFault} from './reception.ts';
import {readAddress, readOptions} from './room-flags.ts';

const KEY_BYTES = 32;

/** How a room begins its games: always saved, and each with a secret key of its own for the dice, unless the flags fix them. */
function hostedGames(
	flags: Flags,
	lobby: Lobby,
	speed: Speed,
	{attach, resumed}: {readonly attach?: (match: Match) => void; readonly resumed?: Match},
): Pick<RoomSetup, 'begin' | 'isSeeded'> {
	const isSeeded = flags.seed !== undefined || flags.dice !== undefined;
	let seed = readFirstSeed(flags);
	let last = resumed;
	return {
		isSeeded,
		begin(board, seats, hosting) {
			const match = Match.begin({
				board,
				seats,
				hosting,
				seed: isSeeded ? seed : {...seed, key: randomBytes(KEY_BYTES).toString('hex')},
			});
			match.pace.set({speed: last?.pace.settings.speed ?? speed});
			attach?.(match);
			const [lastSave, save] = [lobby.current()?.save, startSaving(match, {save: flags.save})];
			if (last?.hosting && lastSave && save)
				last.setHosting({...last.hosting, next: path.relative(path.dirname(lastSave.file), save.file)});
			lobby.adopt({viewpoint: Viewpoint.ofKeyboard(match), save});
			[seed, last] = [nextSeed(seed), match];
			return match;
		},
	};
}

/** Hears of the save of each game that begins at the table from now on. */
export function followSaves(room: Room, lobby: Lobby, onSave: (save: Save) => void): void {
	let known = lobby.current()?.save;
	room.subscribe(() => {
		const save = lobby.current()?.save;
		if (!save || save === known) return;
		known = save;
		onSave(save);
	});
}

/** What a room opens with: a saved game, or else a board and perhaps its seats. */
export type Occasion = {
	readonly flags: Flags;
	readonly lobby: Lobby;
	readonly attach?: (match: Match) => void;
	readonly hasHost: boolean;
	readonly board: Board;
	readonly seats?: ReadonlyArray<Seat | undefined>;
	readonly resumed?: Match;
};

export type OpenRoom = Pick<HostedRoom, 'notes' | 'close'> & {readonly room: Room; readonly invitation: Invitation};

/** A game keeps the rules that it began with. */
function lateOptionNotes(resumed: Match | undefined, options: RoomOptions): string[] {
	const late = allowedAids(options).filter(key => resumed?.board.rules[key] === false);
	return late.length > 0 ? [`The saved game began without ${list(late)}, which only later games will have.`] : [];
}

/** The only place where a port is opened. */
export async function openRoom({flags, lobby, attach, hasHost, board, seats, resumed}: Occasion): Promise<OpenRoom> {
	const saved = resumed?.hosting;
	const [wanted, options] = [readAddress(flags, saved), await readOptions(flags, saved?.options)];
	const usualSpeed = (hasHost ? lobby.settings().speed : undefined) ?? 'normal';
	const speed = flags.speed === undefined ? usualSpeed : readChoice('speed', flags.speed, SPEEDS);
	const games = hostedGames(flags, lobby, speed, {attach, resumed});
	const own = await ownAddress(wanted);
	const listener = await listenOn(wanted);
	const address = {...wanted, port: listener.port};
	const [code, invitationFor] = [saved?.code ?? newCode('table'), invitations(address, own.host)];
	const hasFixedSeats = seats !== undefined;
	const room = new Room({...games, code, address, board, options, hasHost, hasFixedSeats, invitationFor, newCode});
	const close = async (): Promise<void> => {
		room.close();
		await listener.close();
		forgetFarewell();
	};

	const forgetFarewell = beforeDying(close);
	const notes = [...own.notes, ...lateOptionNotes(resumed, options)];

	try {
		const reception = receptionOf(room);
		const {key, note} = hostKey(path.join(path.dirname(userFolders().settings), 'ssh-host-key'));
		if (note !== undefined) notes.push(note);
		listener.serve({ssh: sshRoute(reception, key), browser: browserRoute(reception)}, error =>
			reportFault(room, 'An error has ended one connection', error),
		);
	} catch (error) {
		await close();
		throw error;
	}

	resumed?.pace.set({speed});
	if (resumed) restore(room, resumed);
	else layTable(room, seats ?? []);
	return {room, invitation: invitationFor(code), notes, close};
}

export function forHostsScreen({room, notes, close}: OpenRoom, lobby: Lobby): HostedRoom {
	followSaves(room, lobby, save => room.tellHost(`This game is saved as ${saveWord(save.file)}.`));
	return {visit: hostsVisit(room), steward: stewardOf(room), save: () => lobby.current()?.save, notes, close};
}

/** The board that a room with a host starts on, unless another is asked for. */
export function usualBoard(lobby: Lobby): Board {
	const classic = BUILT_IN.get('classic');
	if (!classic) throw new Error('Classic is not built in');
	return lobby.underFlags(classic);
}

/** For "Play with friends". Nobody has asked for the usual port there, so any other will do if it is taken. */
export async function openRoomFromStart(
	flags: Flags,
	lobby: Lobby,
	attach?: (match: Match) => void,
): Promise<HostedRoom> {
	const occasion = {flags, lobby, attach, hasHost: true, board: usualBoard(lobby)};
	const opened = await openRoom(occasion).catch((error: unknown) => {
		if (!(error instanceof PortInUse) || flags.port !== undefined) throw error;
		return openRoom({...occasion, flags: {...flags, port: '0'}});
	});
	return forHostsScreen(opened, lobby);
}

import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {list} from '../../base/words.ts';
import type {Roster} from '../../lines/programs/roster.ts';
import type {Lobby} from '../../table/lobby/lobby.ts';
import {fewestPlayers, playerCountProblem} from '../../table/lobby/seating.ts';
import type {Match} from '../../table/match/match.ts';
import {isPerson} from '../../table/match/seat.ts';
import {Refused} from '../../table/room/refusals.ts';
import {hasTerminal} from '../../terminal/device/device.ts';
import {prepareForInk} from '../../terminal/device/environment.ts';
import {DEFAULT_BOARD, refuseLikeWithoutBoard} from '../boards.ts';
import type {Call, Flags} from '../flags/flags.ts';
import {refuseUnseatedPrograms} from '../flags/values.ts';
import {chooseFrontEnd, withPrograms} from '../front-end.ts';
import {createLobby} from '../lobby.ts';
import {printNotes} from '../output.ts';
import {findHostedSave, resumeNamedSave} from '../resume.ts';
import {refuseToOverwrite} from '../saves.ts';
import {forHostsScreen, openRoom, usualBoard, type Occasion} from './open-room.ts';
import {readTable} from './room-flags.ts';
import {serveUnattended} from './unattended.ts';

type Table = Pick<Occasion, 'board' | 'seats' | 'resumed'> & {readonly notes?: readonly string[]};

const SETTLED_BY_A_SAVE = ['board', 'like', 'players', 'seed', 'dice', 'rounds'] as const;

function savedTable(operand: string, flags: Flags, lobby: Lobby, roster: Roster | undefined): Table {
	const given = SETTLED_BY_A_SAVE.filter(name => flags[name] !== undefined).map(name => `--${name}`);
	if (flags.rule?.some(rule => !/^\s*(undo|advice)\s*=/i.test(rule))) given.push('--rule, but for undo and advice');
	if (given.length > 0)
		throw new InputError(`A saved game has its own board, players and dice. Leave out ${list(given)}.`);
	const opened: Match[] = [];
	const found = findHostedSave(operand);
	const {notes = []} = lobby.adopt(resumeNamedSave(found.file, flags, roster, match => opened.push(match)));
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
	return {board, seats, notes};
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

import {onTestFinished} from 'vitest';
import {WORDS} from '../../source/net/gate.ts';
import {invitations} from '../../source/net/invitation.ts';
import {commandFor, type Command} from '../../source/table/match/commands.ts';
import {Match} from '../../source/table/match/match.ts';
import type {Seat} from '../../source/table/match/seat.ts';
import {layTable} from '../../source/table/room/furnishing.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {Room, type RoomSetup} from '../../source/table/room/room.ts';
import {stewardOf} from '../../source/table/room/steward.ts';
import {admit, hostsVisit} from '../../source/table/room/visit.ts';
import {byAsked, classic, type Unnamed} from './games.ts';

export const TABLE_CODE = 'otter-lamp-maple-river';

type Options = Partial<RoomSetup> & {seats?: Array<Seat | undefined>; dice?: number[]};

/** A room with no network, at instant speed. `guest` lets someone in and names them, and `host` does that for the host. */
export function roomFor({seats, dice = [], ...setup}: Options = {}) {
	const address = {port: 1904, listen: '127.0.0.1'};
	let codes = 0;
	const room = new Room({
		code: TABLE_CODE,
		address,
		board: classic,
		options: {undo: false, advice: false, waitSeconds: 0},
		hasHost: true,
		hasFixedSeats: seats !== undefined,
		isSeeded: false,
		newCode: kind => `panda-cloud-tango-${kind === 'guest' ? 'melon-' : ''}${WORDS[codes++ % WORDS.length]}`,
		invitationFor: invitations(address),
		begin(board, given, hosting) {
			const match = Match.begin({board, seats: given, hosting, seed: {number: 1, dice, key: '0'.repeat(64)}});
			match.pace.set({speed: 'instant'});
			return match;
		},
		...setup,
	});
	layTable(room, seats ?? []);
	onTestFinished(() => room.close());
	const named = (visit: Visit, name?: string) => {
		if (name !== undefined) visit.join(name);
		return visit;
	};

	return {
		room,
		steward: stewardOf(room),
		host: (name?: string) => named(hostsVisit(room), name),
		guest: (name?: string) => named(admit(room, room.code), name),
	};
}

/** Ann hosts, Bo and Cy play, and Di watches. */
export function gameOfThree(options: Options = {}) {
	const table = roomFor(options);
	const [ann, bo, cy] = [table.host('Ann'), table.guest('Bo'), table.guest('Cy')];
	table.steward.start();
	return {...table, ann, bo, cy, di: table.guest('Di')};
}

/** Sends actions in the name of the player who is asked. */
export const act = (visit: Visit, ...actions: Unnamed[]) =>
	send(visit, commandFor(...actions.map(action => byAsked(visit.view().viewpoint!, action))));
export const ownCode = (visit: Visit) => visit.view().rejoin!.code;

/** Gives the kind of the refusal, if there is one. */
export function send(visit: Visit, command: Command) {
	const viewpoint = visit.view().viewpoint!;
	return viewpoint.send(viewpoint.steps[viewpoint.cursor], command)?.kind;
}

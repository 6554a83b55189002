import {clean, markControls} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {talkWithGuest} from '../../lines/guests/guest.ts';
import {Gate} from '../../net/gate.ts';
import type {Reception} from '../../net/reception.ts';
import type {Visit} from '../../table/room/room-view.ts';
import type {Room} from '../../table/room/room.ts';
import {admit} from '../../table/room/visit.ts';
import {printError} from '../output.ts';

/** A guest is never told the error, which could name the host's files, so the host is the only one who can report it. */
export function reportFault(room: Room, news: string, error: unknown): void {
	if (room.setup.hasHost) return room.tellHost(`${news}. ${clean(String(error))}`);
	const trace = (error instanceof Error && error.stack) || String(error);
	printError(`monopoly: ${news}. The game goes on.\n${trace.split('\n').map(markControls).join('\n')}`);
}

/** The room and its front ends, as the two routes reach them. */
export function receptionOf(room: Room): Reception {
	const report = (visit: Visit, error: unknown): void => {
		const name = visit.view().you?.name ?? 'A guest';
		if (!(error instanceof InputError)) reportFault(room, `${name}'s screen has crashed`, error);
	};

	const reporting =
		(visit: Visit) =>
		(error: unknown): never => {
			report(visit, error);
			throw error;
		};

	return {
		gate: new Gate(code => room.knows(code)),
		isPresent: code => room.isPresent(code),
		admit: code => admit(room, code),
		// A host with no screen of its own loads React only if a guest wants one.
		showScreen: (visit, ...rest) =>
			import('./guest-screen.tsx').then(({showGuestScreen}) => showGuestScreen(visit, ...rest)).catch(reporting(visit)),
		talk: (visit, ...rest) => talkWithGuest(visit, ...rest).catch(reporting(visit)),
		report,
		url: room.setup.address.url,
	};
}

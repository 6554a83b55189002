import {onTestFinished, vi} from 'vitest';
import {PATIENT_SECONDS} from '../../scripts/lib/patience.ts';
import {receptionOf} from '../../source/commands/host/reception.ts';
import {browserRoute} from '../../source/net/browser/route.ts';
import {Gate} from '../../source/net/gate.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {listenOn} from '../../source/net/listener.ts';
import type {Reception} from '../../source/net/reception.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {admit} from '../../source/table/room/visit.ts';
import {roomFor} from '../support/rooms.ts';

const BUILT_PAGE = new URL('../../dist/page/', import.meta.url);

type Options = Parameters<typeof roomFor>[0] & {url?: string};

/** The browser route to a room, in this process and on the loopback address. It keeps each browser's visit, and each crash. */
export async function browserTable({url, ...setup}: Options = {}) {
	// A browser on a busy machine may take over a second to speak, and would be taken for ssh.
	vi.spyOn(NET_LIMITS as {secondsOfSilence: number}, 'secondsOfSilence', 'get').mockReturnValue(PATIENT_SECONDS);
	const table = roomFor(setup);
	const {room} = table;
	const visits: Visit[] = [];
	const crashes: unknown[] = [];
	const counts = {guesses: 0, welcomes: 0};
	const reception: Reception = {
		...receptionOf(room),
		url,
		gate: new Gate(code => ++counts.guesses > 0 && room.knows(code)),
		admit: code => visits[visits.push(admit(room, code)) - 1],
		report: (_, error) => void crashes.push(error),
	};
	const listener = await listenOn({port: 0, listen: '127.0.0.1'});
	const route = browserRoute(reception, BUILT_PAGE);
	const counting = (welcome: () => void) => () => {
		counts.welcomes++;
		welcome();
	};

	listener.serve({
		ssh: {take: ({socket}) => void socket.destroy()},
		browser: {take: caller => route.take({...caller, welcome: counting(caller.welcome)})},
	});
	onTestFinished(() => listener.close());
	const origin = `http://127.0.0.1:${listener.port}`;
	return {...table, visits, crashes, counts, port: listener.port, origin, link: `${origin}/#${room.code}`};
}

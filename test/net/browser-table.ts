import {onTestFinished} from 'vitest';
import {browserRoute} from '../../source/net/browser/route.ts';
import {Gate} from '../../source/net/gate.ts';
import {listenOn} from '../../source/net/listener.ts';
import type {Reception} from '../../source/net/reception.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {admit} from '../../source/table/room/visit.ts';
import type {Device} from '../../source/terminal/device/device.ts';
import {roomFor} from '../support/rooms.ts';

const BUILT_PAGE = new URL('../../dist/page/', import.meta.url);

/** A guest's screen that the test draws on, and that keeps what it is sent. */
type Screen = {visit: Visit; device: Device; input: string; crash: (error: Error) => void};

/** The browser route to a room, in this process and on the loopback address. `onInput` may throw, as a screen could. */
export async function browserTable({url, onInput}: {url?: string; onInput?: (input: string) => void} = {}) {
	const {room, steward} = roomFor();
	const screens: Screen[] = [];
	const counts = {guesses: 0, welcomes: 0};
	const reception: Reception = {
		url,
		isPresent: code => room.isPresent(code),
		gate: new Gate(code => ++counts.guesses > 0 && room.knows(code)),
		admit: code => admit(room, code),
		talk: () => Promise.reject(new Error('A browser has no line mode')),
		showScreen: (visit, device) =>
			new Promise((resolve, crash) => {
				const screen = {visit, device, input: '', crash};
				const take = (input: string) => {
					onInput?.(input);
					screen.input += input;
				};

				screens.push(screen);
				device.open(take, () => {});
				void visit.ended.then(() => resolve(device.close()));
			}),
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
	return {room, steward, screens, counts, port: listener.port, origin: `http://127.0.0.1:${listener.port}`};
}

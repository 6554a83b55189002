import {once} from 'node:events';
import net from 'node:net';
import process from 'node:process';
import {Allowance} from '../base/allowance.ts';
import {quote} from '../base/clean.ts';
import {errorCode, InputError} from '../base/errors.ts';
import type {Address} from '../table/match/hosting.ts';
import {contain, contained, FAULT} from './containment.ts';
import {NET_LIMITS} from './limits.ts';
import type {Route} from './reception.ts';
import {throttle} from './throttle.ts';

type Routes = {readonly ssh: Route; readonly browser: Route};

type Listener = {
	readonly port: number;
	/** Until this, callers are turned away. `onFault` hears of an error that has ended one connection. */
	readonly serve: (routes: Routes, onFault?: (error: unknown) => void) => void;
	readonly close: () => Promise<void>;
};

/** An ssh client begins with "SSH-", and no request for the page begins with an S. */
const SSH = 'S'.charCodeAt(0);

/**
 * What a silent caller is sent before ssh's banner. ssh lets any lines come first. A browser that connected ahead of time,
 * or is on a slow link, takes these as its answer and asks again.
 */
const ASK_AGAIN = [
	'HTTP/1.1 408 Request Timeout',
	'Connection: close',
	'Content-Type: text/plain',
	'Content-Length: 13',
	'Refresh: 1',
	'',
	'One moment.',
	'',
].join('\r\n');

const ANOTHER_PORT = 'Choose another with --port N, or any free one with --port 0.';

export class PortInUse extends InputError {}

function explain(error: unknown, {port, listen}: Address): unknown {
	const code = errorCode(error);
	if (code === 'EADDRINUSE') return new PortInUse(`Port ${port} is in use by another program. ${ANOTHER_PORT}`);
	if (code === 'EACCES' && process.platform === 'win32')
		return new PortInUse(`Windows has reserved port ${port}, as it does for Hyper-V and WSL. ${ANOTHER_PORT}`);
	if (code === 'EACCES' && port > 0 && port <= 1023)
		return new InputError(`Port ${port} needs an administrator. Choose one above 1023 with --port N.`);
	if (code === 'EACCES') return new InputError(`This machine does not let the game listen on port ${port}.`);
	if (listen === undefined) return error;
	return new InputError(`${quote(listen)} is not an address of this machine, so --listen cannot use it.`);
}

/** Opens the one port for both routes, and keeps strangers from holding it up. */
export async function listenOn(address: Address): Promise<Listener> {
	const sockets = new Set<net.Socket>();
	/** By socket, oldest first: where it comes from. */
	const pending = new Map<net.Socket, string>();
	const connections = new Allowance(NET_LIMITS.connections);
	let routes: Routes | undefined;
	let onFault: ((error: unknown) => void) | undefined;

	// The oldest stranger makes way, so that idle connections cannot keep a friend out.
	const makeRoom = (from: string): void => {
		const same = [...pending].filter(([, other]) => other === from);
		const [oldest] =
			same.length >= NET_LIMITS.pendingFromOne ? same[0] : pending.size >= NET_LIMITS.pending ? [...pending][0] : [];
		if (oldest) pending.delete(oldest.destroy());
	};

	// A handshake and a new screen are work, so a stream of callers is spread out. One who hangs up gives their turn back.
	const inTurn = (socket: net.Socket, work: () => void): void => {
		const wait = connections.millisecondsUntil();
		connections.spend(1);
		if (wait === 0) return work();
		const giveUp = (): void => {
			clearTimeout(timer);
			connections.spend(-1);
		};

		const timer = setTimeout(() => {
			socket.off('close', giveUp);
			work();
		}, wait);
		socket.once('close', giveUp);
	};

	const server = net.createServer({noDelay: true}, socket => {
		const from = socket.remoteAddress ?? '';
		const deadline = setTimeout(() => socket.destroy(), NET_LIMITS.secondsToLogIn * 1000);
		const welcome = (): void => {
			clearTimeout(deadline);
			pending.delete(socket);
		};

		const handTo = (route: keyof Routes): void => {
			if (!routes || socket.destroyed) return void socket.destroy();
			routes[route].take({socket, address: from, welcome});
			throttle(socket);
		};

		const choose = (route: keyof Routes): void => {
			clearTimeout(silence);
			socket.off('data', onFirstBytes);
			inTurn(socket, () => contained(socket, () => handTo(route)));
		};

		const onFirstBytes = (first: Buffer): void => {
			socket.pause().unshift(first);
			choose(first[0] === SSH ? 'ssh' : 'browser');
		};

		// Some ssh clients, such as ssh-keyscan, wait for the server to speak first.
		const silence = setTimeout(() => {
			socket.pause().write(ASK_AGAIN);
			choose('ssh');
		}, NET_LIMITS.secondsOfSilence * 1000);

		contain(socket, socket).once(FAULT, (error: unknown) => onFault?.(error));
		makeRoom(from);
		sockets.add(socket);
		pending.set(socket, from);
		socket.on('error', () => socket.destroy());
		socket.on('close', () => {
			welcome();
			clearTimeout(silence);
			sockets.delete(socket);
		});
		socket.on('data', onFirstBytes);
	});
	try {
		await once(server.listen(address.port, address.listen), 'listening');
	} catch (error) {
		throw explain(error, address);
	}

	// Running out of file descriptors loses one caller, and must not end the game.
	server.on('error', () => {});
	return {
		port: (server.address() as net.AddressInfo).port,
		serve: (...given) => void ([routes, onFault] = given),
		async close() {
			for (const socket of pending.keys()) socket.destroy();
			const timer = setTimeout(() => sockets.forEach(socket => socket.destroy()), NET_LIMITS.farewellMilliseconds);
			await new Promise(resolve => server.close(resolve));
			clearTimeout(timer);
		},
	};
}

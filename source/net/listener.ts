import {once} from 'node:events';
import net from 'node:net';
import type {Address} from '../match/hosting.ts';
import {Allowance} from '../room/allowance.ts';
import {quote} from '../text/clean.ts';
import {errorCode} from '../text/file-errors.ts';
import {InputError} from '../text/input-error.ts';
import {NET_LIMITS} from './limits.ts';
import type {Route} from './reception.ts';
import {throttle} from './throttle.ts';

type Routes = {readonly ssh: Route; readonly browser: Route};

type Listener = {
	readonly port: number;
	/** Until this, callers are turned away. */
	readonly serve: (routes: Routes) => void;
	readonly close: () => Promise<void>;
};

/** An ssh client begins with "SSH-", and no request for the page begins with an S. */
const SSH = 'S'.charCodeAt(0);

export class PortInUse extends InputError {}

function explain(error: unknown, {port, listen}: Address): unknown {
	const code = errorCode(error);
	if (code === 'EADDRINUSE')
		return new PortInUse(
			`Port ${port} is in use by another program. Choose another with --port N, or any free one with --port 0.`,
		);
	if (code === 'EACCES')
		return new InputError(`Port ${port} needs an administrator. Choose one above 1023 with --port N.`);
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

		makeRoom(from);
		sockets.add(socket);
		pending.set(socket, from);
		socket.on('error', () => socket.destroy());
		socket.on('close', () => {
			welcome();
			sockets.delete(socket);
		});
		socket.once('data', (first: Buffer) => {
			socket.pause().unshift(first);
			inTurn(socket, () => {
				if (!routes || socket.destroyed) return void socket.destroy();
				routes[first[0] === SSH ? 'ssh' : 'browser'].take({socket, address: from, welcome});
				throttle(socket);
			});
		});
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
		serve: given => void (routes = given),
		async close() {
			for (const socket of pending.keys()) socket.destroy();
			const timer = setTimeout(() => sockets.forEach(socket => socket.destroy()), NET_LIMITS.farewellMilliseconds);
			await new Promise(resolve => server.close(resolve));
			clearTimeout(timer);
		},
	};
}

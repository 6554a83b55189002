import {once} from 'node:events';
import {createRequire} from 'node:module';
import net from 'node:net';
import {promisify} from 'node:util';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {WebSocket} from 'ws';
import {CLI, temporaryFolder} from '../../scripts/lib/pty.ts';
import {SshGuest} from '../../scripts/lib/ssh-guest.ts';
import {receptionOf} from '../../source/commands/host/reception.ts';
import {browserRoute} from '../../source/net/browser/route.ts';
import {listenOn} from '../../source/net/listener.ts';
import type {Caller, Reception} from '../../source/net/reception.ts';
import {hostKey} from '../../source/net/ssh/host-key.ts';
import {sshRoute} from '../../source/net/ssh/route.ts';
import {NO_TRAIL} from '../../source/web/protocol.ts';
import {startHost} from '../support/hosts.ts';
import {roomFor, TABLE_CODE} from '../support/rooms.ts';
import {jsonGuest, logIn, seatFor} from '../support/ssh.ts';
import {admittedClient} from './page-client.ts';

type Door = {port: number; code: string};
type Cut = 'destroy' | 'resetAndDestroy';

/** Carries one connection, and cuts it after so many pieces in either direction. Says whether it came to that. */
async function throughCutLink(port: number, pieces: number, cut: Cut, visit: (port: number) => void): Promise<boolean> {
	const proxy = net.createServer({noDelay: true});
	await once(proxy.listen(0, '127.0.0.1'), 'listening');
	visit((proxy.address() as net.AddressInfo).port);
	const [guest]: net.Socket[] = await once(proxy, 'connection');
	proxy.close();
	const host = net.connect({port, host: '127.0.0.1', noDelay: true});
	let left = pieces;
	const carry = (from: net.Socket, to: net.Socket) => {
		from.on('error', () => {});
		from.on('close', () => to.destroy());
		from.on('data', piece => {
			if (left === 0) return;
			const isLast = --left === 0;
			to.write(piece, () => isLast && !host.destroyed && host[cut]());
		});
	};

	carry(guest, host);
	carry(host, guest);
	await new Promise(resolve => host.on('close', resolve));
	return left === 0;
}

function overSsh(act: (guest: SshGuest) => Promise<unknown>) {
	return ({port, code}: Door) => {
		const guest = new SshGuest(port);
		const leave = () => guest.client.end();
		guest.client.on('ready', () => void act(guest).then(leave, leave)).connect({sock: guest.socket, username: code});
	};
}

const VISITS = {
	'a screen over ssh': overSsh(async guest => {
		const channel = await guest.open(undefined, {cols: 80, rows: 24}, {LANG: 'C.UTF-8'});
		await once(channel, 'data');
		channel.setWindow(30, 100, 0, 0);
		await once(channel.end('\u0003').resume(), 'close');
	}),
	'json over ssh': overSsh(async guest => once((await guest.open('json')).end('say Hello\n').resume(), 'close')),
	sftp: overSsh(({client}) => promisify(client.sftp.bind(client))()),
	'a browser'({port, code}: Door) {
		const socket = new WebSocket(`ws://127.0.0.1:${port}/socket`, {origin: `http://127.0.0.1:${port}`});
		const send = (message: object) => socket.send(JSON.stringify(message));
		socket.on('error', () => {});
		socket.on('open', () => send({kind: 'hello', code, page: 'a', isRetry: false, trail: NO_TRAIL}));
		socket.on('message', (data: Buffer) => {
			const {patch} = JSON.parse(data.toString());
			if (patch?.heard === 0) send({kind: 'tab', tab: 'deeds'});
			else if (patch?.heard === 1) socket.close();
		});
	},
};

describe('the built host', () => {
	test.each(Object.entries(VISITS))('outlives the link of %s being cut after each message', async (_, visit) => {
		const host = await startHost('--players guest,guest --seed 1 --speed instant');
		const [ann, {code}] = [await jsonGuest(host, 'Ann'), await seatFor(host, 'Bo')];
		for (const cut of ['destroy', 'resetAndDestroy'] as const) {
			let pieces = 1;
			while (await throughCutLink(host.port, pieces, cut, port => visit({port, code}))) pieces++;
			expect(pieces, host.errors()).toBeGreaterThan(5);
		}

		ann.send('nonsense');
		expect((await ann.next(({error}) => error)).error).toContain('nonsense');
		expect(host.errors()).not.toMatch(/Error/);
	});

	test('keeps the names of the classes of ssh2, which tests one by name', () => {
		expect(createRequire(CLI)('./libraries/ssh2.js').Server.name).toBe('Server');
	});
});

describe('an error in a handler', () => {
	const BROKEN = new Error('Broken');
	const fail = () => {
		throw BROKEN;
	};

	/** Both routes in this process. `spoil` is given each visit, and `onCaller` each socket. */
	async function table({
		spoil = (_visit): unknown => undefined,
		onCaller = (_socket: net.Socket): unknown => undefined,
	}) {
		const {room} = roomFor();
		const real = receptionOf(room);
		const visits: Array<ReturnType<Reception['admit']>> = [];
		const reception: Reception = {
			...real,
			admit(...given) {
				const visit = real.admit(...given);
				visits.push(visit);
				spoil(visit);
				return visit;
			},
			showScreen: visit => visit.ended.then(() => {}),
		};
		const listener = await listenOn({port: 0, listen: '127.0.0.1'});
		const watched = ({take}) => ({
			take(caller: Caller) {
				onCaller(caller.socket);
				take(caller);
			},
		});
		let onFault = (_error: unknown) => {};
		const fault = new Promise(resolve => (onFault = resolve));
		const {key} = hostKey(`${temporaryFolder()}/key`);
		listener.serve({ssh: watched(sshRoute(reception, key)), browser: watched(browserRoute(reception))}, onFault);
		onTestFinished(() => listener.close());
		return {port: listener.port, code: TABLE_CODE, visits, fault};
	}

	const JOINS = {
		async ssh(door: Door) {
			const guest = await logIn(door);
			const channel = await guest.open(undefined, {cols: 80, rows: 24});
			return {type: () => channel.write('x'), drop: () => guest.drop(), closed: once(guest.socket, 'close')};
		},
		async browser({port, code}: Door) {
			const {send, socket, closed} = await admittedClient(port, code);
			return {type: () => send({kind: 'touch'}), drop: () => socket.terminate(), closed};
		},
	};

	test('of a key over ssh ends that connection', async () => {
		const door = await table({spoil: visit => vi.spyOn(visit, 'touch').mockImplementation(fail)});
		const guest = await JOINS.ssh(door);
		guest.type();
		await guest.closed;
		expect([await door.fault, await door.visits[0].ended]).toEqual([BROKEN, 'left']);
	});

	test('that takes a new caller ends that connection', async () => {
		const door = await table({onCaller: vi.fn<() => void>().mockImplementationOnce(fail)});
		await expect(JOINS.browser(door)).rejects.toThrow('socket hang up');
		expect(await door.fault).toBe(BROKEN);
		await JOINS.browser(door);
	});

	describe.each(Object.entries(JOINS))('over %s', (_, join) => {
		test('of leaving goes no further', async () => {
			const door = await table({spoil: visit => vi.spyOn(visit, 'leave').mockImplementationOnce(fail)});
			(await join(door)).drop();
			expect(await door.fault).toBe(BROKEN);
		});

		test("of the socket's closing does not keep the visit open", async () => {
			const door = await table({onCaller: socket => socket.on('close', fail)});
			(await join(door)).drop();
			expect(await door.fault).toBe(BROKEN);
			expect(await door.visits[0].ended).toBe('left');
		});
	});
});

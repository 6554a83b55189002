import {once} from 'node:events';
import path from 'node:path';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {expect, onTestFinished, test, vi} from 'vitest';
import {temporaryFolder} from '../../scripts/lib/pty.ts';
import type {SshGuest} from '../../scripts/lib/ssh-guest.ts';
import {Gate} from '../../source/net/gate.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {listenOn} from '../../source/net/listener.ts';
import type {Reception} from '../../source/net/reception.ts';
import {hostKey} from '../../source/net/ssh/host-key.ts';
import {sshRoute} from '../../source/net/ssh/route.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {roomFor, TABLE_CODE} from '../support/rooms.ts';
import {logIn, runOverSsh, terminalGuest} from '../support/ssh.ts';

/** The route in this process, with the test's own front end behind it, and the one visit that it gives out. */
async function routeTo(frontEnd: Partial<Reception>) {
	const visit: Visit = roomFor().guest('Ann');
	const stay = () => visit.ended.then(() => {});
	const gate = new Gate(code => code === TABLE_CODE);
	const reception = {
		gate,
		isPresent: () => true,
		admit: () => visit,
		showScreen: stay,
		talk: stay,
		report() {},
		url: undefined,
		...frontEnd,
	};
	const route = sshRoute(reception, hostKey(path.join(temporaryFolder(), 'key')).key);
	const listener = await listenOn({port: 0, listen: '127.0.0.1'});
	listener.serve({ssh: route, browser: route});
	onTestFinished(async () => {
		vi.useRealTimers();
		await listener.close();
	});
	return {port: listener.port, code: TABLE_CODE, visit};
}

type Protocol = {rekey: () => void; session: (id: number, window: number, packetSize: number) => void};

/** ssh2's client offers no way to misbehave, but the layer under it does. */
const protocolOf = ({client}: SshGuest) => (client as unknown as {_protocol: Protocol})._protocol;

test('a screen that crashes says so, and gives away nothing of the host', async () => {
	const door = await routeTo({showScreen: () => Promise.reject(new Error('/home/host/secret'))});
	const {status, stdout} = await (await terminalGuest(door)).outcome;
	expect([status, await door.visit.ended]).toEqual([1, 'left']);
	expect(stdout).toMatch(/^Something went wrong.*\r\nTo come back: ssh [^/]*$/);
});

test('a guest who stops reading their lines is dropped', async () => {
	const door = await routeTo({
		async talk(visit, {write}) {
			while (await Promise.race([visit.ended.then(() => false), nextTurn(true)])) write('x'.repeat(10_000));
		},
	});
	const guest = await logIn(door);
	await guest.open('json');
	guest.socket.pause();
	expect(await door.visit.ended).toBe('left');
});

test('a frozen guest is dropped when the keepalive fails', async () => {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	const door = await routeTo({});
	(await terminalGuest(door)).guest.socket.pause();
	const {seconds, misses} = NET_LIMITS.keepalive;
	vi.advanceTimersByTime(seconds * 1000 * (misses + 1));
	expect(await door.visit.ended).toBe('left');
});

test('a guest may renew their keys a few times, and is dropped for more', async () => {
	const door = await routeTo({});
	const {guest} = await terminalGuest(door);
	const rekey = () => {
		protocolOf(guest).rekey();
		return new Promise(resolve => guest.client.once('handshake', resolve));
	};

	for (let count = 0; count < NET_LIMITS.rekeys.burst; count++) await rekey();
	// The answer to this comes only over a connection that is still open.
	await expect(guest.open('json')).rejects.toThrow('open failure');
	void rekey();
	expect(await door.visit.ended).toBe('left');
});

test('a guest who sends more than ssh allows, while nothing reads it, is dropped', async () => {
	// At the usual rate, it would take minutes to get this far.
	const rate = vi.spyOn(NET_LIMITS, 'bytes', 'get').mockReturnValue({burst: 1e9, eachSecond: 1e9});
	onTestFinished(() => rate.mockRestore());
	const door = await routeTo({});
	const channel = await (await logIn(door)).open('json');
	// With packets of an odd size, the host's count of the window never stands at 0, where ssh2 would discard the rest.
	Object.assign(channel.outgoing as object, {window: Infinity, packetSize: 30_001});
	channel.write('x'.repeat(NET_LIMITS.unreadInput + 1));
	expect(await door.visit.ended).toBe('left');
});

test('a guest who asks for packets of no size is dropped', async () => {
	const door = await routeTo({});
	const guest = await logIn(door);
	const protocol = protocolOf(guest);
	const open = protocol.session.bind(protocol);
	protocol.session = (id, window) => open(id, window, 0);
	guest.open('json').catch(() => {});
	expect(await door.visit.ended).toBe('left');
});

test('a guest who closes only their channel has left', async () => {
	const door = await routeTo({});
	const channel = await (await logIn(door)).open('plain');
	channel.write('unread\n');
	channel.close();
	await once(channel.resume(), 'close');
	expect(await door.visit.ended).toBe('left');
});

test('commands that come too fast wait their turn, and none is lost', async () => {
	const {burst, eachSecond} = NET_LIMITS.commands;
	const door = await routeTo({
		async talk(visit, {read, write}) {
			let count = 0;
			while ((await read()) !== undefined) count++;
			write(String(count));
			visit.leave();
		},
	});
	const began = performance.now();
	const {stdout} = await runOverSsh(door, 'json', 'x\n'.repeat(burst + eachSecond / 4));
	expect(Number(stdout)).toBe(burst + eachSecond / 4);
	expect(performance.now() - began).toBeGreaterThan(200);
});

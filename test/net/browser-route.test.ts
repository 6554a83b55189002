import {once} from 'node:events';
import {expect, onTestFinished, test, vi} from 'vitest';
import {isOwnOrigin} from '../../source/net/browser/route.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {ROOM_LIMITS} from '../../source/table/room/limits.ts';
import {admit} from '../../source/table/room/visit.ts';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {HEARTBEAT_MILLISECONDS} from '../../source/web/protocol.ts';
import {temporaryFolder} from '../support/command.ts';
import {startHost} from '../support/hosts.ts';
import {TABLE_CODE} from '../support/rooms.ts';
import {browserTable} from './browser-table.ts';
import {admittedClient, pageClient} from './page-client.ts';

const TUNNEL = 'https://game.example/play/';

test.each([
	['http://192.168.1.5:1904', '192.168.1.5:1904', true],
	['http://[fd00::5]:1904', '[fd00::5]:1904', true],
	['http://localhost:1904', 'localhost:1904', true],
	['http://attic.local:1904', 'attic.local:1904', true],
	['https://quick.example', 'quick.example', true],
	['https://quick.example', 'quick.example:443', true],
	['https://game.example', 'localhost:1904', true],
	['http://game.example', 'localhost:1904', false],
	['https://other.example', '192.168.1.5:1904', false],
	['http://192.168.1.5:8080', '192.168.1.5:1904', false],
	['http://rebound.example:1904', 'rebound.example:1904', false],
	['null', 'localhost:1904', false],
	[undefined, 'localhost:1904', false],
	['http://localhost:1904', undefined, false],
])('the origin %s for the host %s is ours: %s', (origin, host, isOwn) => {
	expect(isOwnOrigin({origin, host}, TUNNEL)).toBe(isOwn);
});

test('only our own page gets a WebSocket', async () => {
	const {port} = await browserTable({url: TUNNEL});
	await expect(pageClient(port, {origin: 'https://other.example'})).rejects.toThrow('403');
	await expect(pageClient(port, {}, '/elsewhere')).rejects.toThrow('404');
	await pageClient(port, {origin: 'https://game.example'}, '/play/socket');
});

test('a code as it was typed leads to a screen, with keys and sizes', async () => {
	const {port, screens, counts} = await browserTable();
	const client = await admittedClient(port, ' Otter lamp, MAPLE river');
	expect(client.messages).toEqual([{kind: 'admitted', table: TABLE_CODE, hasJoined: false}]);
	expect(counts.welcomes).toBe(1);
	const [screen] = screens;
	expect(screen.device.size()).toEqual({width: 100, height: 30});
	screen.device.write('Zoë 東京');
	await client.screen.see('Zoë 東京');
	client.type('é\r');
	client.send({kind: 'size', width: 1e9, height: -1});
	client.send({kind: 'probe'});
	await client.hear('alive');
	expect([screen.input, screen.device.size()]).toEqual(['é\r', {width: NET_LIMITS.window.width, height: 24}]);
});

test('a wrong code gets nothing of the game, and a connection has one guess', async () => {
	const {port, counts, room} = await browserTable();
	const wrong = await pageClient(port);
	wrong.greet('otter-lamp-maple-zebra');
	await wrong.closed;
	expect([wrong.messages, wrong.screen.output]).toMatchObject([[{kind: 'ended', ending: 'unknown'}], '']);
	const twice = await pageClient(port);
	twice.greet('otter-lamp-maple-zebra');
	twice.greet(TABLE_CODE);
	await twice.closed;
	expect([counts, room.visits.size]).toEqual([{guesses: 2, welcomes: 0}, 0]);
});

test('keys before a code are the end of the connection', async () => {
	const client = await pageClient((await browserTable()).port);
	client.type('\r');
	await client.closed;
	expect(client.messages).toEqual([]);
});

test.each([
	['text that is not JSON', '{'],
	['null', 'null'],
	['an unknown kind', '{"kind":"shell"}'],
	['a field of the wrong type', '{"kind":"keys","text":7}'],
	['a binary message', Buffer.from('{"kind":"probe"}')],
	['a message that is too long', JSON.stringify({kind: 'keys', text: 'a'.repeat(NET_LIMITS.message)})],
])('%s ends the visit', async (_name, data) => {
	const {port, screens} = await browserTable();
	(await admittedClient(port, TABLE_CODE)).socket.send(data);
	expect([await screens[0].visit.ended, screens[0].input]).toEqual(['left', '']);
});

test.each(['keys', 'pings', 'pongs', 'fragments'] as const)(
	'a flood of %s is cut off, and others play on',
	async kind => {
		const {port} = await browserTable();
		const [calm, {socket, type, closed}] = [
			await admittedClient(port, TABLE_CODE),
			await admittedClient(port, TABLE_CODE),
		];
		const floods = {
			keys: () => type('a'),
			pings: () => socket.ping(),
			pongs: () => socket.pong(),
			fragments: () => socket.send('', {fin: false}),
		};
		for (let count = 0; count < 3000; count++) floods[kind]();
		await closed;
		calm.send({kind: 'probe'});
		expect(await calm.hear('alive')).toBeDefined();
	},
);

test('a peer that answers no ping is dropped', async () => {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	onTestFinished(() => void vi.useRealTimers());
	const {port, screens, room} = await browserTable();
	await admittedClient(port, TABLE_CODE, {}, {autoPong: false});
	const living = await admittedClient(port, TABLE_CODE);
	vi.advanceTimersByTime(HEARTBEAT_MILLISECONDS);
	await living.hear('alive');
	// The answer to this shows that the pong before it has arrived.
	living.socket.ping();
	await once(living.socket, 'pong');
	vi.advanceTimersByTime(HEARTBEAT_MILLISECONDS);
	expect([await screens[0].visit.ended, room.visits.size]).toEqual(['left', 1]);
});

test('the newer connection wins, but not when an older page only tries again', async () => {
	const {port, screens} = await browserTable();
	const first = await admittedClient(port, TABLE_CODE);
	screens[0].visit.join('Ann');
	const {code} = await first.hear('joined');
	const second = await admittedClient(port, code, {page: 'second'});
	expect(await first.hear('ended')).toMatchObject({ending: 'replaced', words: PARTINGS.replaced});
	const woken = await pageClient(port);
	woken.greet(code, {isRetry: true});
	expect([(await woken.hear('ended')).ending, screens.length]).toEqual(['replaced', 2]);
	await admittedClient(port, code, {page: 'second', isRetry: true});
	expect((await second.hear('ended')).ending).toBe('replaced');
});

test('nor does it take the seat from a guest who has gone over to ssh', async () => {
	const {port, screens, room} = await browserTable();
	const first = await admittedClient(port, TABLE_CODE);
	screens[0].visit.join('Ann');
	const {code} = await first.hear('joined');
	admit(room, code);
	await first.hear('ended');
	const woken = await pageClient(port);
	woken.greet(code, {isRetry: true});
	expect([(await woken.hear('ended')).ending, screens.length]).toEqual(['replaced', 1]);
});

test('a guest is told of giving way, of a full room, and of a closed one', async () => {
	const {port, room, screens} = await browserTable();
	const [idle, first] = [await admittedClient(port, TABLE_CODE), await admittedClient(port, TABLE_CODE)];
	while (screens.length <= ROOM_LIMITS.screens) await admittedClient(port, TABLE_CODE);
	expect((await idle.hear('ended')).words).toBe(PARTINGS.crowdedOut);
	for (const [index, {visit}] of screens.slice(1).entries()) visit.join(`Guest ${index}`);
	const late = await pageClient(port);
	late.greet(TABLE_CODE);
	expect((await late.hear('ended')).words).toContain('The room is full');
	room.close();
	expect((await first.hear('ended')).words).toBe(PARTINGS.closed);
});

test('a crash ends one visit, and its message stays with the host', async () => {
	const error = new Error('a secret path');
	const {port, screens} = await browserTable({
		onInput() {
			throw error;
		},
	});
	const clients = [await admittedClient(port, TABLE_CODE), await admittedClient(port, TABLE_CODE)];
	screens[0].crash(error);
	clients[1].type('a');
	for (const client of clients) expect((await client.hear('ended')).ending).toBe('crashed');
	expect(JSON.stringify(clients.map(({messages}) => messages))).not.toContain('secret');
	expect(await Promise.all(screens.map(({visit}) => visit.ended))).toEqual(['left', 'left']);
});

test("the built command's guest has their seat back after the host is killed", async () => {
	const save = `${temporaryFolder()}/night.save`;
	const host = await startHost(
		`--board classic --players guest,bot --seed 1 --dice 1,2 --speed instant --save ${save}`,
	);
	const guest = await admittedClient(host.port, host.code);
	await guest.screen.see('Your name');
	guest.type('Ann\r');
	await guest.screen.see('❯ Roll');
	guest.type('\r');
	await guest.screen.see('❯ Buy');
	await host.stop();
	const {port} = await startHost(save);
	const back = await admittedClient(port, (await guest.hear('joined')).code, {isRetry: true});
	expect(await back.screen.see('❯ Buy')).toContain('Baltic');
});

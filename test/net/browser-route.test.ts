import {once} from 'node:events';
import {expect, onTestFinished, test, vi} from 'vitest';
import {isOwnOrigin} from '../../source/net/browser/route.ts';
import {ROOM_LIMITS} from '../../source/table/room/limits.ts';
import {admit} from '../../source/table/room/visit.ts';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {HEARTBEAT_MILLISECONDS} from '../../source/web/protocol.ts';
import {BrowserSession} from '../../source/web/session.ts';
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

test('a code as it was typed leads to the board and a picture', async () => {
	const {port, counts} = await browserTable();
	const client = await admittedClient(port, ' Otter lamp, MAPLE river');
	expect((await client.see()).dialog.panel?.kind).toBe('name');
	expect(client.messages).toMatchObject([
		{kind: 'admitted', table: TABLE_CODE, hasJoined: false},
		{kind: 'board', board: {name: 'Classic'}},
		{kind: 'picture'},
	]);
	expect(counts.welcomes).toBe(1);
	expect((await client.join('Zoë 東京')).people?.[0].label).toContain('Zoë 東京');
	client.send({kind: 'probe'});
	await client.hear('alive');
});

test('a wrong code gets nothing of the game, and a connection has one guess', async () => {
	const {port, counts, room} = await browserTable();
	const wrong = await pageClient(port);
	wrong.greet('otter-lamp-maple-zebra');
	await wrong.closed;
	expect(wrong.messages).toMatchObject([{kind: 'ended', ending: 'unknown'}]);
	const twice = await pageClient(port);
	twice.greet('otter-lamp-maple-zebra');
	twice.greet(TABLE_CODE);
	await twice.closed;
	expect([counts, room.visits.size]).toEqual([{guesses: 2, welcomes: 0}, 0]);
});

test('a peer that answers no ping is dropped', async () => {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	onTestFinished(() => void vi.useRealTimers());
	const {port, visits, room} = await browserTable();
	await admittedClient(port, TABLE_CODE, {}, {autoPong: false});
	const living = await admittedClient(port, TABLE_CODE);
	vi.advanceTimersByTime(HEARTBEAT_MILLISECONDS);
	await living.hear('alive');
	// The answer to this shows that the pong before it has arrived.
	living.socket.ping();
	await once(living.socket, 'pong');
	vi.advanceTimersByTime(HEARTBEAT_MILLISECONDS);
	expect([await visits[0].ended, room.visits.size]).toEqual(['left', 1]);
});

test('the newer connection wins, but not when an older page only tries again', async () => {
	const {port, visits} = await browserTable();
	const first = await admittedClient(port, TABLE_CODE);
	visits[0].join('Ann');
	const {code} = await first.hear('joined');
	const second = await admittedClient(port, code, {page: 'second'});
	expect(await first.hear('ended')).toMatchObject({ending: 'replaced', words: PARTINGS.replaced});
	const woken = await pageClient(port);
	woken.greet(code, {isRetry: true});
	expect([(await woken.hear('ended')).ending, visits.length]).toEqual(['replaced', 2]);
	await admittedClient(port, code, {page: 'second', isRetry: true});
	expect((await second.hear('ended')).ending).toBe('replaced');
});

test('nor does it take the seat from a guest who has gone over to ssh', async () => {
	const {port, visits, room} = await browserTable();
	const first = await admittedClient(port, TABLE_CODE);
	visits[0].join('Ann');
	const {code} = await first.hear('joined');
	admit(room, code);
	await first.hear('ended');
	const woken = await pageClient(port);
	woken.greet(code, {isRetry: true});
	expect([(await woken.hear('ended')).ending, visits.length]).toEqual(['replaced', 1]);
});

test('a guest is told of giving way, of a full room, and of a closed one', async () => {
	const {port, room, visits} = await browserTable();
	const [idle, first] = [await admittedClient(port, TABLE_CODE), await admittedClient(port, TABLE_CODE)];
	while (visits.length <= ROOM_LIMITS.screens) await admittedClient(port, TABLE_CODE);
	expect((await idle.hear('ended')).words).toBe(PARTINGS.crowdedOut);
	for (const [index, visit] of visits.slice(1).entries()) visit.join(`Guest ${index}`);
	const late = await pageClient(port);
	late.greet(TABLE_CODE);
	expect((await late.hear('ended')).words).toContain('The room is full');
	room.close();
	expect((await first.hear('ended')).words).toBe(PARTINGS.closed);
});

test('a crash ends one visit, and its message stays with the host', async () => {
	const error = new Error('a secret path');
	const fail = () => {
		throw error;
	};

	const {port, visits, crashes, guest} = await browserTable();
	const join = () => admittedClient(port, TABLE_CODE);
	const [asking, drawn, calm] = [await join(), await join(), await join()];
	vi.spyOn(visits[0], 'touch').mockImplementation(fail);
	asking.send({kind: 'touch'});
	await asking.closed;
	vi.spyOn(BrowserSession.prototype, 'picture').mockImplementationOnce(fail);
	guest('Cy');
	for (const client of [asking, drawn]) expect((await client.hear('ended')).ending).toBe('crashed');
	expect(JSON.stringify([asking.messages, drawn.messages])).not.toContain('secret');
	expect(await Promise.all([visits[0].ended, visits[1].ended])).toEqual(['left', 'left']);
	expect(crashes).toEqual([error, error]);
	expect((await calm.join('Di')).people).toContainEqual(expect.objectContaining({label: 'Cy'}));
});

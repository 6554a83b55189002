import {once} from 'node:events';
import {expect, test, vi} from 'vitest';
import {PageSocket} from '../../source/net/browser/page-socket.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {Workload} from '../../source/net/throttle.ts';
import {LONGEST_TRAIL, NO_TRAIL, type PageMessage} from '../../source/web/protocol.ts';
import {act, TABLE_CODE} from '../support/rooms.ts';
import {SessionGuest} from '../support/sessions.ts';
import {browserTable} from './browser-table.ts';
import {admittedClient, pageClient} from './page-client.ts';

const seen = {screen: 1, step: 1, page: 0};
const HELLO = {kind: 'hello', code: TABLE_CODE, page: 'a', isRetry: false, trail: NO_TRAIL} as const;
const LATER: Record<Exclude<PageMessage['kind'], 'hello'>, PageMessage> = {
	intent: {kind: 'intent', intent: {kind: 'set', id: 'name', value: 'Ann'}, seen},
	key: {kind: 'key', key: 'w', seen},
	tab: {kind: 'tab', tab: 'deeds'},
	say: {kind: 'say', text: 'Hello'},
	touch: {kind: 'touch'},
	probe: {kind: 'probe'},
};

/** The message with each field in turn left out, null or an empty object, and with a field too many, at every depth. */
function spoilt(message: object): object[] {
	const changes = Object.entries(message).flatMap(([key, value]) => {
		const deeper = typeof value === 'object' && !Array.isArray(value) ? spoilt(value) : [];
		return [undefined, null, {}, ...deeper].map(wrong => ({[key]: wrong}));
	});
	return [{extra: 1}, ...changes].map(change => ({...message, ...change}));
}

test.each(Object.entries(LATER))('%s before a code is the end of the connection', async (_, message) => {
	const client = await pageClient((await browserTable()).port);
	client.send(message);
	await client.closed;
	expect(client.messages).toEqual([]);
});

test.each(Object.entries(LATER))('%s is taken whole, and any flaw in it ends the visit', async (_, message) => {
	const {port, visits, crashes} = await browserTable();
	const sound = await admittedClient(port, TABLE_CODE);
	for (const sent of [message, LATER.probe]) sound.send(sent);
	await sound.hear('alive');
	for (const wrong of spoilt(message)) {
		const touch = await admittedClient(port, TABLE_CODE).then(({socket}) => {
			socket.send(JSON.stringify(wrong));
			return vi.spyOn(visits.at(-1)!, 'touch');
		});
		expect([await visits.at(-1)!.ended, touch.mock.calls], JSON.stringify(wrong)).toEqual(['left', []]);
	}

	expect(crashes).toEqual([]);
});

test('a hello with any flaw is not even a guess', async () => {
	const {port, counts} = await browserTable();
	const trails = [[{kind: 'roll'}], [{kind: 'choose'}], Array(LONGEST_TRAIL + 1).fill({kind: 'back'})];
	for (const wrong of [...spoilt(HELLO), ...trails.map(intents => ({...HELLO, trail: {lastMove: -1, intents}}))]) {
		const client = await pageClient(port);
		client.socket.send(JSON.stringify(wrong));
		await client.closed;
		expect(client.messages).toEqual([]);
	}

	expect(counts.guesses).toBe(0);
});

test.each([
	['text that is not JSON', '{'],
	['null', 'null'],
	['an unknown kind', '{"kind":"shell"}'],
	['an unknown tab', '{"kind":"tab","tab":"constructor"}'],
	['a second hello', JSON.stringify(HELLO)],
	['a binary message', Buffer.from('{"kind":"probe"}')],
	['a message that is too long', JSON.stringify({kind: 'say', text: 'a'.repeat(NET_LIMITS.message)})],
])('%s ends the visit', async (_name, data) => {
	const {port, visits} = await browserTable();
	(await admittedClient(port, TABLE_CODE)).socket.send(data);
	expect(await visits[0].ended).toBe('left');
});

test.each([...Object.keys(LATER), 'ping', 'pong', 'fragment'])(
	'a flood of the kind %s is cut off, and others play on',
	async kind => {
		const {port} = await browserTable();
		const calm = await admittedClient(port, TABLE_CODE);
		const {socket, send, closed} = await admittedClient(port, TABLE_CODE);
		const frames = {
			ping: () => socket.ping(),
			pong: () => socket.pong(),
			fragment: () => socket.send('', {fin: false}),
		};
		const flood = frames[kind] ?? (() => send(LATER[kind]));
		for (let count = 0; count < 3000; count++) flood();
		await closed;
		expect((await calm.join('Bo')).chat).toBeDefined();
	},
);

test('a long message counts as many', async () => {
	const {send, closed, messages} = await admittedClient((await browserTable()).port, TABLE_CODE);
	for (let count = 0; count < 20; count++) send({kind: 'say', text: 'a'.repeat(4000)});
	await closed;
	expect(messages.length).toBeLessThan(15);
});

test("requests wait while a guest's share of the host's time is used up, but only so many", async () => {
	const rest = vi.spyOn(Workload.prototype, 'rest', 'get').mockReturnValue(5);
	const client = await admittedClient((await browserTable()).port, TABLE_CODE);
	const answered = client.request({kind: 'touch'});
	client.send({kind: 'probe'});
	await client.hear('alive');
	expect((await client.see()).heard).toBe(0);
	rest.mockReturnValue(0);
	await answered;
	rest.mockReturnValue(5);
	for (let count = 0; count <= NET_LIMITS.waitingRequests; count++) client.send({kind: 'touch'});
	await client.closed;
	expect((await client.see()).heard).toBe(1);
});

test('a guest who has stopped reading is sent nothing, and then one patch for it all', async () => {
	const {port, host, steward, visits} = await browserTable({dice: [1, 2]});
	const [ann, client] = [host('Ann'), await admittedClient(port, TABLE_CODE)];
	await client.join('Bo');
	// The last message that was written tells of its leaving only once the guest reads again.
	const unread: Array<(() => void) | undefined> = [];
	const isBehind = vi.spyOn(PageSocket.prototype, 'isBehind', 'get');
	// oxlint-disable-next-line typescript/unbound-method
	const {tell} = PageSocket.prototype;
	vi.spyOn(PageSocket.prototype, 'tell').mockImplementationOnce(function (this: PageSocket, message, onSent) {
		unread.push(onSent);
		isBehind.mockReturnValue(true);
		tell.call(this, message);
	});
	steward.start();
	await client.see(({game}) => game);
	const before = client.messages.length;
	for (const kind of ['roll', 'buy'] as const) {
		act(ann, {kind});
		await new Promise(setImmediate);
	}

	client.socket.ping();
	await once(client.socket, 'pong');
	expect(client.messages).toHaveLength(before);
	isBehind.mockReturnValue(false);
	unread[0]!();
	const {game} = await client.see(shown => shown.game?.cells[3].owner === 1);
	expect(client.messages).toHaveLength(before + 1);
	expect(game?.cells).toEqual(new SessionGuest(visits[0]).picture.game?.cells);
});

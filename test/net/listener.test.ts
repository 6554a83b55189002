import {once} from 'node:events';
import net from 'node:net';
import {expect, onTestFinished, test, vi} from 'vitest';
import {NET_LIMITS} from '../../source/net/limits.ts';
import {listenOn, PortInUse} from '../../source/net/listener.ts';
import type {Caller} from '../../source/net/reception.ts';
import {monopoly} from '../support/command.ts';
import {fileWith} from '../support/files.ts';

/** A listener whose routes hand each caller to the test. */
async function listening() {
	const listener = await listenOn({port: 0, listen: '127.0.0.1'});
	let onCaller = (_caller: Caller & {route: string}) => {};
	const routeNamed = (route: string) => ({take: (caller: Caller) => onCaller({...caller, route})});
	listener.serve({ssh: routeNamed('ssh'), browser: routeNamed('browser')});
	onTestFinished(async () => {
		vi.useRealTimers();
		await listener.close();
	});
	const call = async (words: string) => {
		const client = net.connect(listener.port, '127.0.0.1').on('error', () => {});
		onTestFinished(() => void client.destroy());
		client.resume().write(words);
		return {client, ...(await new Promise<Parameters<typeof onCaller>[0]>(resolve => (onCaller = resolve)))};
	};

	return {...listener, call};
}

const stopTheClock = () => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});

test.each([
	['SSH-2.0-x', 'ssh'],
	['GET /', 'browser'],
])('%s goes whole to the %s route', async (words, wanted) => {
	const {route, socket} = await (await listening()).call(words);
	expect([route, String(socket.read())]).toEqual([wanted, words]);
});

test('a silent caller is taken for ssh, after lines that make a browser ask again', async () => {
	const {route, client, socket} = await (await listening()).call('');
	const [lines] = await once(client, 'data');
	expect([route, socket.destroyed]).toEqual(['ssh', false]);
	const [, length, body] = /^HTTP\/1.1 408 [^]*Content-Length: (\d+)[^]*\r\n\r\n(.*\r\n)$/.exec(String(lines))!;
	expect(body).toHaveLength(Number(length));
});

test('a caller who does not log in is dropped in time', async () => {
	stopTheClock();
	const {call} = await listening();
	const [stranger, friend] = [await call('S'), await call('S')];
	friend.welcome();
	vi.advanceTimersByTime(NET_LIMITS.secondsToLogIn * 1000);
	expect([stranger.socket.destroyed, friend.socket.destroyed]).toEqual([true, false]);
});

test('the oldest stranger makes way for a new caller', async () => {
	const {call} = await listening();
	const callers = [await call('S')];
	callers[0].welcome();
	for (let count = 0; count <= NET_LIMITS.pendingFromOne; count++) callers.push(await call('S'));
	expect(callers.filter(({socket}) => socket.destroyed)).toEqual([callers[1]]);
});

test('a stream of callers is spread out', async () => {
	stopTheClock();
	const {call} = await listening();
	const began = performance.now();
	for (let count = 0; count < NET_LIMITS.connections.burst; count++) (await call('S')).socket.destroy();
	const takenAt = call('S').then(() => performance.now());
	let isTaken = false;
	void takenAt.then(() => (isTaken = true));
	await vi.waitUntil(() => isTaken, {interval: 10});
	expect((await takenAt) - began).toBeGreaterThanOrEqual(1000 / NET_LIMITS.connections.eachSecond);
});

test('a flood is read only so fast', async () => {
	stopTheClock();
	const {socket} = await (await listening()).call('S'.repeat(10 * NET_LIMITS.bytes.burst));
	await once(socket.resume(), 'pause');
	expect(socket.bytesRead).toBeLessThan(3 * NET_LIMITS.bytes.burst);
	vi.advanceTimersByTime(10_000);
	expect(socket.isPaused()).toBe(false);
});

test('closing does not wait for ever for a guest', async () => {
	const {call, close} = await listening();
	const {welcome, socket} = await call('S');
	welcome();
	await close();
	expect(socket.destroyed).toBe(true);
});

test('a port in use gets a clear message', async () => {
	const {port} = await listening();
	expect(monopoly(`host --json --listen 127.0.0.1 --port ${port}`)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining(`Port ${port} is in use`),
	});
});

test.each([
	['win32', 1904, 'Windows has reserved port 1904'],
	['win32', 80, 'Windows has reserved port 80'],
	['linux', 80, 'needs an administrator'],
	['linux', 1904, 'does not let the game listen'],
] as const)('on %s, being denied port %i gets a true message', async (platform, port, words) => {
	onTestFinished(() => void vi.restoreAllMocks());
	vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
	vi.spyOn(net.Server.prototype, 'listen').mockImplementation(() => {
		throw Object.assign(new Error('denied'), {code: 'EACCES'});
	});
	const error = await listenOn({port, listen: '127.0.0.1'}).catch((thrown: unknown) => thrown);
	expect(error).toMatchObject({message: expect.stringContaining(words)});
	// "Play with friends" then takes any free port.
	expect(error instanceof PortInUse).toBe(platform === 'win32');
});

test('no port opens without hosting', () => {
	const spy = fileWith('spy.cjs', "require('net').Server.prototype.listen = () => process.exit(77);");
	const statusOf = (args: string) => monopoly(args, '', {NODE_OPTIONS: `--require "${spy}"`}).status;
	const others = ['--plain --players Ann,bot', '--json --players bot,bot --rounds 2', 'simulate --games 1', '--help'];
	expect(others.map(statusOf)).toEqual([0, 0, 0, 0]);
	expect(statusOf('host --json --listen 127.0.0.1 --port 0')).toBe(77);
});

import {once} from 'node:events';
import {promisify} from 'node:util';
import {describe, expect, test} from 'vitest';
import {KEYS, pasted} from '../../scripts/lib/emulator.ts';
import {plainMove, SshGuest} from '../../scripts/lib/ssh-guest.ts';
import {ROOM_LIMITS} from '../../source/table/room/limits.ts';
import {LEAVE} from '../../source/terminal/device/device.ts';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {inTerminal} from '../support/command.ts';
import {startHost} from '../support/hosts.ts';
import {jsonGuest, logIn, outcomeOf, runOverSsh, seatFor, terminalGuest} from '../support/ssh.ts';

const ONE_GUEST = '--players guest,bot --seed 1 --speed instant';
const TWO_GUESTS = '--players guest,guest --seed 1 --speed instant';
const READY = 'Roll the dice';

describe('logging in', () => {
	test('a code may be in any case, and is no use as a password', async () => {
		const {port, code} = await startHost(TWO_GUESTS);
		await logIn({port, code: code.toUpperCase().replaceAll('-', '.')});
		await expect(SshGuest.logIn(port, 'wrong', {password: code})).rejects.toThrow('authentication methods failed');
	});

	test.each(['keyboard-interactive', 'password'] as const)('a client may begin with %s', async type => {
		const {port, code} = await startHost(TWO_GUESTS);
		const tryAs = (username: string) =>
			SshGuest.logIn(port, username, {password: 'any', tryKeyboard: true, authHandler: [type]});
		(await tryAs(code)).drop();
		await expect(tryAs('wrong')).rejects.toThrow('authentication methods failed');
	});

	test('a connection cannot try a second code', async () => {
		const {port, code} = await startHost(TWO_GUESTS);
		const authHandler = ['wrong', code].map(username => ({type: 'none' as const, username}));
		await expect(SshGuest.logIn(port, 'wrong', {authHandler})).rejects.toThrow('PROTOCOL_ERROR');
	});

	test('a full room says so', async () => {
		const host = await startHost(TWO_GUESTS);
		for (let index = 0; index < ROOM_LIMITS.screens; index++) await jsonGuest(host, `Guest ${index}`);
		expect(await runOverSsh(host, 'json Late')).toMatchObject({status: 2, stderr: expect.stringContaining('full')});
	});
});

describe('what is refused', () => {
	test('a wrong call', async () => {
		const host = await startHost(TWO_GUESTS);
		for (const [command, words] of [
			[undefined, 'plain NAME'],
			['ls \u001B[2J', '"ls" is not a way to play'],
			['plain', 'Give your name too'],
		] as const)
			expect(await runOverSsh(host, command)).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(words)});
	});

	test('files, forwarding, X11 and a second session', async () => {
		const host = await startHost(TWO_GUESTS);
		const {client} = await logIn(host);
		const {port} = host;
		await expect(promisify(client.forwardOut.bind(client))('127.0.0.1', port, '127.0.0.1', port)).rejects.toThrow(
			'open failure',
		);
		await expect(promisify(client.forwardIn.bind(client))('127.0.0.1', 0)).rejects.toThrow('Unable to bind');
		await expect(promisify(client.sftp.bind(client))()).rejects.toThrow('Unable to start subsystem');
		const other = (await logIn(host)).client;
		expect(await new Promise(resolve => other.exec('json Ann', {x11: true}, resolve))).toBeInstanceOf(Error);
		await expect((await jsonGuest(host, 'Ann')).guest.open('json Bo')).rejects.toThrow('open failure');
	});
});

describe('the line modes', () => {
	test('two guests play a game to its end, and get nothing but JSON', async () => {
		const host = await startHost(`${TWO_GUESTS} --rounds 3`);
		const guests = [await jsonGuest(host, 'Mary Ann'), await jsonGuest(host, '"Bo B"')];
		expect(guests[0].first).toMatchObject({prompt: {kind: 'waiting'}, you: 1});
		const play = async ({first, next, send}: (typeof guests)[number]) => {
			let line = first;
			for (; line.prompt.kind !== 'over'; line = await next()) {
				const move = plainMove(line);
				if (move) send(move);
			}

			return line.players.map(({name}) => name);
		};

		for (const names of await Promise.all(guests.map(play))) expect(names).toEqual(['Mary Ann', 'Bo B']);
	});

	test("a guest's own code needs no name, and the newer connection wins", async () => {
		const host = await startHost(ONE_GUEST);
		const old = await jsonGuest(host, 'Ann');
		const outcome = outcomeOf(old.channel);
		expect((await jsonGuest({...host, code: old.first.rejoin})).first.you).toBe(1);
		expect(await outcome).toMatchObject({status: 0, stderr: expect.stringContaining(PARTINGS.replaced)});
	});

	test('with a pty, typing is echoed and can be erased, and Ctrl-D quits', async () => {
		const {channel, screen, outcome} = await terminalGuest(await startHost(TWO_GUESTS), {command: 'plain Ann'});
		await screen.see('Waiting for the game');
		channel.write(`whx${KEYS.backspace}${KEYS.up}o\r`);
		await screen.see('\nwho\nAnn.\n');
		channel.write('\u0004');
		expect(await outcome).toMatchObject({status: 0, stdout: expect.stringMatching(/You have left the table.\r\n$/)});
	});

	test('a line that is too long is refused, and the next is heard', async () => {
		const ann = await jsonGuest(await startHost(ONE_GUEST), 'Ann');
		ann.send(`${'x'.repeat(50_000)}\nnonsense`);
		expect((await ann.next(({error}) => error)).error).toContain('longer than the limit');
		expect((await ann.next(({error}) => error)).error).toContain('nonsense');
	});
});

describe('the full screen', () => {
	test('is drawn at the size of the window, which may be none, and follows it', async () => {
		const seat = await seatFor(await startHost(ONE_GUEST), 'Ann');
		const {channel, screen} = await terminalGuest(seat, {pty: {cols: 0, rows: 0}});
		await screen.see(READY);
		screen.terminal.resize(120, 36);
		channel.setWindow(36, 120, 0, 0);
		expect(await screen.see(() => screen.lines[35] !== '')).toMatch(/.{110}/);
	});

	test("uses only the colours and characters that the guest's terminal has", async () => {
		const seat = await seatFor(await startHost(ONE_GUEST), 'Ann');
		const modern = await terminalGuest(seat);
		expect(await modern.screen.see(READY)).toMatch(/[^\n -~]/);
		expect(modern.screen.output).toContain('8;5;');
		const old = await terminalGuest(seat, {pty: {term: 'vt100'}, env: {LANG: 'C'}});
		expect(await old.screen.see(READY)).not.toMatch(/[^\n -~]/);
		expect(old.screen.output).not.toContain('8;5;');
	});

	test('Ctrl-C gives the terminal back, with the way to return', async () => {
		const seat = await seatFor(await startHost(ONE_GUEST), 'Ann');
		const {channel, screen, outcome} = await terminalGuest(seat);
		await screen.see(READY);
		channel.write('\u0003');
		const {status, stdout} = await outcome;
		expect([status, stdout.split(LEAVE)[1]]).toEqual([
			0,
			`${PARTINGS.left}\r\nTo come back: ssh -p ${seat.port} ${seat.code}@127.0.0.1\r\n`,
		]);
	});

	test.each(['SIGINT', 'SIGTERM'] as const)('%s to an unattended host gives it back too', async signal => {
		const host = await startHost(ONE_GUEST);
		const {screen, outcome} = await terminalGuest(await seatFor(host, 'Ann'));
		await screen.see(READY);
		await host.stop(signal);
		expect(await outcome).toMatchObject({status: 0, stdout: expect.stringContaining(LEAVE + PARTINGS.closed)});
	});

	test.each([
		['an unfinished game', ONE_GUEST, [], true],
		['a finished game', ONE_GUEST, ['stop'], false],
		['a waiting room', TWO_GUESTS, [], false],
	])('closing %s gives a way back only if there is one', async (_, flags, words, hasWayBack) => {
		const host = await startHost(flags);
		const {channel, screen, outcome} = await terminalGuest(host, {command: 'plain Ann'});
		channel.write([...words, 'who', ''].join('\r'));
		await screen.see(/^Ann\.$/m);
		await host.stop('SIGTERM');
		const {stdout} = await outcome;
		expect([stdout.includes(PARTINGS.closed), stdout.includes('To come back')]).toEqual([true, hasWayBack]);
	});

	test.each(['Ctrl-C', 'SIGTERM'])('so does %s to a host with a screen', async how => {
		const save = `${process.env.MONOPOLY_HOME}/night.jsonl`;
		const first = await startHost(`${ONE_GUEST} --save ${save}`);
		const seat = await seatFor(first, 'Ann');
		await first.stop('SIGTERM');
		const host = inTerminal(['host', save, '--listen', '127.0.0.1']);
		await host.see(text => text.trim() !== '');
		const {screen, outcome} = await terminalGuest(seat);
		await screen.see(READY);
		if (how === 'Ctrl-C') host.type('\u0003');
		else host.child.kill(how);
		expect(await outcome).toMatchObject({status: 0, stdout: expect.stringContaining(LEAVE + PARTINGS.closed)});
		expect((await host.ended).signal).toBe(how === 'Ctrl-C' ? 2 : 15);
	});
});

test('the table goes on while guests flood, freeze and vanish', async () => {
	const host = await startHost(ONE_GUEST);
	const ann = await jsonGuest(host, 'Ann');
	const floods = [KEYS.down.repeat(1e5), pasted('x'.repeat(1e6)), `\u001B[${'1'.repeat(1e6)}`, '\f'.repeat(1e5), ''];
	const watchers: Array<Awaited<ReturnType<typeof terminalGuest>>> = [];
	for (const [index, flood] of floods.entries()) {
		const watcher = await terminalGuest(await seatFor(host, `Watcher ${index}`));
		await watcher.screen.see('Ann');
		watcher.channel.write(flood);
		watchers.push(watcher);
	}

	for (let size = 0; size < 500; size++) watchers[4].channel.setWindow(size, 1e6, 0, 0);
	watchers[4].guest.socket.pause();
	await once(watchers[0].guest.socket.resetAndDestroy(), 'close');
	for (let line = ann.first; line.round < 4; line = await ann.next()) {
		const move = plainMove(line);
		if (move) ann.send(move);
	}

	expect(host.troubles()).toBe('');
});

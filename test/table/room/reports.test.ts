import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {receptionOf} from '../../../source/commands/host/reception.ts';
import {RemoteDevice} from '../../../source/net/remote-device.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {inTerminal} from '../../support/command.ts';
import {fileWith} from '../../support/files.ts';
import {startHost} from '../../support/hosts.ts';
import {roomFor} from '../../support/rooms.ts';
import {jsonGuest} from '../../support/ssh.ts';

const SECRET = '/home/host/secret';
const home = () => process.env.MONOPOLY_HOME!;
const atHome = () => ({MONOPOLY_HOME: home()});
const fail = () => {
	throw new Error(SECRET);
};

const lastHeard = (visit: Visit) => visit.view().chat.at(-1)?.text;

test("a host with a screen hears of a guest's crash, and no guest does", async () => {
	const {room, host, guest} = roomFor();
	const [ann, bo, cy] = [host('Ann'), guest('Bo'), guest('Cy')];
	const device = new RemoteDevice({write: (_, onSent) => onSent()}, bo);
	vi.spyOn(bo, 'subscribe').mockImplementation(fail);
	const shown = receptionOf(room).showScreen(bo, device, {colors: 0, glyphs: 'all'});
	await expect(shown).rejects.toThrow(SECRET);
	expect([ann, cy].map(lastHeard)).toEqual([`Bo's screen has crashed. Error: ${SECRET}`, 'Bo has left.']);
});

test('a host without one gets the trace on standard error, but nothing for a name that is taken', async () => {
	const {room, guest} = roomFor({hasHost: false, seats: [undefined, undefined]});
	const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
	onTestFinished(() => written.mockRestore());
	const talk = () => receptionOf(room).talk(guest(), {read: () => new Promise(() => {}), write: fail}, 'json', 'Bo');
	await expect(talk()).rejects.toThrow(SECRET);
	await expect(talk()).rejects.toThrow('nameIsAway');
	expect(written.mock.calls).toEqual([
		[expect.stringMatching(/^monopoly: Bo's screen has crashed.*\n.*secret\n +at /)],
	]);
});

test('a host without a screen is told of a new ssh key', async () => {
	fileWith('ssh-host-key', 'nonsense', home());
	const host = await startHost('-p guest,guest', atHome());
	await vi.waitFor(() => expect(host.errors()).toMatch(/^note: The ssh key was damaged/));
});

test.each(['a waiting room', 'a saved game'])('so is a host who opens %s', async what => {
	const save = path.join(home(), 'night.jsonl');
	if (what === 'a saved game') await (await startHost(`-p bot,bot --save ${save}`)).stop('SIGTERM');
	fileWith('ssh-host-key', 'nonsense', home());
	const table = what === 'a saved game' ? [save] : ['-p', 'Ann,guest'];
	const host = inTerminal(['host', ...table, '--listen', '127.0.0.1', '--port', '0'], {env: atHome()});
	if (what === 'a saved game') {
		await host.see('Your name');
		host.type('Ann\r');
	}

	expect(await host.see(text => text.includes('The ssh key') && text.includes('chat'))).toContain('damaged');
});

test('a host without a screen is told that the game is not being saved', async () => {
	const host = await startHost('-p guest,bot', atHome());
	fs.writeFileSync(path.join(home(), 'saves'), 'in the way');
	await jsonGuest(host, 'Ann');
	await vi.waitFor(() => expect(host.troubles()).toMatch(/^note: Not saved/));
});

test('a host who allows undo in a saved game that began without it is told to wait for the next', async () => {
	const save = path.join(home(), 'night.jsonl');
	await (await startHost(`-p bot,bot --save ${save}`)).stop('SIGTERM');
	const host = await startHost(`${save} --port 0 --rule undo=true`);
	await vi.waitFor(() => expect(host.errors()).toMatch(/^note: The saved game began without undo/));
});

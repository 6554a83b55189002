import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {attempt, InputError} from '../../../source/base/errors.ts';
import {range} from '../../../source/base/numbers.ts';
import {readAddress} from '../../../source/commands/host/room-flags.ts';
import {legalActions} from '../../../source/game/engine/index.ts';
import {SeededSource} from '../../../source/game/random/seeded-source.ts';
import {Match} from '../../../source/table/match/match.ts';
import {restore} from '../../../source/table/room/furnishing.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {SaveBin} from '../../../source/table/save/bin.ts';
import {LadderRecord} from '../../../source/table/save/ladder-record.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines, SaveWriter} from '../../../source/table/save/writer.ts';
import {jsonLines, temporaryFolder} from '../../support/command.ts';
import {classic, matchOn} from '../../support/games.ts';
import {startHost} from '../../support/hosts.ts';
import {monopolyHere} from '../../support/in-process.ts';
import {roomFor} from '../../support/rooms.ts';
import {jsonGuest} from '../../support/ssh.ts';

const newFile = () => path.join(temporaryFolder(), 'game.jsonl');
const playOn = (match: Match, steps: number) => range(0, steps).forEach(() => match.act(legalActions(match)[0]));

function savedGame() {
	const table = roomFor();
	const [, bo] = [table.host('Ann'), table.guest('Bo')];
	table.steward.start();
	const file = newFile();
	const writer = new SaveWriter(table.room.match!, file);
	playOn(table.room.match!, 9);
	const codes = [bo, table.guest('Cy')].map(visit => visit.view().rejoin!.code);
	writer.close();
	return {...table, file, codes};
}

test('keyed dice are fair, follow from the key alone, and have nothing to do with the number', () => {
	const faces = (key: string, number: number) => {
		const source = new SeededSource({number, dice: [], key});
		return range(0, 6000).map(() => source.die());
	};

	const thrown = faces('a'.repeat(64), 1);
	for (const face of range(1, 7))
		expect(Math.abs(thrown.filter(other => other === face).length - 1000)).toBeLessThan(100);
	expect(faces('a'.repeat(64), 2)).toEqual(thrown);
	expect(faces(`b${'a'.repeat(63)}`, 1)).not.toEqual(thrown);
});

test("a save brings back the dice to come and everyone's seat, and only its owner can read it", () => {
	const {room, file, codes} = savedGame();
	const {match} = parseSave(fs.readFileSync(file));
	const again = roomFor();
	restore(again.room, match);
	const people = [again.host(), ...codes.map(code => admit(again.room, code))].map(visit => visit.view().you);
	expect(people).toMatchObject([
		{name: 'Ann', seats: [1]},
		{name: 'Bo', seats: [2]},
		{name: 'Cy', seats: []},
	]);
	for (const game of [match, room.match!]) playOn(game, 30);
	expect(match.state).toEqual(room.match!.state);
	expect(fs.statSync(file).mode & 0o077).toBe(0);
});

test('a hosted save resumes at one keyboard, shows no code there, and can be hosted again afterwards', async () => {
	const {file, codes} = savedGame();
	const [line] = jsonLines(`resume ${file}`);
	const lines = jsonLines(`resume ${file}`, [line.actions[0]]);
	expect(lines[1].error).toBeUndefined();
	expect(JSON.stringify(lines)).not.toContain(codes[0]);
	expect(await startHost(`${file} --port 0`)).toMatchObject({code: 'otter-lamp-maple-river'});
});

test('a game from one keyboard can be hosted: guests take its seats by name, with undo off and word of its seed', () => {
	const {room, guest} = roomFor();
	restore(room, matchOn(classic, {players: 3}));
	const [cy, eve] = [guest('cy').view(), guest('Eve').view()];
	expect([
		cy.you?.seats,
		eve.you?.seats,
		eve.isSeeded,
		eve.viewpoint?.may('undo'),
		eve.viewpoint?.allowsAdvice,
	]).toEqual([[3], [], true, false, false]);
});

test('neither the host nor a newcomer is put in the seat of a player who is out', () => {
	const {room, host, guest} = roomFor();
	const match = matchOn(classic, {players: 4});
	Object.assign(match.state.out, {1: 1, 3: 2});
	restore(room, match);
	const eve = guest('Eve');
	expect([host().view().you?.seats, eve.view().emptySeats.map(({number}) => number)]).toEqual([[2], [4]]);
	expect(() => eve.askForSeat(3)).toThrow('seatNotEmpty');
});

test.each([
	{listen: ''},
	{listen: 'café.local'},
	{url: `https://example.com/${'x'.repeat(3000)}`},
	{url: 'https://example.com/#'},
	{url: 'https://example.com/?'},
	{url: 'https://:secret@example.com/'},
])('an address that would spoil the link or the save is refused: %#', flags => {
	expect(() => readAddress(flags)).toThrow(/^--(listen|url) takes/);
});

test('whatever name a guest gets in with, the save still opens', () => {
	const pieces = fc.constantFrom(
		...'aé \u0301\u200D\u200B\u001B\u00A0\u0344\u1100\u1161\uFE0F\u3164'.split(''),
		'[1m',
		'\uD83D',
		'\uDE00',
		'bot',
	);
	fc.assert(
		fc.property(fc.string({unit: pieces}), name => {
			const {room, guest} = roomFor({hasHost: false, seats: [undefined, {name: 'Bot 2', bot: 'easy'}]});
			if (attempt(() => guest(name)) instanceof InputError) return;
			expect(parseSave(Buffer.from(allLines(room.match!).join(''))).match.hosting).toEqual(room.match!.hosting);
		}),
	);
});

test.each([
	['code', 'x; rm -rf ~'],
	['listen', '$(reboot)'],
	['url', 'https://a\u001B[2J'],
])('a save whose %s would go into a command or a terminal is refused', (key, value) => {
	const [header, ...rest] = allLines(savedGame().room.match!);
	const fields = JSON.parse(header);
	const changed = `${JSON.stringify({...fields, hosting: {...fields.hosting, [key]: value}})}\n`;
	expect(() => parseSave(Buffer.from([changed, ...rest].join('')))).toThrow('damaged at line 1');
});

test('each hosted game has a key of its own, unless it is seeded', async () => {
	const fateOf = async (flags: string) => {
		const file = newFile();
		await startHost(`-p bot,bot --save ${file} ${flags}`);
		return JSON.parse(fs.readFileSync(file, 'utf8').split('\n')[0]).fate;
	};

	const [first, second, seeded] = await Promise.all(['', '', '--seed 7'].map(fateOf));
	expect([first.key, first.key === second.key, seeded]).toEqual([
		expect.stringMatching(/^[\da-f]{64}$/),
		false,
		{seed: 7, dice: []},
	]);
});

test.each([
	['-p Ann,guest', /"Ann" could not play/],
	['-p guest -b istanbul', /takes 2 players, not 1/],
	['--url ftp://example.com', /--url takes/],
	['--wait soon', /--wait takes a whole number/],
	['game.jsonl --seed 1 --rule cash=5', /Leave out --seed and --rule/],
])('host %s is refused', async (flags, message) => {
	const {status, stderr} = await monopolyHere(`host ${flags} --json --listen 127.0.0.1 --port 0`);
	expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

const hostingIn = (file: string) => parseSave(fs.readFileSync(file)).match.hosting;

test('a save that is deleted and brought back keeps its mode', () => {
	const {file} = savedGame();
	const bin = new SaveBin(new LadderRecord(`${file}.record`));
	for (const mode of [0o600, 0o666]) {
		fs.chmodSync(file, mode);
		bin.remove(file);
		expect(fs.statSync(bin.restore()).mode & 0o777).toBe(mode);
	}
});

test("a host with no screen keeps the host's own seats, and prints each guest's link", async () => {
	const {file, codes} = savedGame();
	const host = await startHost(`${file} --port 0`);
	const eve = await jsonGuest(host, 'Eve');
	expect(eve.first).toMatchObject({you: 0, freeSeats: ['Ann']});
	for (const [name, code] of [
		['Bo', codes[0]],
		['Eve', eve.first.rejoin],
	])
		await vi.waitFor(() =>
			expect(host.errors()).toContain(`${name}'s own link is http://127.0.0.1:${host.port}/#${code}\n`),
		);
	await host.stop('SIGTERM');
	expect(hostingIn(file)?.hostSeats).toEqual([1]);
});

test('the host names each save that it starts, and a finished one leads to its rematch', async () => {
	const file = newFile();
	const host = await startHost(`-b istanbul -p guest,bot --save ${file}`);
	const ann = await jsonGuest(host, 'Ann');
	for (const line of ['stop', 'again', 'stop', 'again', 'say done']) ann.send(line);
	await ann.next(line => 'chat' in line);
	const latest = file.replace('.jsonl', '-3.jsonl');
	await vi.waitFor(() => expect(host.errors()).toContain(`saved as ${latest}\n`));
	await host.stop();

	const again = await startHost(`${file} --port 0`);
	const back = await jsonGuest({port: again.port, code: ann.first.rejoin});
	expect(back.first).toMatchObject({you: 1, prompt: {kind: 'roll'}});
	await vi.waitFor(() => expect(again.errors()).toContain(`went on to ${latest}\n`));
	await again.stop();

	fs.rmSync(latest);
	const last = await startHost(`${file} --port 0`);
	await vi.waitFor(() => expect(last.errors()).toContain('which is gone'));
});

test('a save whose players have names that look alike still opens', () => {
	const match = Match.begin({board: classic, seats: [{name: 'Ann'}, {name: 'Ann\u200D'}], seed: {number: 1, dice: []}});
	expect(parseSave(Buffer.from(allLines(match).join(''))).match.seats).toEqual(match.seats);
});

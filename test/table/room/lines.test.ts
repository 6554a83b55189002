import {expect, test, vi} from 'vitest';
import {talkWithGuest} from '../../../source/lines/guests/guest.ts';
import {restore} from '../../../source/table/room/furnishing.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {istanbul, matchOn, withRules} from '../../support/games.ts';
import {roomFor} from '../../support/rooms.ts';

/** A guest in a line mode. `say` types a line, and `see` waits for output that matches, and gives all up to it. */
function talker(visit: Visit, mode: 'plain' | 'json', name = '') {
	const [written, typed]: Array<Array<string | undefined>> = [[], []];
	const read = async () => {
		await vi.waitUntil(() => typed.length > 0 || isDone, {interval: 1});
		return typed.shift();
	};

	let isDone = false;
	const done = talkWithGuest(visit, {read, write: line => written.push(line)}, mode, name).finally(
		() => (isDone = true),
	);
	const see = async (wanted: RegExp) => {
		await vi.waitUntil(() => written.some(line => wanted.test(line!)), {interval: 1});
		return written.splice(0, written.findIndex(line => wanted.test(line!)) + 1).join('\n');
	};

	const json = async (wanted = /./) => JSON.parse((await see(wanted)).split('\n').at(-1)!);
	return {done, see, json, written, say: (line?: string) => typed.push(line)};
}

const forTwo = {hasHost: false, board: istanbul, seats: [undefined, undefined], dice: [1, 2]};

test('JSON: a line on joining, on every change and after a refusal, each for its own seat', async () => {
	const {guest} = roomFor(forTwo);
	const ann = talker(guest(), 'json', 'Ann');
	expect(await ann.json()).toMatchObject({
		prompt: {kind: 'waiting'},
		you: 1,
		actions: [],
		events: [],
		rejoin: expect.any(String),
	});
	ann.say('roll');
	expect(await ann.json()).toMatchObject({prompt: {kind: 'waiting'}, error: 'The game has not begun yet.'});

	const [bo, cy] = ['Bo', 'Cy'].map(name => talker(guest(), 'json', name));
	expect(await Promise.all([ann, bo, cy].map(one => one.json()))).toMatchObject([
		{prompt: {kind: 'roll', player: 1}, you: 1, actions: ['roll']},
		{you: 2, actions: []},
		{you: 0, actions: []},
	]);
	bo.say('roll');
	expect(await bo.json()).toMatchObject({error: 'That is for Ann to decide.'});
	ann.say('roll');
	for (const one of [ann, bo, cy]) expect((await one.json()).events[0]).toMatchObject({kind: 'rolled', player: 1});
	cy.say('say  good luck');
	expect(await bo.json()).toMatchObject({chat: [{name: 'Cy', text: 'good luck'}], events: []});
});

test('JSON: ending and a rematch each need both, and the same connection plays the next game', async () => {
	const {guest} = roomFor(forTwo);
	const [ann, bo] = ['Ann', 'Bo'].map(name => talker(guest(), 'json', name));
	ann.say('stop');
	expect(await bo.json(/proposal/)).toMatchObject({proposal: {motion: 'stop', by: 'Ann', awaits: ['Bo']}});
	bo.say('stop');
	await ann.see(/"over"/);
	for (const one of [ann, bo]) one.say('again');
	expect(await ann.json(/"kind":"roll"/)).toMatchObject({you: 1, actions: ['roll'], round: 1});
});

test('a watcher of bots alone hears at once, and the game is played to its end', async () => {
	const bots = ['easy', 'hard'].map(bot => ({name: bot, bot: bot as 'easy'}));
	const {room, guest} = roomFor({hasHost: false, board: withRules(istanbul, {rounds: 5}), seats: bots});
	room.start();
	const watcher = talker(guest(), 'json', 'Di');
	expect(await watcher.json()).toMatchObject({round: 1, you: 0});
	expect(await watcher.json(/"over"/)).toMatchObject({actions: []});
});

test('plain: the welcome gives the way back, and the table is told in sentences', async () => {
	const {room, guest} = roomFor(forTwo);
	const first = talker(guest(), 'plain', 'Ann');
	const [, code] = /Your own code is ([a-z-]+)\./.exec(await first.see(/Waiting for the game/))!;
	const bo = talker(guest(), 'plain', 'Bo');
	expect(await first.see(/Type roll/)).toContain('Bo has joined.');
	first.say();
	await first.done;
	expect(await bo.see(/has left/)).toContain('Waiting for Ann.');

	const ann = talker(admit(room, code), 'plain');
	for (const line of ['say hello', 'roll', 'stop']) ann.say(line);
	expect(await bo.see(/Do you agree to end the game\? Type stop or refuse/)).toMatch(/Ann says: hello\nAnn rolled/);
	for (const line of ['help', 'hint', 'who', 'stop', 'review']) bo.say(line);
	expect(await bo.see(/^say TEXT/)).not.toMatch(/undo|seat N|hint|finish/);
	expect(await bo.see(/luck/i)).toMatch(/turned off[^]*Ann and Bo\.[^]*Type again/);
});

test('a JSON guest goes on watching a waiting room that has no seats, or more than its board takes', async () => {
	const {guest, steward} = roomFor();
	const ann = talker(guest(), 'json', 'Ann');
	await ann.json();
	steward.removeSeat(1);
	expect(await ann.json()).toMatchObject({players: []});
	for (let bot = 0; bot < 8; bot++) steward.addBot('easy');
	steward.setBoard(istanbul);
	expect((await ann.json()).players).toHaveLength(8);
});

test('a name that is taken ends the talk with the reason, and frees the screen', async () => {
	const {room, guest} = roomFor(forTwo);
	guest('Ann');
	await expect(talker(guest(), 'json', 'ann').done).rejects.toThrow('takenName');
	expect(room.visits.size).toBe(1);
});

test('a line mode is told the free seats of a save, and sits in one', async () => {
	const {room, guest} = roomFor({hasHost: false});
	restore(room, matchOn(istanbul));
	const [first, second] = room.match!.seats.map(({name}) => name);
	const eve = talker(guest(), 'plain', 'Eve');
	expect(await eve.see(/type sit/)).toContain(`The free seats are those of ${first} and ${second}.`);
	eve.say('sit nobody');
	await eve.see(new RegExp(`sit takes the name of an empty seat: ${first} or ${second}`));
	eve.say(`sit ${first.toLowerCase()}`);
	await eve.see(/Type roll/);
	const flo = talker(guest(), 'json', 'Flo');
	expect(await flo.json()).toMatchObject({you: 0, freeSeats: [second]});
	flo.say('sit 2');
	expect(await flo.json()).toMatchObject({you: 2, news: [`Flo takes ${second}'s seat.`]});
});

test.each(['plain', 'json'] as const)('%s: whoever has lost their seat is told on their return, once', async mode => {
	const {room, host, guest, steward} = roomFor();
	const [, bo] = [host('Ann'), guest('Bo')];
	steward.start();
	bo.leave();
	steward.giveSeat(guest('Di').view().you!.id, 2);
	const comeBack = async () => talker(admit(room, bo.view().rejoin!.code), mode).see(/"prompt"|Waiting for Ann/);
	expect(await comeBack()).toContain('The host has given your seat to Di.');
	expect(await comeBack()).not.toContain('given your seat');
});

test('quit frees a seat in the waiting room, and the end of input keeps it', async () => {
	const {room, guest} = roomFor({hasHost: false, seats: [undefined, undefined, undefined]});
	for (const [name, line] of [['Ann', 'quit'], ['Bo']]) {
		const one = talker(guest(), 'json', name);
		one.say(line);
		await one.done;
	}

	expect(room.places.map(({seat}) => seat?.name)).toEqual(['Bo', undefined, undefined]);
});

test("mute stops people's offers, and mute NAME their chat and requests too", async () => {
	const {room, guest} = roomFor({hasHost: false, seats: [undefined, undefined]});
	const [ann, bo] = ['Ann', 'Bo'].map(name => talker(guest(), 'plain', name));
	room.match!.state.owner[1] = 2;
	bo.say('mute');
	await bo.see(/Nobody will make you offers/);
	for (const line of ['trade 2 give $1 get 1', 'say first']) ann.say(line);
	await ann.see(/Bo has muted you/);
	await bo.see(/Ann says: first/);
	bo.say('mute ann');
	await bo.see(/no offers, requests or chat from Ann/);
	for (const line of ['say second', 'stop']) ann.say(line);
	await ann.see(/Bo has muted you/);
	bo.say('unmute');
	expect(await bo.see(/Anyone may/)).not.toContain('second');
	ann.say('trade 2 give $1 get 1');
	await bo.see(/Ann offer/);
});

test('a refused command is no sign of life, and any other line is', async () => {
	const visit = roomFor(forTwo).guest();
	const ann = talker(visit, 'json', 'Ann');
	await ann.json();
	const touch = vi.spyOn(visit, 'touch');
	for (const line of ['roll', 'refuse', 'nonsense', 'say hello']) ann.say(line);
	await ann.json(/hello/);
	expect(touch).toHaveBeenCalledOnce();
});

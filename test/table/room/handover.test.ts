import {expect, test} from 'vitest';
import {attempt} from '../../../source/base/errors.ts';
import {restore} from '../../../source/table/room/furnishing.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines} from '../../../source/table/save/writer.ts';
import {act, gameOfThree, ownCode, roomFor, send} from '../../support/rooms.ts';

type Table = ReturnType<typeof gameOfThree>;

const idOf = (visit: Visit) => visit.view().you!.id;
const who = (visit: Visit) =>
	`${visit.view().you?.name} ${visit.view().you?.seats.length ? `in seat ${visit.view().you?.seats[0]}` : 'watches'}`;
const notices = (visit: Visit) =>
	visit
		.view()
		.chat.flatMap(({notice, text}) => (notice ? text : []))
		.join(' ');

function letIn({guest, steward}: Table, name: string) {
	const visit = guest(name);
	steward.answerClaim(idOf(visit), true);
	return visit;
}

function hostedAgain({room}: Table) {
	const again = roomFor();
	restore(again.room, parseSave(Buffer.from(allLines(room.match!).join(''))).match);
	return again.room;
}

test.each<[string, (table: Table) => unknown]>([
	['is given to a watcher', ({steward, di}) => steward.giveSeat(idOf(di), 2)],
	['is lent', table => letIn(table, 'Bo')],
	['goes to a bot with its guest', ({steward, bo}) => steward.removeGuest(idOf(bo))],
])('no limit or muting passes with a seat that %s', (_, handOver) => {
	const table = gameOfThree({dice: [1, 2]});
	const {ann, bo, room} = table;
	act(ann, {kind: 'roll'}, {kind: 'pass'}, {kind: 'bid', amount: 1});
	expect([send(bo, {kind: 'mute', player: 2, mutesBots: true}), send(bo, {kind: 'bidUpTo', limit: 900})]).toEqual([
		undefined,
		undefined,
	]);
	bo.leave();
	handOver(table);
	expect([room.match!.bidLimits.size, room.match!.seats[1].mutesBots]).toEqual([0, undefined]);
});

test('whoever has lost a seat is told, even after a restart, and even if their name has been taken', () => {
	const table = gameOfThree();
	const {steward, guest, bo, di} = table;
	bo.leave();
	steward.giveSeat(idOf(di), 2);
	guest('Bo');
	const back = admit(hostedAgain(table), ownCode(bo));
	expect([who(back), notices(back)]).toEqual(['Bo 2 watches', 'The host has given your seat to Di. You can watch.']);
});

test('a guest is told of a seat that is taken away, given to a bot, or left without its token', () => {
	const {host, guest, steward} = roomFor();
	const [ann, bo, cy] = [host(), guest(), guest('Cy')];
	ann.join('Ann', '♠');
	bo.join('Bo', '♠');
	steward.removeSeat(1);
	expect(notices(cy)).toContain('taken your seat away');
	steward.start();
	send(ann, {kind: 'seat', player: 2, bot: 'easy'});
	expect(notices(bo)).toBe(
		'Ann has the token ♠, so yours is a letter. A bot has your seat now. The host can give it back.',
	);
});

test("the table's code and a name lead to someone's empty seat only through the host", () => {
	const {guest, steward, ann, bo} = gameOfThree();
	bo.leave();
	const [first, second] = [guest('bo'), guest('Bo')];
	expect([who(first), who(second), ann.view().people.at(-1)?.claims]).toEqual(['bo 2 watches', 'Bo 3 watches', 'Bo']);
	steward.answerClaim(idOf(first), false);
	steward.answerClaim(idOf(second), true);
	expect([who(first), who(second), second.view().viewpoint?.speaksFor(2)]).toEqual([
		'bo 2 watches',
		'Bo in seat 2',
		true,
	]);
	expect(notices(first)).toContain('has not let you in');
	expect(JSON.stringify(second.view())).not.toContain(ownCode(bo));
});

test('with no host to ask, they are told to get their link', () => {
	const {guest} = roomFor({hasHost: false, seats: [undefined, undefined]});
	const [, bo] = [guest('Ann'), guest('Bo')];
	bo.leave();
	expect(() => guest('Bo')).toThrow('nameIsAway');
	expect(() => guest('Di').askForSeat(2)).toThrow('seatIsKept');
});

test('a claim ends when the player is back, and none can be made to a seat that is being played', () => {
	const {room, steward, bo, di} = gameOfThree();
	expect(() => di.askForSeat(2)).toThrow('seatNotEmpty');
	bo.leave();
	di.askForSeat(2);
	admit(room, ownCode(bo));
	expect(notices(di)).toContain('no longer empty');
	expect(() => steward.answerClaim(idOf(di), true)).toThrow('notClaiming');
});

test("the seat's own code wins it back, however often it has been lent, and after a restart", () => {
	const table = gameOfThree();
	table.bo.leave();
	const first = letIn(table, 'Bo');
	first.leave();
	const second = letIn(table, 'Bo');
	// A page that wakes up by itself asks this first, and leaves the seat with the screen that is in use.
	expect(table.room.isPresent(ownCode(table.bo))).toBe(true);

	const room = hostedAgain(table);
	const borrower = admit(room, ownCode(second));
	const owner = admit(room, ownCode(table.bo));
	expect([owner, borrower, admit(room, ownCode(first))].map(visit => visit.view().you?.seats)).toEqual([[2], [], []]);
	expect([owner.view().you?.name, notices(borrower)]).toEqual(['Bo', expect.stringContaining('taken the seat back')]);
});

test('removing someone who was let in gives the seat back to its owner, and not to a bot', () => {
	const table = gameOfThree();
	table.bo.leave();
	table.steward.removeGuest(idOf(letIn(table, 'Bo')));
	expect([table.room.match!.seats[1].bot, who(admit(table.room, ownCode(table.bo)))]).toEqual([
		undefined,
		'Bo in seat 2',
	]);
});

test.each<[string, (table: Table) => unknown]>([
	['a claim under a long name', ({bo, guest}) => (bo.leave(), attempt(() => guest(`Bo${'\u200D'.repeat(150)}`)))],
	['a long name that is used again', ({guest}) => [1, 2].map(() => guest(`Z${'\u200D'.repeat(127)}`).leave())],
	[
		'removing a guest whose seat a program has',
		({ann, bo, steward}) => (send(ann, {kind: 'seat', player: 2, program: 'mine'}), steward.removeGuest(idOf(bo))),
	],
])('the save is still sound after %s', (_, happen) => {
	const table = gameOfThree();
	happen(table);
	expect(hostedAgain(table).members).toHaveLength(table.room.members.length);
});

test('the host takes a seat outright, and its player is told', () => {
	const {room, host, guest, steward} = roomFor({seats: [undefined, undefined]});
	const [ann, bo] = [host(), guest('Bo')];
	guest('Cy');
	bo.leave();
	expect(() => ann.join('Bo')).toThrow('nameIsAway');
	ann.join('Ann');
	steward.start();
	ann.askForSeat(1);
	expect([who(ann), notices(admit(room, ownCode(bo)))]).toEqual([
		'Ann in seat 1',
		expect.stringContaining('taken your seat'),
	]);
});

test('a request lapses when its asker loses the seat', () => {
	const {steward, ann, bo, di} = gameOfThree();
	send(bo, {kind: 'stop'});
	bo.leave();
	steward.giveSeat(idOf(di), 2);
	expect(ann.view().proposal).toBeUndefined();
});

test("a removal back in the waiting room reaches the last game's save", () => {
	const {room, steward, bo} = gameOfThree();
	const match = room.match!;
	steward.reopen();
	steward.removeGuest(idOf(bo));
	expect([match.hosting?.code, match.hosting?.guests.map(({name}) => name)]).toEqual([room.code, ['Cy', 'Di']]);
});

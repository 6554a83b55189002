import {describe, expect, test, vi} from 'vitest';
import {legalActions} from '../../../source/game/engine/index.ts';
import type {Command} from '../../../source/table/match/commands.ts';
import {ROOM_LIMITS} from '../../../source/table/room/limits.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {istanbul} from '../../support/games.ts';
import {act, gameOfThree, ownCode, roomFor, send, TABLE_CODE} from '../../support/rooms.ts';

const namesAt = (visit: Visit) => visit.view().seats.map(seat => seat?.name);

describe('before the game', () => {
	test('guests add seats while the board has room, and the rest watch', () => {
		const {host, guest} = roomFor({board: istanbul});
		const visits = [host('Ann'), guest('Bo'), guest('Cy')];
		expect(visits.map(visit => visit.view().you?.seats)).toEqual([[1], [2], []]);
	});

	test('with no host, it starts when the kept seats are full', () => {
		const {guest} = roomFor({hasHost: false, seats: [undefined, {name: 'Bot 2', bot: 'hard'}, undefined]});
		const ann = guest('Ann');
		expect(ann.view().viewpoint).toBeUndefined();
		guest('Bo');
		expect(ann.view().viewpoint?.seats.map(({name}) => name)).toEqual(['Ann', 'Bot 2', 'Bo']);
	});

	test('a host who is not among the players leaves the kept seats to the guests', () => {
		const {host, guest} = roomFor({seats: [undefined, undefined]});
		expect([host('Ann'), guest('Bo')].map(visit => visit.view().you?.seats)).toEqual([[], [1]]);
	});

	test('a name is cleaned, and must be new, and a token that is taken is left out', () => {
		const {guest, steward} = roomFor();
		const [first, second] = [guest(), guest()];
		first.join('\u001B[31mAnn\u0007', '♠');
		steward.addBot('7');
		for (const name of ['ann', 'Fox', '', '\u2800', 'x'.repeat(5000)])
			expect(() => second.join(name)).toThrow(/^(taken|empty|long)Name$/);
		second.join('Bo', '♠');
		expect(first.view().seats.map(seat => [seat?.name, seat?.token])).toEqual([
			['Ann', '♠'],
			['Fox', undefined],
			['Bo', undefined],
		]);
	});

	test.each(['Ann\u200D', 'A\u200Cnn', 'Ann\uFE0F', 'Ann\u3164', 'Ann\u2800', 'Ａｎｎ', '\u0410nn', '𝖠𝗇𝗇'])(
		'%j looks like Ann, and is taken',
		name => {
			const {guest} = roomFor();
			guest('Ann');
			expect(() => guest(name)).toThrow('takenName');
			expect(['Änn', 'Анна', 'An n'].map(other => guest(other).view().you?.name)).toEqual(['Änn', 'Анна', 'An n']);
		},
	);

	test('quitting frees the seat and the name, and dropping out does not', () => {
		const {room, guest} = roomFor({hasHost: false, seats: [undefined, undefined, undefined]});
		guest('Ann').quit();
		guest('Bo').leave();
		const anna = guest('Anna');
		expect([namesAt(anna), room.match]).toEqual([['Bo', 'Anna', undefined], undefined]);
		guest('Ann').quit();
		expect(anna.view().people.map(({name, seats}) => [name, seats])).toContainEqual(['Ann', [3]]);
	});

	test('a bot never takes the name of a watcher, who may yet be seated', () => {
		const {host, guest, steward} = roomFor();
		const [ann, fox] = [host('Ann'), guest('Fox')];
		steward.removeSeat(2);
		steward.addBot('7');
		steward.giveSeat(fox.view().you!.id, 3);
		expect(namesAt(ann)).toEqual(['Ann', 'Fox 2', 'Fox']);
	});

	test('it will not start with too few, and drops seats that are still kept', () => {
		const {host, guest, steward} = roomFor({seats: [{name: 'Ann'}, undefined, undefined]});
		expect(() => steward.start()).toThrow('playerCount');
		guest('Bo');
		steward.start();
		expect(namesAt(host())).toEqual(['Ann', 'Bo']);
	});
});

describe('who gets in', () => {
	test('a visitor sees nothing of the game until they have a name, and nobody sees a code but their own', () => {
		const {guest, ann, bo, cy} = gameOfThree();
		expect(guest().view().viewpoint).toBeUndefined();
		for (const visit of [ann, cy]) expect(JSON.stringify(visit.view())).not.toContain(ownCode(bo));
	});

	test("a guest's own code leads back to their seat, and the newer connection wins", async () => {
		const {room, bo} = gameOfThree({dice: [4, 6]});
		const again = admit(room, ownCode(bo));
		expect([await bo.ended, again.view().you?.seats]).toEqual(['replaced', [2]]);
		expect([bo.view().viewpoint?.speaksFor(2), again.view().viewpoint?.speaksFor(2)]).toEqual([false, true]);
	});

	test('a removed guest loses their code, and a bot has their seat', async () => {
		const {room, steward, bo} = gameOfThree();
		const code = ownCode(bo);
		steward.removeGuest(bo.view().you!.id);
		expect([await bo.ended, room.knows(code), room.match?.seats[1].bot]).toEqual(['removed', false, '5']);
	});

	test('it takes sixteen screens, and one more only in place of their own', () => {
		const {room, guest, bo} = gameOfThree();
		while (room.visits.size < ROOM_LIMITS.screens) guest(`Guest ${room.visits.size}`);
		expect(() => admit(room, TABLE_CODE)).toThrow('roomFull');
		expect(admit(room, ownCode(bo)).view().you?.name).toBe('Bo');
	});

	test('screens that have given no name make way, from the oldest', async () => {
		const {room, guest} = gameOfThree();
		const idle: Visit[] = [];
		while (room.visits.size < ROOM_LIMITS.screens) idle.push(guest());
		expect([guest('Eve').view().you?.name, await idle[0].ended]).toEqual(['Eve', 'crowdedOut']);
		expect(() => idle[1].join('Flo')).not.toThrow();
	});

	test('removing a guest gives the table a new code, which none of their screens sees', async () => {
		const {room, steward, guest, ann, bo, cy} = gameOfThree();
		const spare = guest();
		steward.removeGuest(bo.view().you!.id);
		const {code} = ann.view().invitation;
		expect([room.knows(TABLE_CODE), room.match?.hosting?.code, await spare.ended]).toEqual([
			false,
			code,
			'codeChanged',
		]);
		expect(ann.view().chat.at(-1)?.text).toContain(code);
		for (const visit of [bo, spare]) expect(JSON.stringify(visit.view())).not.toContain(code);
		expect([admit(room, ownCode(cy)).view().you?.name, admit(room, code).view().you]).toEqual(['Cy', undefined]);
	});

	test('watchers cannot take the screen of a player who has dropped out', () => {
		const {room, guest, bo} = gameOfThree();
		bo.leave();
		expect(() => Array.from({length: ROOM_LIMITS.screens}, (_, index) => guest(`Guest ${index}`))).toThrow('roomFull');
		expect([admit(room, ownCode(bo)).view().you?.name, room.visits.size]).toEqual(['Bo', ROOM_LIMITS.screens]);
	});

	test('watchers who come and go are soon forgotten', () => {
		const {room, guest, ann} = gameOfThree();
		for (let number = 0; number < 200; number++) guest(`Guest ${number}`).leave();
		expect([room.members.length, ann.view().chat.length]).toEqual([
			4 + ROOM_LIMITS.absentWatchers,
			ROOM_LIMITS.chatKept,
		]);
	});
});

describe('in the game', () => {
	test('each answers for their own seat, and only the host runs the table', () => {
		const {ann, bo, di} = gameOfThree();
		expect([bo, di].map(visit => act(visit, {kind: 'roll'}))).toEqual(['notYourSeat', 'notYourSeat']);
		const orders: Command[] = [
			{kind: 'seat', player: 3, bot: 'easy'},
			{kind: 'pace', settings: {speed: 'fast'}},
		];
		expect(orders.map(order => [send(bo, order), send(ann, order)])).toEqual(
			orders.map(() => ['notYourTable', undefined]),
		);
		expect([send(ann, {kind: 'playOut', isOn: true}), send(bo, {kind: 'mute', player: 1, mutesBots: true})]).toEqual([
			'notYourTable',
			'notYourSeat',
		]);
	});

	test('undo and advice are off, even for the host', async () => {
		const {ann} = gameOfThree();
		const viewpoint = ann.view().viewpoint!;
		const adviser = await viewpoint.loadAdviser();
		expect([send(ann, {kind: 'undo'}), adviser.chances(viewpoint.state), adviser.advice(viewpoint.steps[0])]).toEqual([
			'notYourTable',
			undefined,
			undefined,
		]);
	});

	test('neither can be turned on or off until the next game', () => {
		const {steward} = gameOfThree();
		for (const change of [{undo: true}, {advice: false}]) expect(() => steward.setOptions(change)).toThrow('hasBegun');
	});

	test('ending early needs every person left, and one refusal drops it', () => {
		const {room, ann, bo, cy, di} = gameOfThree();
		const stop = (visit: Visit) => send(visit, {kind: 'stop'});
		expect([ann, ann, bo, di].map(stop)).toEqual(['needsEveryone', 'needsEveryone', 'needsEveryone', 'notYourTable']);
		expect(di.view().proposal).toMatchObject({motion: 'stop', awaited: ['Cy']});
		cy.decline();
		expect([cy, bo, ann].map(stop)).toEqual(['needsEveryone', 'needsEveryone', undefined]);
		expect(room.match?.isOver).toBe(true);
	});

	test('an undo that is allowed needs everyone, and lapses when someone moves', () => {
		const {room, ann, bo, cy} = gameOfThree({options: {undo: true, advice: false, waitSeconds: 0}, dice: [1, 2]});
		const undo = (visit: Visit) => send(visit, {kind: 'undo'});
		act(ann, {kind: 'roll'});
		[ann, bo].forEach(undo);
		act(ann, {kind: 'buy'});
		expect([cy, ann, bo].map(undo)).toEqual(['needsEveryone', 'needsEveryone', undefined]);
		expect(room.match?.cursor).toBe(1);
	});

	test("a watcher can be given a bot's seat, but not that of someone who is there", () => {
		const {steward, ann, di} = gameOfThree();
		const {id} = di.view().you!;
		expect(() => steward.giveSeat(id, 2)).toThrow('seatIsPlayed');
		send(ann, {kind: 'seat', player: 2, bot: 'hard'});
		steward.giveSeat(id, 2);
		expect([di.view().viewpoint?.speaksFor(2), namesAt(di)]).toEqual([true, ['Ann', 'Di', 'Cy']]);
	});

	test('a rematch keeps the table, and waits only for those who are there', () => {
		const {room, ann, bo, cy} = gameOfThree();
		for (const visit of [ann, bo, cy]) send(visit, {kind: 'stop'});
		const old = bo.view().viewpoint!;
		cy.leave();
		bo.askForRematch();
		expect(bo.view().proposal?.awaited).toEqual(['Ann']);
		ann.askForRematch();
		expect([room.match?.isOver, namesAt(bo), old.speaksFor(2), bo.view().viewpoint?.speaksFor(2)]).toEqual([
			false,
			['Ann', 'Bo', 'Cy'],
			false,
			true,
		]);
	});

	test('chat stays text, and is slowed', () => {
		const {ann, bo} = gameOfThree();
		bo.say('hi\u001B]0;owned\u0007\r\nthere');
		expect(ann.view().chat.at(-1)).toMatchObject({name: 'Bo', text: 'hi]0;owned there'});
		expect(() => Array.from({length: 50}, () => bo.say('spam'))).toThrow('tooManyMessages');
		expect(() => ann.say('x'.repeat(201))).toThrow('longMessage');
	});

	test("no reason of a bot's has a figure that tells its limit", async () => {
		const bots = (['normal', 'hard', 'expert'] as const).map(bot => ({name: bot, bot}));
		const {room, steward, host} = roomFor({seats: [{name: 'Ann'}, ...bots]});
		steward.start();
		const ann = host();
		const viewpoint = ann.view().viewpoint!;
		const stop = viewpoint.subscribe(() => {});
		while (viewpoint.state.round < 8) {
			await vi.waitUntil(() => !viewpoint.pace.isDue, {interval: 1});
			act(ann, ['buy', 'auction'].includes(viewpoint.state.prompt.kind) ? {kind: 'pass'} : legalActions(viewpoint)[0]);
		}

		stop();
		const thoughts = room.match!.steps.flatMap(({thought}) => thought ?? []);
		expect(thoughts.map(({kind}) => kind)).toContain('tooDear');
		const told = thoughts.filter(({figure}) => figure !== undefined).map(({kind}) => kind);
		expect(told.filter(kind => !['cheaperAtAuction', 'raisesRent', 'completesSet'].includes(kind))).toEqual([]);
	});
});

import {describe, expect, test, vi} from 'vitest';
import {InputError} from '../../source/base/errors.ts';
import {restore} from '../../source/table/room/furnishing.ts';
import type {Visit} from '../../source/table/room/room-view.ts';
import {admit} from '../../source/table/room/visit.ts';
import {seenIn, type Intent} from '../../source/view/pages/page.ts';
import {RoomPresenter, type VisitorView} from '../../source/view/room/presenter.ts';
import type {Arrival} from '../../source/view/room/visitor.ts';
import {classic, matchOn} from '../support/games.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {ownCode, roomFor} from '../support/rooms.ts';

const overWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Someone who has only JSON to go by. `heard` is every view that they were sent. */
function visitor(visit: Visit, more: Partial<Arrival> = {route: 'browser'}) {
	const leave = vi.fn<() => void>();
	const presenter = new RoomPresenter({visit, leave, ...more});
	const heard: string[] = [];
	presenter.subscribe(() => heard.push(JSON.stringify(presenter.view())));
	const view = (): VisitorView => {
		const sent = overWire(presenter.view());
		expect(sent).toEqual(presenter.view());
		return sent;
	};

	const page = () => view().pages.at(-1)!;
	const take = (intent: Intent, seen = seenIn(view())) => void presenter.take(overWire(intent), overWire(seen));
	const find = (label: string) => {
		const {choices = [], shortcuts = []} = page();
		const all = [...choices, ...shortcuts];
		expect(all.map(choice => choice.label)).toContain(label);
		return all.find(choice => choice.label === label)!;
	};

	return {
		visit,
		presenter,
		leave,
		heard,
		view,
		page,
		take,
		find,
		words: () => JSON.stringify(page().question),
		set: (id: string, value: string | number) => take({kind: 'set', id, value}),
		choose(...labels: string[]) {
			for (const label of labels) take({kind: 'choose', id: find(label).id});
		},
	};
}

async function hosting(name: string | undefined, notes: string[] = []) {
	const table = roomFor();
	const [visit, lobby] = [table.host(name), await loopbackLobby()];
	const room = {visit, steward: table.steward, save: () => undefined, notes, close: async () => {}};
	return {...table, lobby, open: () => visitor(visit, {host: {lobby, room}})};
}

/** Ann hosts a game with Bo and a bot. */
async function playing() {
	const table = await hosting('Ann');
	const [ann, bo] = [table.open(), visitor(table.guest('Bo'))];
	ann.choose('Add a bot', 'Start the game');
	return {...table, ann, bo};
}

describe('joining', () => {
	test('a name that will not do is refused until it is changed, and a good one leads to the waiting room', () => {
		const {host, guest} = roomFor();
		host('Ann');
		const bo = visitor(guest());
		bo.set('name', 'ann');
		bo.choose('Join the game');
		expect(bo.page().question?.warning).toContain('is taken');
		bo.set('name', 'Bo');
		expect(bo.page().question?.warning).toBeUndefined();
		bo.choose('♥', 'Join the game');
		expect(bo.page().question?.title).toBe('Waiting room');
		expect(bo.view().around).toMatchObject({
			tokens: ['A', '♥'],
			people: [
				{label: 'Ann', detail: 'host'},
				{label: 'Bo', detail: 'you'},
			],
		});
	});

	test('a token that someone else takes first is given up', () => {
		const {guest} = roomFor();
		const bo = visitor(guest());
		bo.set('name', 'Bo');
		bo.choose('♠');
		expect(bo.page().panel).toMatchObject({seat: {token: '♠'}});
		guest().join('Ann', '♠');
		expect(bo.page().panel).toMatchObject({seat: {token: 'B'}});
	});

	test('a newcomer is told when they will only watch, and why', () => {
		const {guest, steward} = roomFor({seats: [undefined, {name: 'Fox', bot: 'easy'}]});
		const bo = visitor(guest());
		expect(bo.words()).toContain('You will play.');
		guest('Ann');
		expect(bo.words()).toContain('The table is full');
		steward.start();
		expect(bo.words()).toContain('The game has begun');
		bo.set('name', 'Bo');
		bo.choose('Watch the game');
		expect(bo.page().panel).toEqual({kind: 'nested', pages: 'game'});
	});

	test('the host is offered the name and the token of their last game, and then sees how the room opened', async () => {
		const {lobby, open} = await hosting(undefined, ['The usual port was taken.']);
		lobby.remember({
			seats: [
				{name: 'Rusty', bot: 'easy'},
				{name: 'Ann', token: '♦'},
			],
		});
		const ann = open();
		ann.choose('Join the game', 'QR code');
		ann.take({kind: 'back'});
		expect(ann.view().around).toMatchObject({tokens: ['♦'], people: [{label: 'Ann', detail: 'you, host'}]});
		expect(ann.page().question?.warning).toBe('The usual port was taken.');
	});
});

describe('the waiting room', () => {
	test('the host sets the table, a guest sees it, and the game starts', async () => {
		const {room, guest, open} = await hosting('Ann');
		const ann = open();
		ann.choose('Start the game');
		expect([ann.find('Start the game').whyNot, room.match]).toEqual(['Wait for a friend, or add a bot.', undefined]);
		const bo = visitor(guest('Bo'));
		ann.choose('Add a bot', 'Table options', 'Undo');
		ann.set('wait', 1);
		ann.choose('Back');
		ann.set(ann.find('Walrus').id, 1);
		expect(bo.words()).toContain('The host allows undo.');
		expect(bo.view().around.people.at(-1)).toMatchObject({label: 'Robot', detail: 'rung 6'});
		ann.choose('Start the game');
		expect([room.match?.seats.length, room.options.waitSeconds]).toEqual([3, 30]);
		expect(bo.page().panel).toEqual({kind: 'nested', pages: 'game'});
	});

	test('an answer to a page that has gone does nothing, and the view is the same object until something changes', async () => {
		const {room, open} = await hosting('Ann');
		const ann = open();
		const [before, seen] = [ann.presenter.view(), seenIn(ann.view())];
		expect(ann.presenter.view()).toBe(before);
		ann.choose('Table options');
		ann.take({kind: 'choose', id: 'undo'}, seen);
		expect(room.options.undo).toBe(false);
	});

	test('closing asks first if a guest is there, and staying leads back to the top of the menu', async () => {
		const {guest, open} = await hosting('Ann');
		const ann = open();
		guest('Bo');
		ann.take({kind: 'point', id: 'rules'});
		ann.choose('close');
		expect(ann.words()).toContain('Bo will be sent away.');
		ann.choose('Stay');
		expect([ann.page().cursor, ann.leave.mock.calls]).toEqual(['start', []]);
	});

	test('a half-written line outlasts its page and the start of the game', async () => {
		const {guest, steward} = await hosting('Ann');
		const bo = visitor(guest('Bo'));
		bo.choose('chat');
		bo.set('chat', 'one mo');
		steward.start();
		expect(bo.view().pages[0].question?.title).toBe('The game is on');
		bo.take({kind: 'back'});
		bo.choose('chat');
		expect(bo.view().pages.map(({panel}) => panel)).toEqual([
			{kind: 'nested', pages: 'game'},
			{kind: 'chat', draft: 'one mo'},
		]);
		bo.choose('say it');
		expect(bo.view().around.latestChat?.lines.at(-1)).toMatchObject({name: 'Bo', player: 2, text: 'one mo'});
	});
});

describe('the table', () => {
	test("the host gives a watcher a bot's seat, removes a guest and changes the wait", async () => {
		const {room, ann, bo, guest} = await playing();
		const cy = guest('Cy');
		ann.choose('Table', 'A bot stands in', 'Cy', "Give Walrus's seat", 'Bo', 'Remove Bo');
		expect([room.options.waitSeconds, cy.view().you?.seats]).toEqual([30, [3]]);
		expect([await bo.visit.ended, room.match!.seats[1].bot]).toEqual(['removed', '5']);
		expect(ann.page()).toMatchObject({question: {title: 'Table'}, cursor: 'invitation'});
	});

	test('the host lets in someone who is back without their link, and both are told once when that link returns', async () => {
		const {room, ann, bo, guest} = await playing();
		bo.visit.leave();
		const laptop = visitor(guest('Bo'));
		expect(ann.view().around.latestChat?.awaited).toContain('Bo 2 asks to come in');
		ann.choose('Table', 'Bo 2');
		expect(ann.words()).toContain('They say that they are Bo');
		ann.choose('Let them in as Bo');
		expect(laptop.visit.view().you?.seats).toEqual([2]);
		expect(visitor(admit(room, ownCode(bo.visit))).words()).toContain('Someone was let in as you');
		expect(laptop.words()).toContain("Bo's own link has taken the seat back");
		laptop.choose('To the game');
		expect(laptop.view().pages).toHaveLength(1);
	});

	test("a dialog's refusal stays while the cursor moves, and goes with the next choice", async () => {
		const {bo} = await playing();
		vi.spyOn(bo.visit, 'mute').mockImplementationOnce(() => {
			throw new InputError('Not now.');
		});
		bo.choose('Table', 'Ann', 'Mute Ann');
		bo.take({kind: 'point', id: 'mute'});
		expect(bo.page()).toMatchObject({cursor: 'mute', question: {warning: 'Not now.'}});
		bo.choose('Mute Ann');
		expect(bo.words()).not.toContain('Not now.');
	});

	test('a newcomer to a save is shown the free seats, and has none until they choose', () => {
		const {room, guest} = roomFor({hasHost: false});
		restore(room, matchOn(classic, {players: 3}));
		const eve = visitor(guest('Eve'));
		expect([eve.find('Ann').detail, eve.visit.view().you?.seats]).toEqual(['$1,500, 0 deeds', []]);
		eve.choose('Just watch', 'Table', 'Take a seat…', room.match!.seats[2].name);
		expect([eve.visit.view().you?.seats, eve.view().pages.length]).toEqual([[3], 1]);
	});

	test("each guest is shown their own code, and nobody's view ever holds another's", async () => {
		const {guest, open} = await hosting('Ann');
		const [ann, bo, cy] = [open(), visitor(guest('Bo')), visitor(guest('Cy'), {route: 'ssh'})];
		const stranger = visitor(guest());
		// He has seen his way back here, so no dialog repeats it.
		cy.view();
		ann.choose('Bo', 'Back', 'Start the game', 'Table', 'Cy', 'Back', 'The invitation…');
		bo.choose('Table', 'Cy', 'Back', 'Your own link…');
		expect(bo.page().panel).toMatchObject({url: bo.visit.view().rejoin!.url});
		expect(cy.view().pages).toHaveLength(1);
		cy.choose('Leave', 'Leave, and keep my seat');
		expect(cy.leave).toHaveBeenCalledOnce();
		const codesHeard = [ann, bo, cy, stranger].map(({heard}) =>
			[bo, cy].map(({visit}) => heard.join().includes(ownCode(visit))),
		);
		expect(codesHeard).toEqual([
			[false, false],
			[true, false],
			[false, true],
			[false, false],
		]);
	});
});

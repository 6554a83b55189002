import {describe, expect, test, vi} from 'vitest';
import {ROOM_LIMITS} from '../../source/table/room/limits.ts';
import {istanbul, run} from '../support/games.ts';
import {roomFor} from '../support/rooms.ts';
import {buttonIn, gameInBrowsers, SessionGuest, sightOf} from '../support/sessions.ts';

test('a guest gives a name, waits with the others, and is brought into the game', () => {
	const {guest, host, steward} = roomFor();
	host('Ann');
	const bo = new SessionGuest(guest());
	expect(bo.picture).toMatchObject({heard: 0, tabs: [], dialog: {panel: {kind: 'name'}}});
	expect(bo.open('menu').send({kind: 'say', text: 'Hello'}).picture.chat).toBeUndefined();
	expect(bo.set('name', 'Ann').choose('Join').dialog.question?.warning).toContain('Ann');
	expect(bo.set('name', 'Bo').choose('Join').picture.people).toMatchObject([{label: 'Ann'}, {label: 'Bo'}]);
	steward.start();
	expect(bo.picture).toMatchObject({
		heard: 6,
		game: {you: 2, asked: 1},
		dialog: {question: {title: 'Waiting for Ann'}},
	});
});

describe('a tab', () => {
	test('opens its page in and out of turn, in the place of any other', () => {
		const {ann, bo} = gameInBrowsers();
		for (const guest of [ann, bo]) {
			expect(guest.picture.tabs.map(({label}) => label)).toEqual(['Board', 'Deeds', 'Build', 'Trade', 'Menu']);
			expect(guest.open('deeds').picture).toMatchObject({tab: 'deeds', dialog: {panel: {kind: 'deeds'}}});
			expect(guest.open('estate').dialog.panel?.kind).toBe('estate');
			expect(guest.open('trade').dialog.question?.title).toBe('Trade with whom?');
			expect(guest.open('menu').dialog.isMenu).toBe(true);
			expect(guest.choose('Table').dialog.question?.title).toBe('Table');
			expect(guest.open('board').picture).toMatchObject({tab: 'board', dialog: {isPrompt: true}});
			expect(guest.open('deeds').back().picture.tab).toBe('board');
		}
	});

	test('is there only if the rules and the seat have a use for it', () => {
		const ids = (guest: SessionGuest) => guest.picture.tabs.map(({id}) => id);
		const {guest, match} = gameInBrowsers();
		const watcher = new SessionGuest(guest('Di'));
		expect(ids(watcher)).toEqual(['board', 'deeds', 'menu']);
		expect([watcher.open('trade').dialog.isPrompt, match.cursor]).toEqual([true, 0]);
		expect(ids(gameInBrowsers({board: istanbul}, {}).ann)).toEqual(['board', 'deeds', 'menu']);
	});

	test('says why it cannot be opened, until the next request', () => {
		const {ann, cy} = gameInBrowsers({dice: [2, 4]});
		expect(cy.open('estate').picture.game?.notice?.text).toBe('You own nothing yet.');
		expect(cy.send({kind: 'touch'}).picture.game?.notice).toBeUndefined();
		ann.choose('Roll', 'Pass');
		expect(ann.open('trade').picture.game?.notice?.text).toMatch(/^That has to wait until .*auction/);
	});

	test('that is open when the turn comes marks the call until it has been seen', () => {
		const {match, bo} = gameInBrowsers({dice: [4, 6]});
		bo.open('deeds');
		run(match, 'roll,pass');
		expect(bo.picture).toMatchObject({call: 'Your turn', isCallUnseen: true, tab: 'deeds'});
		expect(bo.open('board').open('deeds').picture.isCallUnseen).toBeUndefined();
	});
});

test("the terminal's keys open pages, a digit begins a bid, and no letter rolls the dice", () => {
	const {match, ann} = gameInBrowsers({dice: [2, 4]});
	expect(ann.press('l').dialog.panel?.kind).toBe('log');
	expect(ann.press('l').dialog.isPrompt).toBe(true);
	for (const key of [...'abcdefghijklmnopqrstuvwxyz 1'.split(''), 'constructor', '']) ann.press(key).open('board');
	expect(match.cursor).toBe(0);
	ann.choose('Roll', 'Pass');
	expect(ann.press('7').dialog.panel).toMatchObject({kind: 'amount', amount: {text: '7'}});
});

describe('a late answer', () => {
	test('does not answer the next prompt, even one of the same kind', () => {
		const {match, ann} = gameInBrowsers({dice: [5, 5, 5, 5]});
		const seen = sightOf(ann.picture);
		for (let tap = 0; tap < 2; tap++) ann.take({kind: 'choose', id: 'roll'}, seen);
		expect([match.state.position[1], ann.labels[0]]).toEqual([10, 'Roll the dice']);
	});

	test('to another page or screen does nothing', () => {
		const {match, ann} = gameInBrowsers();
		const [prompt, menu] = [sightOf(ann.picture), sightOf(ann.open('menu').picture)];
		expect(ann.take({kind: 'back'}, prompt).dialog.isMenu).toBe(true);
		ann.open('board').press('w', menu);
		ann.take({kind: 'choose', id: 'roll'}, {...prompt, screen: prompt.screen - 1});
		expect([match.cursor, ann.dialog.isPrompt]).toEqual([0, true]);
	});

	test("nor does an answer to someone else's prompt", () => {
		const {match, bo} = gameInBrowsers();
		bo.take({kind: 'choose', id: 'roll'});
		expect(match.cursor).toBe(0);
	});
});

test('chat reaches everyone, and a line that is refused says why until one is taken', () => {
	const {ann, bo} = gameInBrowsers();
	const say = (guest: SessionGuest, text: string) => guest.send({kind: 'say', text}).picture.chatProblem;
	const lastOf = (guest: SessionGuest) => Object.values(guest.picture.chat!).at(-1);
	expect(say(ann, 'a'.repeat(ROOM_LIMITS.chatLetters + 1))).toContain(`${ROOM_LIMITS.chatLetters}`);
	expect(say(ann, 'Hello')).toBeUndefined();
	const line = {name: 'Ann', text: 'Hello', player: 1};
	expect([ann, bo].map(lastOf)).toEqual([{...line, isOwn: true}, line]);
	const problems = Array.from({length: 2 * ROOM_LIMITS.chat.burst}, (_, at) => say(bo, `Line ${at}`));
	expect([problems[0], problems.at(-1)]).toEqual([undefined, expect.any(String)]);
	expect(lastOf(ann)?.text).toBe(`Line ${ROOM_LIMITS.chat.burst - 1}`);
});

test('a change of cash is the same for everyone, and is no news to a page that arrives later', () => {
	const {ann, bo, visits} = gameInBrowsers({dice: [3, 3, 1, 1]});
	const changes = (...guests: SessionGuest[]) => guests.map(({picture}) => picture.game?.players[1].change);
	expect(changes(ann, bo)).toEqual([undefined, undefined]);
	expect(changes(ann.choose('Roll', 'Buy'), bo)).toEqual(['-$100', '-$100']);
	expect(changes(ann.choose('Roll', 'Buy'), bo, new SessionGuest(visits[2]))).toEqual(['-$100', '-$100', undefined]);
});

test('an open trade drops a refusal that no longer holds, and a deed that has gone cannot be ticked', () => {
	const {ann, bo, cy} = gameInBrowsers();
	ann.open('trade').choose('Bo', 'Reading', 'Make the offer');
	cy.open('trade').choose('Ann', 'Baltic', 'Make the offer');
	const notes = () => JSON.stringify(cy.dialog.panel);
	expect(notes()).toContain('has to wait');
	bo.choose('Accept');
	expect(notes()).not.toContain('has to wait');
	expect(buttonIn(cy.choose('Reading').picture, 'Reading')).toMatchObject({detail: 'gone', isTicked: false});
});

test('the estate says what building takes, until there is a whole set', () => {
	const {ann, bo} = gameInBrowsers({}, {owner: {1: 1, 5: 1, 37: 2, 39: 2}});
	expect(ann.open('estate').dialog.panel).toMatchObject({remark: {text: 'Building takes a whole set.'}});
	expect(bo.open('estate').dialog.panel).toMatchObject({remark: {text: expect.stringContaining('The bank has')}});
});

describe('after the game', () => {
	function finishedGame() {
		const table = gameInBrowsers({dice: [2, 4]});
		const {ann, bo, cy} = table;
		ann.choose('Roll', 'Buy').press('e').choose('End the game');
		expect(bo.picture.call).toMatch(/^Ann asks to/);
		for (const guest of [bo, cy]) guest.take({kind: 'choose', id: guest.dialog.buttons[1].id});
		expect(ann.picture.game?.standings).toHaveLength(3);
		return table;
	}

	async function openReview(guest: SessionGuest) {
		guest.choose('Review');
		await vi.waitFor(() => expect(guest.dialog.panel?.kind).toBe('chart'));
	}

	test('the replay steps through it, for one guest alone', () => {
		const {ann, bo} = finishedGame();
		const spaceOf = (guest: SessionGuest) => guest.picture.game?.players[1].space;
		ann.choose('Watch the replay').press('home');
		expect([ann, bo].map(spaceOf)).toEqual([0, 6]);
		expect(spaceOf(ann.press('end'))).toBe(6);
		expect(ann.back().labels).toContain('Rematch');
	});

	test('the recap leads to the review, which a tab closes', async () => {
		const {ann} = finishedGame();
		expect(ann.choose('Recap').dialog.panel?.kind).toBe('recap');
		await openReview(ann);
		expect(ann.set('topic', 1).dialog.panel).toMatchObject({topic: 1});
		expect(ann.open('board').labels).toContain('Rematch');
	});

	test('a rematch calls those who are looking back, leaves them to read on, and begins afresh', async () => {
		const {room, match, ann, bo, cy} = finishedGame();
		await openReview(bo);
		cy.choose('Watch the replay');
		const seen = sightOf(ann.choose('Rematch').picture);
		for (const guest of [bo, cy]) {
			expect(guest.picture).toMatchObject({
				call: expect.stringMatching(/^Ann asks to/),
				isCallUnseen: true,
				dialog: {isPrompt: false},
			});
			expect(guest.open('board').dialog.question?.title).toMatch(/^Ann asks to/);
			guest.take({kind: 'choose', id: guest.dialog.buttons[1].id});
		}

		expect(room.match).not.toBe(match);
		for (const guest of [ann, bo, cy]) guest.take({kind: 'choose', id: 'roll'}, {...seen, step: 1});
		expect([room.match?.cursor, bo.picture.game?.standings]).toEqual([0, undefined]);
	});
});

test('a token has no initial until a name is typed', () => {
	const guest = new SessionGuest(roomFor().guest());
	expect(guest.dialog.panel).toMatchObject({seat: {token: '?'}});
	expect(guest.set('name', 'Mia').dialog.panel).toMatchObject({seat: {token: 'M'}});
});

test('the risk of a purchase is put in words, and only where there is one', () => {
	const factsWith = (cash: number) =>
		gameInBrowsers({dice: [1, 2]}, {cash: {1: cash}}).ann.choose('Roll').dialog.question?.facts;
	expect(factsWith(70)?.slice(2)).toEqual([
		'Leaves $10',
		expect.stringMatching(/^\d+% risk that your next roll costs more$/),
	]);
	expect(factsWith(1500)?.slice(2)).toEqual(['Leaves $1,440']);
});

test('a board without sets has no colours, and an owned cell shows its rent', () => {
	const {guest, steward, room} = roomFor({board: istanbul});
	const [visit] = ['Ann', 'Bo'].map(name => guest(name));
	steward.start();
	room.match!.state.owner[1] = 2;
	const ann = new SessionGuest(visit);
	expect(ann.session.board.spaces.filter(({color}) => color)).toEqual([]);
	expect(ann.picture.game?.cells[1]).toMatchObject({owner: 2, caption: '$800'});
});

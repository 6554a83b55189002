import {once} from 'node:events';
import net from 'node:net';
import {expect, onTestFinished, test} from 'vitest';
import {invitations} from '../../../source/net/invitation.ts';
import {fileWith} from '../../support/files.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {openHostsScreen} from '../../support/room-screens.tsx';
import {roomFor, TABLE_CODE} from '../../support/rooms.ts';
import {KEYS, openApp, pasted, type TestScreen} from '../../support/screen.tsx';

const {down, end, enter, escape, home, left, right} = KEYS;

/** Each click is on the screen that the last one made. The key between keeps two in one place from being a double click. */
async function click(screen: TestScreen, ...texts: string[]): Promise<string> {
	for (const text of texts) await screen.press(screen.clickOn(text), '\u0007');
	return screen.text;
}

async function hosting(...parameters: Parameters<typeof roomFor>) {
	const table = roomFor(...parameters);
	const screen = await openHostsScreen(table, 'Ann');
	return {...table, screen, names: () => table.room.places.map(({seat}) => seat?.name)};
}

async function isListening(port: number): Promise<boolean> {
	const socket = net.connect(port, '127.0.0.1');
	return once(socket, 'connect')
		.then(
			() => true,
			() => false,
		)
		.finally(() => socket.destroy());
}

test('"Play with friends" opens a port, which closing the room or quitting closes', async () => {
	const screen = await openApp();
	const openRoom = async () => {
		await click(screen, 'Play with friends');
		const port = Number(/127\.0\.0\.1:(\d+)/.exec(await screen.press('Ann', enter))?.[1]);
		expect(await isListening(port)).toBe(true);
		return port;
	};

	const first = await openRoom();
	expect(await screen.press('q')).toContain('Choose a board, or play');
	expect(await isListening(first)).toBe(false);
	const second = await openRoom();
	await screen.resize(10, 5);
	await screen.press('q');
	await screen.closed;
	expect(await isListening(second)).toBe(false);
});

test('a room that cannot be opened is explained on the start screen', async () => {
	const other = net.createServer().listen(0, '127.0.0.1');
	onTestFinished(() => void other.close());
	await once(other, 'listening');
	const {port} = other.address() as net.AddressInfo;
	const screen = await openApp({lobby: await loopbackLobby({port: `${port}`})});
	expect(await click(screen, 'Play with friends')).toMatch(/could not be opened[^]*is in use/);
});

test('the seats fill as guests come and go, and the game starts once there are enough', async () => {
	const {screen, room, guest, steward} = await hosting();
	expect(await screen.press(enter)).toContain('Wait for a friend, or add a bot.');
	const bob = guest('Bob');
	await screen.see('2 players');
	bob.leave();
	await screen.see(/Bob +away/);
	expect(await screen.press(enter)).not.toContain('Waiting room');
	expect(room.match?.seats).toHaveLength(2);
	steward.reopen();
	await screen.see(/Waiting room[^]*Bob +away/);
});

test('bots are added, changed and removed, by keys or by clicks', async () => {
	const {screen, names} = await hosting();
	await click(screen, 'Add a bot', 'Add a bot');
	expect(await screen.press(end, left, left)).toMatch(/❯.*Goose +‹ rung 2 ›/);
	expect(await click(screen, 'Walrus', 'Fox')).toMatch(/Fox +‹ rung 7 ›/);
	await click(screen, 'Fox', 'Remove this seat');
	expect(names()).toEqual(['Ann', 'Goose']);
});

test('a guest is made to watch, seated again, and removed only deliberately', async () => {
	const {screen, guest, steward, names} = await hosting();
	const bob = guest('Bob');
	steward.addBot('7');
	await screen.see('Fox');
	expect(await click(screen, 'Bob', 'Watch instead')).toMatch(/Bob +watching/);
	await click(screen, 'Bob', "Give Fox's seat");
	expect(names()).toEqual(['Ann', 'Bob']);
	await click(screen, 'Bob', 'Remove from the room', 'Remove from the room');
	expect(names()).toEqual(['Ann', 'Bob']);
	await click(screen, 'Enter confirm');
	expect(await bob.ended).toBe('removed');
	expect(names()).toEqual(['Ann']);
});

test('a refusal is shown, and a watcher who leaves takes their page with them', async () => {
	const {screen, room, guest} = await hosting();
	const guests = 'BCDEFGHI'.split('').map(name => guest(name));
	await screen.see('8 players');
	expect(await screen.press(end, enter, down, enter)).toContain('takes no more than 8');
	guests.at(-1)?.leave();
	await screen.see('Waiting room');
	await screen.press(enter);
	expect(room.match).toBeUndefined();
});

test("Quick's deal follows the number of players, even under other house rules", async () => {
	const {screen, room, guest} = await hosting();
	expect(await click(screen, 'Rules', 'Quick')).toMatch(/Rules +Quick/);
	expect(room.board.rules.dealtDeeds).toBe(7);
	guest('Bob');
	guest('Cy');
	expect(await screen.see('3 players')).toMatch(/Rules +Quick/);
	expect(room.board.rules.dealtDeeds).toBe(3);
	await click(screen, 'Rules', 'House rules…', 'Parking pot', 'Use these rules', 'Add a bot', 'Start the game');
	expect(room.match?.board.rules).toMatchObject({dealtDeeds: 1, jackpot: true, ending: 'firstOut'});
});

test('undo and advice are options of the table, and not house rules', async () => {
	const {screen, room} = await hosting();
	await click(screen, 'Rules', 'House rules…');
	expect(await screen.press(end)).not.toMatch(/Undo|Advice/);
	await screen.press(escape, escape);
	await click(screen, 'Table options', 'Undo', 'A bot stands in');
	expect(await screen.press(right, right, left)).toContain('‹ 1 minute ›');
	expect(await click(screen, 'Back')).toMatch(/Table options +undo/);
	expect(room.options).toEqual({undo: true, advice: false, waitSeconds: 60});
});

test('the board is a built-in one or a file, and one with too few seats says so', async () => {
	const {screen, room, guest} = await hosting();
	await click(screen, 'Board', 'Open a file…');
	expect(await screen.press('nowhere.txt', enter)).toContain('Which file?');
	await screen.press('\u0015', pasted(fileWith('lanes.txt', 'Ash\nBirch\nCedar\nDamson\nElm\nFir\n')), enter);
	expect(await click(screen, 'The usual rules')).toContain('Waiting room');
	expect(room.board.spaces.map(({name}) => name)).toContain('Damson');
	await click(screen, 'Board', 'Classic');
	for (const name of 'BCDEFGH') guest(name);
	await click(screen, 'Board', 'Seattle');
	expect(await screen.press(home, enter)).toMatch(/Seattle takes .* not 8/);
});

test('closing asks first if guests are there, and then sends them away', async () => {
	const {screen, guest} = await hosting();
	const bob = guest('Bob');
	await screen.see('Bob');
	expect(await screen.press('q')).toContain('Bob will be sent away.');
	expect(await screen.press(enter)).toContain('Waiting room');
	await screen.press(escape, down, enter);
	expect(await bob.ended).toBe('closed');
	await screen.closed;
});

test('the mouse is handed back for copying, until a key that does nothing else', async () => {
	const {screen} = await hosting();
	const hearsMouse = () => screen.terminal.modes.mouseTrackingMode !== 'none';
	for (const input of ['c', screen.clickOn('http://')]) {
		expect(await screen.press(input)).toContain('to select');
		expect(hearsMouse()).toBe(false);
		expect(await screen.press('q')).toContain('Waiting room');
		expect(hearsMouse()).toBe(true);
	}
});

test("a long link's QR code has a page of its own, and the link is broken only before its code", async () => {
	const url = 'https://seasonal-deck-organisms-relationships.trycloudflare.com/';
	const {screen} = await hosting({invitationFor: invitations({port: 1904, listen: '127.0.0.1', url})});
	expect(screen.text).toContain(` ${url}#\n ${TABLE_CODE}\n`);
	expect(await click(screen, 'Press v for the QR code.')).toContain('█▀▀▀▀▀█');
	expect(await click(screen, 'Esc back')).toContain('Waiting room');
});

test('in ASCII the QR code asks for the window that it needs', async () => {
	const screen = await openHostsScreen(roomFor(), 'Ann', {glyphs: 'ascii'});
	expect(screen.text).toContain('needs a window of 66x34');
	expect(await screen.resize(80, 34)).toContain('Press v for the QR code.');
});

test('the rules in force are named, and the cursor never passes Quick off as chosen', async () => {
	const {screen} = await hosting();
	expect(screen.text).toMatch(/Rules +The full game/);
	expect(await click(screen, 'Rules')).toContain('The last one left');
	expect(screen.chosen).toContain('House rules');
	expect(await click(screen, 'Quick')).toMatch(/Rules +Quick/);
	await click(screen, 'Rules');
	expect(screen.chosen).toContain('Quick');
});

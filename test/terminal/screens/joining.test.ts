import {expect, test} from 'vitest';
import {restore} from '../../../source/table/room/furnishing.ts';
import {SEEDED_NOTICE} from '../../../source/view/sentences/room.ts';
import {classic, matchOn} from '../../support/games.ts';
import {openGuestsScreen, openHostsScreen} from '../../support/room-screens.tsx';
import {roomFor, TABLE_CODE} from '../../support/rooms.ts';
import {KEYS} from '../../support/screen.tsx';

const {down, enter, escape, left, tab} = KEYS;

test('letters and Enter join, and a name that will not do is refused in place', async () => {
	const {host, guest} = roomFor();
	host('Ann');
	const screen = await openGuestsScreen(guest());
	expect(screen.text).toMatch(/Your name[^]*You will play\./);
	expect(await screen.press(enter)).toContain('A name cannot be empty.');
	expect(await screen.press('ann', enter)).toContain('is taken');
	expect(await screen.press('e', enter)).toMatch(/Waiting room[^]*Ann +host[^]*anne +you/);
});

test('Tab, the arrows and a click pick among the tokens that are free', async () => {
	const {room, guest} = roomFor();
	guest().join('Ann', '♠');
	for (const [name, keys] of [
		['Bob', [tab]],
		['Cy', [down, down]],
		['Di', [left]],
	] as const) {
		const screen = await openGuestsScreen(guest());
		await screen.press(...keys, name, enter);
	}

	const screen = await openGuestsScreen(guest());
	await screen.press('Ed', screen.clickOn('♪'), screen.clickOn('Join the game'));
	expect(room.places.map(({seat}) => seat?.token)).toEqual(['♠', '♥', '♣', 'Ω', '♪']);
});

test("a resumed game's free seats are listed, and a click gives one's name", async () => {
	const {room, guest} = roomFor();
	const match = matchOn(classic, {players: 3});
	const [, second, third] = match.seats.map(({name}) => name);
	restore(room, match);
	const visit = guest();
	const screen = await openGuestsScreen(visit);
	expect(screen.text).toMatch(new RegExp(`${second} +free[^]*${third} +free`));
	expect(await screen.press(screen.clickOn(`  ${third}  `, 2))).toContain(`You will play ${third}'s seat.`);
	await screen.press(enter);
	expect(visit.view().you?.seats).toEqual([3]);
});

test('a guest sees the rules, the notice of a seed and the link, and a way back of their own', async () => {
	const {guest, steward} = roomFor({isSeeded: true});
	const narrow = await openGuestsScreen(guest('Ann'));
	const wide = await openGuestsScreen(guest('Bob'), {columns: 100});
	steward.setBoard({...classic, rules: {...classic.rules, jackpot: true}});
	steward.setOptions({undo: true});
	await wide.see(/Parking[^]*pot: on\.[^]*allows undo/);
	expect(wide.text).toContain(SEEDED_NOTICE.slice(0, 40));
	expect(wide.text).toContain(`http://127.0.0.1:1904/#${TABLE_CODE}`);
	expect(await narrow.see('Bob')).toContain('Your way back  ssh -p 1904 panda-cloud-tango-melon-acorn@127.0.0.1');
});

test('a line of chat reaches everyone, and one that is refused can be mended', async () => {
	const table = roomFor();
	const host = await openHostsScreen(table, 'Ann');
	const guest = await openGuestsScreen(table.guest('Bob'));
	await host.press('/', 'quick vote', enter);
	await guest.see('Ann: quick vote');
	expect(await guest.press(guest.clickOn('/ chat'), 'x'.repeat(201), enter)).toContain('room for 200 letters');
	await guest.press('\u0015', 'yes');
	await guest.press(guest.clickOn('Enter say'));
	await host.see('Bob: yes');
	expect(await guest.press('/', 'never mind', escape)).not.toMatch(/never mind|Leave the room/);
	expect(await guest.press('/', '!')).toContain('Say: never mind!');
	expect(await guest.press(enter, '/')).not.toContain('Say: never');
});

test('a game that starts during a line of chat does not get the rest of its letters', async () => {
	const {room, guest, steward} = roomFor();
	const ann = guest('Ann');
	const screen = await openGuestsScreen(ann);
	steward.addBot('easy');
	await screen.press('/', 'one mo');
	steward.start();
	await screen.see('The game is on');
	expect(await screen.press('ment', enter)).not.toContain('The game is on');
	expect(ann.view().chat.at(-1)?.text).toBe('one moment');
	expect(room.match?.cursor).toBe(0);
});

test('a guest is asked before leaving, and can do it by clicks alone', async () => {
	const screen = await openGuestsScreen(roomFor().guest('Ann'));
	expect(await screen.press(screen.clickOn('q leave'))).toContain('Your seat will be free');
	await screen.press(screen.clickOn('  Leave the room', 2));
	await screen.press(screen.clickOn('Enter confirm'));
	expect(screen.isOpen).toBe(false);
});

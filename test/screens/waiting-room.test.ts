import {expect, test} from 'vitest';
import {invitations} from '../../source/net/invitation.ts';
import {openGuestsScreen, openHostsScreen} from '../support/room-screens.tsx';
import {roomFor} from '../support/rooms.ts';
import {KEYS} from '../support/screen.tsx';
import {withStyles} from '../support/styles.ts';

const {down, enter, tab} = KEYS;
const LARGE = {columns: 120, rows: 36};
const TUNNEL = 'https://seasonal-deck-organisms-relationships.trycloudflare.com/';

/** The host's seat, two guests of whom one is away, a bot and some chat. Nothing listens at the address. */
function evening(setup: Parameters<typeof roomFor>[0] = {}, url?: string) {
	const invitationFor = invitations({port: 1904, listen: '192.168.100.200', url});
	const table = roomFor({invitationFor, ...setup});
	table.host('Ann');
	const bob = table.guest();
	bob.join('Bob', '♥');
	table.guest('Işıl').leave();
	table.steward.addBot('hard');
	bob.say('Shall we play Quick? I have to leave at ten.');
	return {...table, bob};
}

function crowd() {
	const table = evening({isSeeded: true});
	for (const name of ['Sixteen letters!', '東京の太郎さん', 'Gus', 'Hal', 'Ivy', 'Jo']) table.guest(name);
	return table;
}

const SCREENS = {
	'room-join': [() => openGuestsScreen(evening().guest()), 'Cy', tab],
	'room-host-alone': [() => openHostsScreen(roomFor(), 'Ann')],
	'room-host': [() => openHostsScreen(evening())],
	'room-host-large': [() => openHostsScreen(evening(), undefined, LARGE)],
	'room-host-crowded-16-colors': [() => openHostsScreen(crowd(), undefined, {colors: 16})],
	'room-host-tunnel': [() => openHostsScreen(evening({}, TUNNEL)), down, down, down, enter],
	'room-guest-ssh': [() => openGuestsScreen(evening().bob), '/', 'Hello'],
	'room-guest-crowded-no-color': [() => openGuestsScreen(crowd().bob, {colors: 0})],
} as const;

test.each(Object.entries(SCREENS))('%s looks as it is stored', async (name, [open, ...keys]) => {
	const screen = await open();
	await screen.press(...keys);
	await expect(withStyles(screen)).toMatchFileSnapshot(`stored/${name}.txt`);
});

import {expect, test} from 'vitest';
import {WHEEL} from '../../../scripts/lib/emulator.ts';
import {attempt} from '../../../source/base/errors.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {invitations} from '../../../source/net/invitation.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {example, fileWith} from '../../support/files.ts';
import {actAtRandom, expectSoundFrame, pick} from '../../support/random-input.ts';
import {openGuestsScreen, openHostsScreen} from '../../support/room-screens.tsx';
import {roomFor} from '../../support/rooms.ts';
import {KEYS, pasted} from '../../support/screen.tsx';

const {down, end, enter} = KEYS;
const KEYBOARD = [
	...Array(6).fill([enter, down]).flat(),
	end,
	...Object.values(KEYS),
	...Object.values(WHEEL),
	...'/cviq 15aş東😀'.match(/./gu)!,
	pasted('good luck\n\u001B[2J 12'),
	pasted('東京'.repeat(90)),
];
const NAMES = ['Işıl', '東京の太郎さん', 'Sixteen letters!', '🎲', 'Fox', 'bot', 'E', 'F', 'G', 'H', 'I'];
const TUNNEL = `https://${'a-long-name-'.repeat(8)}.example.com/`;

const firstSeed = Number(process.env.SEED ?? 1) * 100;
const evenings = [
	['a plain room', {}, {}],
	['kept seats', {seats: [{name: 'Ann'}, {name: 'Al'}, undefined, undefined], isSeeded: true}, {colors: 0}],
	['a tunnel', {invitationFor: invitations({port: 65_535, listen: '::1', url: TUNNEL})}, {colors: 8}],
	['ASCII', {}, {glyphs: 'ascii'}],
] satisfies Array<[string, Parameters<typeof roomFor>[0], Parameters<typeof openGuestsScreen>[1]]>;

test.each(evenings.map((evening, index) => [firstSeed + index, ...evening] as const))(
	'seed %i: random keys, clicks and resizes never crash or overflow the waiting rooms of %s',
	async (seed, _, setup, look) => {
		fileWith('boards/office.yaml', example('office.yaml'), process.env.MONOPOLY_HOME);
		const stream = new Stream(seed);
		const open = async () => {
			const table = roomFor(setup);
			const others: Visit[] = [];
			const host = await openHostsScreen(table, undefined, look);
			return {table, others, screens: [host, await openGuestsScreen(table.guest(), look)]};
		};

		let evening = await open();
		for (let turn = 0; turn < 300; turn++) {
			const {table, others, screens} = evening;
			const chance = stream.below(20);
			if (chance < 2) attempt(() => others.push(table.guest(pick(stream, NAMES))));
			else if (chance === 2) attempt(() => others.at(-1)?.say(pick(stream, NAMES).repeat(9)));
			else if (chance === 3) others.shift()?.leave();
			else await actAtRandom(screens[chance < 15 ? 0 : 1], stream, KEYBOARD);
			if (table.room.match) table.steward.reopen();
			for (const screen of screens) await expectSoundFrame(screen);
			expect(screens[1].text).not.toMatch(/Open a file|Start the game|office\.yaml/);
			const closed = screens.filter(({isOpen}) => !isOpen);
			// A screen that has crashed rejects here.
			await Promise.all(closed.map(screen => screen.closed));
			if (closed.length > 0) evening = await open();
		}
	},
);

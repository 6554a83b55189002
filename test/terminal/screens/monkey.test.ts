import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {WHEEL} from '../../../scripts/lib/emulator.ts';
import {BUILT_IN} from '../../../source/board/built-in.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {example, fileWith} from '../../support/files.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {actAtRandom, expectSoundFrame, pick} from '../../support/random-input.ts';
import {givenAway} from '../../support/reviews.ts';
import {KEYS, openApp, openReview, pasted} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape} = KEYS;
// Every key but q, with those that move a game on the most likely.
const KEYBOARD = [
	...Array(14).fill(enter),
	...Array(3).fill([up, down, down, left, right, escape]).flat(),
	...Object.values(KEYS),
	...Object.values(WHEEL),
	WHEEL.down.repeat(5),
	...'abcdehlmnorstu?+- 159ş東'.split(''),
	'😀',
	'\u001B[1;5P',
	'\u001B[6~',
	'\u0015',
	'\u001Bb',
	pasted('good luck\nq 12'),
];
const SEATS = ['Işıl', '東京の太郎さん', 'Sixteen letters!', '🎲', 'E', 'F', 'G', 'H'].map((name, index) => ({
	name,
	bot: index % 3 === 2 ? ('normal' as const) : undefined,
}));

const firstSeed = Number(process.env.SEED ?? 1);
const openings = [...BUILT_IN.keys(), 'classic', 'start', 'start', 'review'].map(
	(name, index) => [name, firstSeed * 100 + index] as const,
);

test.each(openings)(
	'random keys, clicks and resizes from %s, seed %i, never crash, overflow, stick or spoil a save',
	async (name, seed) => {
		const home = process.env.MONOPOLY_HOME!;
		fileWith('boards/office.yaml', example('office.yaml'), home);
		fileWith(
			'saves/old.jsonl',
			fs.readFileSync('test/fixtures/releases/7968c2a/home/saves/istanbul-in-debt.jsonl'),
			home,
		);
		const stream = new Stream(seed);
		const lobby = await loopbackLobby({
			seed: `${seed}`,
			rule: name === 'classic' ? ['dealtDeeds=3', `cash=${pick(stream, [300, 1500])}`] : [],
		});
		const board = BUILT_IN.has(name) ? (await lobby.openBoard(name)).board : undefined;
		const launch = () =>
			name === 'review'
				? openReview(givenAway(6), {lobby})
				: openApp({lobby, plan: {board, seats: board && SEATS.slice(0, board.rules.maxPlayers)}});
		let screen = await launch();

		for (let turn = 0; turn < 400; turn++) {
			await actAtRandom(screen, stream, KEYBOARD);
			if (!screen.isOpen) screen = await screen.closed.then(launch);
			await expectSoundFrame(screen);
		}

		// Wherever that ended, Escape and q still lead out, or Ctrl-Q where q is part of a name.
		for (let tries = 0; tries < 8 && screen.isOpen; tries++) await screen.press('q', escape, '\u0011');
		expect(screen.isOpen).toBe(false);
		await screen.closed;
		const saves = fs
			.readdirSync(path.join(home, 'saves'))
			.map(file => parseSave(fs.readFileSync(path.join(home, 'saves', file))).damage);
		expect(saves.filter(Boolean)).toEqual([]);
	},
);

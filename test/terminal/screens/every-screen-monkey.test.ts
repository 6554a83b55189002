import {expect, test} from 'vitest';
import {temporaryFolder} from '../../../scripts/lib/pty.ts';
import {loadBoard} from '../../../source/board/load.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {filesIn, homeFile, openEditor} from '../../support/editor.ts';
import {HOSTED, ROOM} from '../../support/every-hosted-screen.ts';
import {AT_ONE_KEYBOARD, type Route} from '../../support/every-screen.ts';
import {settleAtOnce, tap} from '../../support/hosted-screens.tsx';
import {expectSoundFrame, giveInput, pick, type InputKind} from '../../support/random-input.ts';
import {choose, KEYS, type TestScreen} from '../../support/screen.tsx';

const EVERY_SCREEN = {...AT_ONE_KEYBOARD, ...ROOM, ...HOSTED};
/** What each screen is given while it is on show. */
const RATION: readonly InputKind[] = [...Array(6).fill('key'), 'click', 'click', 'paste', 'resize', 'resize'];
/** How many inputs follow one that leads to another screen, before starting afresh. */
const STRAYING = 1;
const ASKS_TO_LEAVE = /(Leave|Close) the (room|table)\?|Leave without saving\?/;

async function arrive([sign, open, ...moves]: Route): Promise<TestScreen> {
	process.env.MONOPOLY_HOME = temporaryFolder();
	const screen = await open();
	for (const move of moves) {
		if (typeof move === 'string') await screen.press(move);
		else await ('tap' in move ? tap(screen, move.tap) : choose(screen, move.choose));
	}

	await screen.see(sign);
	return screen;
}

/** Escape and q lead out, or Ctrl-Q where q is part of a name. At a table, or with work unsaved, they lead to the question. */
async function expectWayOut(screen: TestScreen): Promise<void> {
	const isOut = () => !screen.isOpen || ASKS_TO_LEAVE.test(screen.text);
	const keys = [KEYS.escape, 'q', '\u0011'];
	for (let tries = 0; tries < 24 && !isOut(); tries++) await screen.press(keys[tries % keys.length]);
	expect(isOut(), screen.text).toBe(true);
	if (screen.isOpen) await screen.resize(10, 5).then(() => screen.press('q'));
	// A screen that has crashed rejects here.
	await screen.closed;
}

const firstSeed = Number(process.env.SEED ?? 1) * 1000;

test.each(Object.entries(EVERY_SCREEN).map(([name, route], index) => [name, firstSeed + index, route] as const))(
	'%s, seed %i, takes random keys, clicks, pastes and resizes, and never crashes, overflows or sticks',
	async (_, seed, route) => {
		const stream = new Stream(seed);
		settleAtOnce();
		const owed = [...RATION];
		const give = async (screen: TestScreen, kind: InputKind) => {
			await giveInput(screen, stream, kind);
			await expectSoundFrame(screen);
		};

		for (let visits = owed.length; visits > 0 && owed.length > 0; visits--) {
			const screen = await arrive(route);
			while (owed.length > 0 && screen.isOpen && route[0].test(screen.text))
				await give(screen, owed.splice(stream.below(owed.length), 1)[0]);
			for (let count = 0; count < STRAYING && screen.isOpen; count++) await give(screen, pick(stream, RATION));
			await expectWayOut(screen);
		}

		expect(owed).toEqual([]);
	},
);

// One change builds on another here, so short visits are not enough.
test.each([
	['classic', firstSeed],
	['fortune', firstSeed + 1],
])('a long run of random input in the editor of %s, seed %i, leaves only boards that load', async (name, seed) => {
	const stream = new Stream(seed);
	let screen = await openEditor(name);
	await screen.press('Quay', KEYS.enter);
	for (let turn = 0; turn < 120; turn++) {
		await giveInput(screen, stream, pick(stream, RATION));
		if (!screen.isOpen) screen = await screen.closed.then(() => openEditor(name));
		await expectSoundFrame(screen);
	}

	await expectWayOut(screen);
	const boards = await Promise.all(filesIn('boards').map(file => loadBoard(homeFile('boards', file))));
	expect(boards).not.toEqual([]);
});

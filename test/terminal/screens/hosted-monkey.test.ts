import {expect, test} from 'vitest';
import {clicked, WHEEL} from '../../../scripts/lib/emulator.ts';
import {legalActions} from '../../../source/game/engine/index.ts';
import {Stream} from '../../../source/game/random/streams.ts';
import {classic, seattle, withRules} from '../../support/games.ts';
import {hostedGame, settleAtOnce} from '../../support/hosted-screens.tsx';
import {expectSoundFrame} from '../../support/random-input.ts';
import {KEYS, pasted, WINDOW_SIZES, type TestScreen} from '../../support/screen.tsx';

const {up, down, left, right, enter, escape} = KEYS;
const KEYBOARD = [
	...Array(8).fill(enter),
	...Array(3).fill([up, down, down, left, right, escape, escape, 'm', 't']).flat(),
	...Object.values(KEYS),
	...Object.values(WHEEL),
	...'abcehloqrsuvwx/?%+- 159ş東'.split(''),
	'😀',
	pasted('good luck\nq 12'),
	pasted('東京 '.repeat(60)),
];
const firstSeed = Number(process.env.SEED ?? 1);
const BOARDS = [withRules(classic, {dealtDeeds: 6}), withRules(classic, {dealtDeeds: 6, cash: 150}), seattle];

test.each(BOARDS.map((board, index) => [board.name, firstSeed * 100 + index, board] as const))(
	'random keys, clicks, pastes and resizes on three screens at %s, seed %i, never crash, overflow or stick',
	async (_, seed, board) => {
		const stream = new Stream(seed);
		const pick = <Item>(items: readonly Item[]) => items[stream.below(items.length)];
		settleAtOnce();
		const options = {undo: true, advice: seed % 2 === 0, waitSeconds: 0};
		const {room, steward, ann, bo, guest, newcomersScreen} = await hostedGame({board, options});
		const screens = [ann, bo, await newcomersScreen(guest('東京の太郎さん'))];

		const click = ({terminal: {cols, rows}, lines}: TestScreen) => {
			const row = lines.findIndex(text => text.includes('❯'));
			return row === -1 || stream.below(2) === 0
				? clicked(stream.below(cols + 2), stream.below(rows + 2))
				: clicked(lines[row].indexOf('❯') + 2, Math.max(0, row + stream.below(9) - 3));
		};

		for (let turn = 0; turn < 160; turn++) {
			// The game moves on under whatever is open.
			if (!room.match) steward.start();
			else if (!room.match.isOver && stream.below(4) === 0) room.match.act(legalActions(room.match)[0]);
			const screen = pick(screens.filter(({isOpen}) => isOpen));
			if (!screen) break;
			if (stream.below(25) === 0) await screen.resize(...(pick(WINDOW_SIZES) as [number, number]));
			else await screen.press(stream.below(4) === 0 ? click(screen) : pick(KEYBOARD));
			await expectSoundFrame(screen);
		}

		if (!room.match) steward.start();
		for (const screen of screens) {
			for (let tries = 0; tries < 8 && screen.isOpen && !/the table\?/.test(screen.text); tries++)
				await screen.press(escape, 'q');
			expect(!screen.isOpen || screen.text.includes('the table?')).toBe(true);
			if (!screen.isOpen) await screen.closed;
		}
	},
);

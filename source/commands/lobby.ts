import path from 'node:path';
import {BUILT_IN} from '../board/built-in.ts';
import type {BoardEntry, Lobby} from '../match/lobby.ts';
import {Match} from '../match/match.ts';
import type {Fate} from '../random/luck.ts';
import {clean} from '../text/clean.ts';
import {attempt, Mistake} from '../text/mistake.ts';
import {findBoard, houseRules, ownBoardFiles} from './boards.ts';
import type {Flags} from './flags.ts';
import {readDice, readSeed} from './values.ts';

export async function createLobby(flags: Flags): Promise<Lobby> {
	const adjust = await houseRules(flags);
	let fate: Fate = {seed: readSeed(flags.seed), dice: flags.dice === undefined ? [] : readDice(flags.dice)};
	const builtIn = [...BUILT_IN].map(([id, original]): BoardEntry => {
		const board = attempt(() => adjust(original));
		return {id, label: original.name, offer: board instanceof Mistake ? undefined : {board}};
	});
	return {
		boards: () => [...builtIn, ...ownBoardFiles().map(file => ({id: file, label: clean(path.basename(file))}))],
		async openBoard(name) {
			const {board, notes, isNative} = await findBoard(name);
			return {board: adjust(board), notes, borrowsRules: !isNative};
		},
		async changeRule(board, key, value) {
			const {applyRules, readRule} = await import('../board/overrides.ts');
			return applyRules(board, [readRule(key, value)]);
		},
		begin(board, seats) {
			const match = Match.begin({board, seats, fate});
			// The next game is a different one, yet as repeatable as this.
			fate = {seed: (fate.seed % Number.MAX_SAFE_INTEGER) + 1, dice: []};
			return match;
		},
	};
}

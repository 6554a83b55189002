import {BUILT_IN} from '../board/built-in.ts';
import type {Lobby} from '../match/lobby.ts';
import {Match} from '../match/match.ts';
import type {Fate} from '../random/luck.ts';
import {findBoard, houseRules} from './boards.ts';
import type {Flags} from './flags.ts';
import {readDice, readSeed} from './values.ts';

export function createLobby(flags: Flags): Lobby {
	const adjust = houseRules(flags);
	let fate: Fate = {seed: readSeed(flags.seed), dice: flags.dice === undefined ? [] : readDice(flags.dice)};
	return {
		boards: async () => [...BUILT_IN].map(([id, board]) => ({id, board: adjust(board)})),
		openBoard: async name => adjust(await findBoard(name)),
		changeRule: async (board, key, value) =>
			(await import('../board/overrides.ts')).overrideRules(board, [[key, value]]),
		begin(board, seats) {
			const match = Match.begin({board, seats, fate});
			// The next game is a different one, yet as repeatable as this.
			fate = {seed: (fate.seed % Number.MAX_SAFE_INTEGER) + 1, dice: []};
			return match;
		},
	};
}

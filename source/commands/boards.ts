import {BUILT_IN} from '../board/built-in.ts';
import {LIMITS} from '../board/limits.ts';
import type {Board} from '../engine/index.ts';
import {quote} from '../text/clean.ts';
import {Mistake} from '../text/mistake.ts';
import {didYouMean} from '../text/suggest.ts';
import {list} from '../text/words.ts';
import type {Flags} from './flags.ts';
import {readNumber} from './values.ts';

export async function findBoard(name: string): Promise<Board> {
	const board = BUILT_IN.get(name.toLowerCase());
	if (board) return board;
	const names = [...BUILT_IN.keys()];
	throw new Mistake(`There is no board ${quote(name)}.${didYouMean(name, names)} The boards are ${list(names)}.`);
}

/** What the flags change in whichever board is played. */
export function houseRules(flags: Flags): (board: Board) => Board {
	const rounds = flags.rounds === undefined ? undefined : readNumber('rounds', flags.rounds, 1, LIMITS.rounds);
	return board => (rounds === undefined ? board : {...board, rules: {...board.rules, rounds}});
}

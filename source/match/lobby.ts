import type {Board, Rules} from '../engine/index.ts';
import type {Match} from './match.ts';
import type {Seat} from './seats.ts';

/** A board, and what its reader filled in or left out. */
export type Offer = {
	readonly board: Board;
	readonly notes?: readonly string[];
	/** Whether its format cannot state rules, so that the players may choose others. */
	readonly borrowsRules?: boolean;
};

/** As much of a game as has been chosen already. */
export type Plan = Partial<Offer> & {readonly seats?: readonly Seat[]};

/** A board to choose. A file is not read until it is wanted, so it has no offer yet. */
export type BoardEntry = {readonly id: string; readonly label: string; readonly offer?: Offer};

/** All that a front end needs from the world outside, so that it never touches a file. Bad input throws a `Mistake`. */
export type Lobby = {
	readonly boards: () => BoardEntry[];
	readonly openBoard: (nameOrPath: string) => Promise<Offer>;
	readonly changeRule: (board: Board, key: keyof Rules, value: string) => Promise<Board>;
	readonly begin: (board: Board, seats: readonly Seat[]) => Match;
};

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** A sheet borrows a built-in game's rules, but when the players are asked it need not keep to that game's table. */
export function withRoomForSix({board, borrowsRules}: Offer): Board {
	return borrowsRules ? {...board, rules: {...board.rules, maxPlayers: Math.max(6, board.rules.maxPlayers)}} : board;
}

import type {Board, Rules} from '../engine/index.ts';
import type {Match} from './match.ts';
import type {Seat} from './seats.ts';

/** As much of a game as has been chosen already. */
export type Plan = {readonly board?: Board; readonly seats?: readonly Seat[]};

export type BoardEntry = {readonly id: string; readonly board: Board};

/** All that a front end needs from the world outside, so that it never touches a file. Bad input throws a `Mistake`. */
export type Lobby = {
	readonly boards: () => Promise<BoardEntry[]>;
	readonly openBoard: (nameOrPath: string) => Promise<Board>;
	readonly changeRule: (board: Board, key: keyof Rules, value: string) => Promise<Board>;
	readonly begin: (board: Board, seats: readonly Seat[]) => Match;
};

export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

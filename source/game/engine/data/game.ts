import type {Board} from './board.ts';
import type {GameEvent} from './events.ts';
import type {Cause} from './prompts.ts';
import type {State} from './state.ts';

/** A board and a moment on it: all that the players can see. */
export type Game = {readonly board: Board; readonly state: State};

/** Randomness comes from outside the state, so that nobody who holds a state can see the future. */
export type RandomSource = {
	die(): number;
	/** Which of so many cards of a deck comes up, from 0. */
	card(deck: number, choices: number): number;
	/** Which of so many deeds is dealt, from 0. */
	deed(choices: number): number;
};

export type Ledger = {record(from: number, to: number, amount: number, cause: Cause, space: number): void};

/** A game that the rules change in place. Without `events`, none are even allocated. */
export type MutableGame = Game & {
	readonly random: RandomSource;
	readonly events: GameEvent[] | undefined;
	readonly ledger: Ledger | undefined;
};

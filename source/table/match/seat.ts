import type {BotLevel, Quote} from '../../bots/bot.ts';
import {playersLeft, type Action, type Game, type State, type Trade} from '../../game/engine/index.ts';

/** The characters that a bot can be, in the order of their rungs. Saves and settings store these, so add to them but never rename one. */
export const VOICES = ['teapot', 'goose', 'magpie', 'parrot', 'walrus', 'robot', 'fox', 'owl'] as const;
export type Voice = (typeof VOICES)[number];

export type Seat = {
	readonly name: string;
	readonly bot?: BotLevel;
	/** In place of a level. Only ever a name: the command comes from `--program` alone. */
	readonly program?: string;
	/** The token that was chosen. Without it, the token is one of the board's own or a letter of the name. */
	readonly token?: string;
	/** How a bot speaks. It changes nothing in its play. */
	readonly voice?: Voice;
	/** Whether bots keep their offers of trades from this player. */
	readonly mutesBots?: boolean;
};

/** Who plays a seat. With neither, it is a person. */
export type Occupant = Pick<Seat, 'bot' | 'program'>;

/** Short enough to be a player's name with a number after it. */
export const PROGRAM_NAME = /^[a-z\d][a-z\d_.-]{0,13}$/;

export function isPerson({bot, program}: Occupant): boolean {
	return bot === undefined && program === undefined;
}

export function isSameOccupant(a: Occupant, b: Occupant): boolean {
	return a.bot === b.bot && a.program === b.program;
}

/** The answers of the user's own programs. A match moves them as it does its bots, once they have answered. */
export type ProgramMoves = {
	readonly names: readonly string[];
	/** Asks the program whose prompt it is, if any. Gives nothing once there is no answer to wait for. */
	prepare(): Promise<void> | undefined;
	/** The answer that was prepared, which is legal. */
	take(): Action;
};

/** The players still in the game whose programs are not among those given. */
export function playersLackingPrograms(
	{seats, state}: {readonly seats: readonly Seat[]; readonly state: State},
	given: readonly string[],
): number[] {
	if (state.prompt.kind === 'over') return [];
	return playersLeft(state).filter(player => {
		const {program} = seats[player - 1];
		return program !== undefined && !given.includes(program);
	});
}

/** A bot that plays for a person for now, from the step `since`. The seat stays the person's, and no save holds this. */
export type StandIn = {readonly bot: BotLevel; readonly since: number};

/** A program as `--program` gave it. Nothing else makes one, so no file can name a command. */
export type Program = {
	readonly name: string;
	readonly command: string;
	/** For each answer. */
	readonly seconds: number;
};

/** A game as a program's seat sees it, in a match or in the simulator. It has no seed, so no line can give that away. */
export type SeatView = Game & {
	readonly seats: readonly Seat[];
	readonly secondsLeft?: number;
	readonly askPrice: (trade: Trade) => Quote | undefined;
};

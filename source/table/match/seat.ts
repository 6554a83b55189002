import type {BotLevel} from '../../bots/bot.ts';

/** The characters that a bot can be. Saves and settings store these, so add to them but never rename one. */
export const VOICES = ['fox', 'owl', 'goose', 'teapot', 'walrus', 'robot', 'magpie', 'parrot'] as const;
export type Voice = (typeof VOICES)[number];

export type Seat = {
	readonly name: string;
	readonly bot?: BotLevel;
	/** In place of a level. Only ever a name: the command comes from `--program` alone. */
	readonly program?: string;
	/** One of the token symbols. Without it, the token is a letter of the name. */
	readonly token?: string;
	/** How a bot speaks on the full screen. It changes nothing in its play. */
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

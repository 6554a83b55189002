import type {BotLevel} from '../bots/bot.ts';

/** The characters that a bot can be. Saves and settings store these, so add to them but never rename one. */
export const VOICES = ['fox', 'owl', 'goose', 'teapot', 'walrus', 'robot', 'magpie', 'parrot'] as const;
export type Voice = (typeof VOICES)[number];

export type Seat = {
	readonly name: string;
	readonly bot?: BotLevel;
	/** One of the token symbols. Without it, the token is a letter of the name. */
	readonly token?: string;
	/** How a bot speaks on the full screen. It changes nothing in its play. */
	readonly voice?: Voice;
	/** Whether bots keep their offers of trades from this player. */
	readonly mutesBots?: boolean;
};

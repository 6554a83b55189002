import type {BotLevel} from '../bots/bot.ts';

export type Seat = {
	readonly name: string;
	readonly bot?: BotLevel;
	/** One of the token symbols. Without it, the token is a letter of the name. */
	readonly token?: string;
	/** Whether bots keep their offers of trades from this player. */
	readonly mutesBots?: boolean;
};

import type {BotLevel} from '../bots/bot.ts';

export type Seat = {
	readonly name: string;
	readonly bot?: BotLevel;
	/** Whether bots keep their offers of trades from this player. */
	readonly mutesBots?: boolean;
};

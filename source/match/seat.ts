import type {Level} from '../bots/bot.ts';

export type Seat = {
	readonly name: string;
	readonly bot?: Level;
	/** Whether bots keep their offers of trades from this player. */
	readonly mutesBots?: boolean;
};

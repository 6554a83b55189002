import type {Reason} from '../bots/bot.ts';

/** What the host allows beyond the board's rules. */
export type RoomOptions = {
	readonly undo: boolean;
	readonly advice: boolean;
	/** How long the table waits for an absent or idle player before a bot stands in, or 0 for ever. */
	readonly waitSeconds: number;
};

/** Where a host listens, and the public address of its tunnel if it has one. */
export type Address = {readonly port: number; readonly listen?: string; readonly url?: string};

/** What a save takes for each. The flags are held to the same, or they would make a save that cannot be opened. */
export const LISTEN_PATTERN = /^[\w.:%-]{1,255}$/;
export const URL_PATTERN = /^https?:\/\/[!-~]{1,2000}$/;
export const MOST_WAIT_SECONDS = 86_400;

/** A guest's `seat` is 0 if they watch. */
type SavedGuest = {readonly name: string; readonly token?: string; readonly code: string; readonly seat: number};

/** All that a save needs to bring back a hosted game's link and everyone's seat. No viewpoint shows it. */
export type Hosting = Address & {
	readonly code: string;
	readonly options: RoomOptions;
	readonly hostSeats: readonly number[];
	readonly guests: readonly SavedGuest[];
};

/** The reasons from whose figures a bot's bid limit could be worked out, and what it says in their place. */
const DISCREET: Partial<Record<Reason['kind'], Reason['kind']>> = {
	pastLimit: 'tooDear',
	worthMore: 'belowWorth',
	goodTrade: 'worthIt',
	keepsReserve: 'canPay',
	needsReserve: 'cashServesBetter',
};

/** A bot's reason as it is told at a hosted table, where its rivals are not all at one keyboard. */
export function discreet({kind, figure, shift}: Reason, options: RoomOptions): Reason {
	const vaguer = DISCREET[kind];
	return vaguer ? {kind: vaguer} : {kind, figure, shift: options.advice ? shift : undefined};
}

/** What the host allows beyond the board's rules. */
export type RoomOptions = {
	readonly undo: boolean;
	readonly advice: boolean;
	/** How long the table waits for an absent or idle player before a bot stands in, or 0 for ever. */
	readonly waitSeconds: number;
};

export function allowedAids(options: RoomOptions): Array<'undo' | 'advice'> {
	return (['undo', 'advice'] as const).filter(key => options[key]);
}

export type TableRefusal =
	| {readonly kind: 'needsEveryone'}
	| {readonly kind: 'muted'; readonly by: string}
	| {readonly kind: 'tooOften'; readonly what: 'offers' | 'requests' | 'changes'; readonly seconds: number};

/** Where a host listens, and the public address of its tunnel if it has one. */
export type Address = {readonly port: number; readonly listen?: string; readonly url?: string};

/** What a save takes for each. The flags are held to the same, or they would make a save that cannot be opened. */
export const LISTEN_PATTERN = /^[\w.:%-]{1,255}$/;
export const URL_PATTERN = /^https?:\/\/[!-~]{1,2000}$/;
export const MOST_WAIT_SECONDS = 86_400;

type SavedGuest = {
	readonly name: string;
	readonly token?: string;
	readonly code: string;
	/** 0 if they watch. */
	readonly seat: number;
	/** The code of whoever the host has let in as them. */
	readonly lentTo?: string;
	/** What they are to be told on their return. */
	readonly untold?: readonly string[];
};

/** All that a save needs to bring back a hosted game's link and everyone's seat. No viewpoint shows it. */
export type Hosting = Address & {
	readonly code: string;
	readonly options: RoomOptions;
	readonly hostSeats: readonly number[];
	readonly guests: readonly SavedGuest[];
	/** The save of the table's next game, from this one's folder. */
	readonly next?: string;
};

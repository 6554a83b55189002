// What the page and the host say to each other, as JSON. The screen itself comes in binary messages.

export type WindowSize = {readonly width: number; readonly height: number};

export const LARGEST_WINDOW: WindowSize = {width: 300, height: 100};

/** A connection's first message, and its one guess at a code. */
export type Hello = WindowSize & {
	readonly kind: 'hello';
	readonly code: string;
	/** The same for every connection of one loaded page. */
	readonly page: string;
	/** Whether the page is trying again by itself, and nobody has asked it to. */
	readonly isRetry: boolean;
};

export type PageMessage =
	| Hello
	| {readonly kind: 'keys'; readonly text: string}
	| ({readonly kind: 'size'} & WindowSize)
	/** Asks for an `alive`, since a page cannot send pings. */
	| {readonly kind: 'probe'};

/** Why the host ends a connection. */
export type Disconnection =
	| 'left'
	| 'replaced'
	| 'removed'
	| 'closed'
	| 'crowdedOut'
	| 'codeChanged'
	| 'unknown'
	| 'busy'
	| 'refused'
	| 'crashed';

export type HostMessage =
	/** `table` is the table's code, whichever code was given. */
	| {readonly kind: 'admitted'; readonly table: string; readonly hasJoined: boolean}
	/** `code` is the guest's own. */
	| {readonly kind: 'joined'; readonly table: string; readonly code: string}
	| {readonly kind: 'alive'}
	| {readonly kind: 'ended'; readonly ending: Disconnection; readonly words: string};

/** Beside the page. */
export const SOCKET_NAME = 'socket';

/** How often the host pings and says `alive`. A peer that has not answered by the next time is gone. */
export const HEARTBEAT_MILLISECONDS = 15_000;

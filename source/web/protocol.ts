import type {Intent, Seen} from '../view/pages/page.ts';
import type {BoardPicture, GuestPicture, TabId, Trail} from './pictures/picture.ts';

// What the page and the host say to each other, as JSON.

/** A connection's first message, and its one guess at a code. */
export type Hello = {
	readonly kind: 'hello';
	readonly code: string;
	/** The same for every connection of one loaded page. */
	readonly page: string;
	/** Whether the page is trying again by itself, and nobody has asked it to. */
	readonly isRetry: boolean;
	/** Leads to the dialog that the last connection was at. */
	readonly trail: Trail;
};

export const NO_TRAIL: Trail = {lastMove: -1, intents: []};

/** More intents than any dialog takes to open and fill in. */
export const LONGEST_TRAIL = 12;

/** What was on show. `screen` tells the room, the game, a replay and the review apart. */
export type Sight = Seen & {readonly screen: number};

/** All that a guest can do. The picture counts them, so that the page knows which have been heard. */
export type Request =
	| {readonly kind: 'intent'; readonly intent: Intent; readonly seen: Sight}
	/** The key of a choice or a shortcut, on a keyboard. */
	| {readonly kind: 'key'; readonly key: string; readonly seen: Sight}
	| {readonly kind: 'tab'; readonly tab: TabId}
	| {readonly kind: 'say'; readonly text: string}
	/** A sign of life, which takes the seat back from a bot. */
	| {readonly kind: 'touch'};

export type PageMessage =
	| Hello
	| Request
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
	| {readonly kind: 'joined'; readonly table: string; readonly code: string; readonly name: string}
	| {readonly kind: 'board'; readonly board: BoardPicture}
	/** A JSON merge patch (RFC 7396) to the last picture of this connection. The first is the whole. */
	| {readonly kind: 'picture'; readonly patch: Partial<GuestPicture>}
	| {readonly kind: 'alive'}
	| {readonly kind: 'ended'; readonly ending: Disconnection; readonly words: string};

/** Beside the page. */
export const SOCKET_NAME = 'socket';

/** How often the host pings and says `alive`. A peer that has not answered by the next time is gone. */
export const HEARTBEAT_MILLISECONDS = 15_000;

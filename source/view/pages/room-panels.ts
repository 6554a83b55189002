/** A way into the room, to be copied exactly. */
export type WayIn = {readonly label: string; readonly text: string};

export type InvitationPanel = {
	readonly kind: 'invitation';
	readonly waysIn: readonly WayIn[];
	/** The link to show as a QR code. */
	readonly url?: string;
	/** Whether to offer a way of copying them. */
	readonly isToCopy?: boolean;
};

/** The line being written, which is the field `chat`. What has been said is in the view. */
export type ChatPanel = {readonly kind: 'chat'; readonly draft: string};

/** Stands for the token that is a player's initial, until they have typed a name. */
export const NO_INITIAL = '?';

/** The field `name`, and the tokens that go with it. */
export type NamePanel = {
	readonly kind: 'name';
	readonly name: string;
	/** Taken if nothing is typed. */
	readonly placeholder?: string;
	/** Someone who will watch has none. Each token is also one of the page's shortcuts. */
	readonly seat?: {readonly player: number; readonly token: string; readonly tokens: readonly string[]};
};

/** Stands for pages that have a presenter of their own. */
export type NestedPanel = {readonly kind: 'nested'; readonly pages: 'game' | 'board' | 'rules'};

/** The panels of a room's pages. */
export type RoomPanel = InvitationPanel | ChatPanel | NamePanel | NestedPanel;

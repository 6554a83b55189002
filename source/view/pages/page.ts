import type {FormPanel} from './form-panels.ts';
import type {GamePanel} from './game-panels.ts';
import type {ReviewPanel} from './review-panels.ts';
import type {RoomPanel} from './room-panels.ts';

// A page is what one person is told and offered. It is plain data, so that any front end can draw it.

/** What a page asks, and the facts that help to answer it. */
export type Question = {
	readonly title: string;
	readonly facts: readonly string[];
	/** Matter less than the facts. */
	readonly notes?: readonly string[];
	readonly warning?: string;
};

/** Something that a person can choose. Its text is whole, and a front end cuts it to its own width. */
export type Choice = {
	readonly id: string;
	readonly label: string;
	/** Stands before the label, such as a count of spaces. */
	readonly lead?: string;
	/** Stands beside the label, such as a price or a setting's value. */
	readonly detail?: string;
	/** What choosing it costs, for a button that says so. The question has it too. */
	readonly cost?: string;
	/** Explains the choice while it is pointed at. */
	readonly about?: string;
	/** Says why it cannot be chosen now. */
	readonly whyNot?: string;
	/** For what is hard to take back, which no single click or tap may choose. */
	readonly isDeliberate?: boolean;
	/** Whether its detail is a value that can be stepped either way, by setting its id to 1 or -1. */
	readonly isAdjustable?: boolean;
	/** For one that is ticked or not, each time that it is chosen. */
	readonly isTicked?: boolean;
	/** The letter or sign by which a keyboard may offer it. */
	readonly key?: string;
	/** For a shortcut that a menu, a panel or going back also leads to, so that it needs no button. */
	readonly isKeyOnly?: boolean;
	/** What it and its like are, such as "a board". They stand together, under their keys. */
	readonly group?: string;
	/** For one that few people want, which buttons set apart from the usual answers. */
	readonly isMinor?: boolean;
	/** For the one choice that most people want. */
	readonly isFeatured?: boolean;
	/** The space of the board that it is about. */
	readonly space?: number;
	/** The player whom it is about. */
	readonly player?: number;
};

/** What a page shows besides its choices. The list is closed, since every front end must draw each. */
export type Panel = GamePanel | FormPanel | ReviewPanel | RoomPanel;

/** A word or two for what some keys do, and their names. */
export type Tip = readonly [meaning: string, ...keys: string[]];

export type Page = {
	/** Differs for each opening of a page, so that a front end knows when to forget its scrolling. */
	readonly id: number;
	readonly question?: Question;
	/** Names a question that came of itself, such as "Your turn". Keys that were already on their way do not answer it. */
	readonly call?: string;
	/** The menu. A page without one leaves that of the page beneath in view. */
	readonly choices?: readonly Choice[];
	/** The id of the choice that is pointed at. */
	readonly cursor?: string;
	/** What can be chosen without being in the menu, by its key or from the panel. */
	readonly shortcuts?: readonly Choice[];
	readonly panel?: Panel;
	/** The keys that are worth naming, where a plain menu's would not say enough. */
	readonly tips?: readonly Tip[];
};

export type FieldValue = string | number | boolean;

/** All that a person can do to a page. */
export type Intent =
	| {readonly kind: 'choose'; readonly id: string}
	| {readonly kind: 'point'; readonly id: string}
	| {readonly kind: 'set'; readonly id: string; readonly value: FieldValue}
	| {readonly kind: 'back'};

export type View = {
	/** Counts the changes that make an answer stale, such as the steps of a game. It is 0 where there are none. */
	readonly step: number;
	/** From the bottom of the person's stack to the top. */
	readonly pages: readonly Page[];
};

/** What was on show when a person answered, so that a late key cannot answer what has come since. */
export type Seen = {readonly step: number; readonly page: number};

export function seenIn({step, pages}: View): Seen {
	return {step, page: pages[pages.length - 1].id};
}

/** What a front end holds for one person: their current view, and the way to answer it. */
export type Presenter<Shown extends View> = {
	/** It is the same object until something has changed. */
	readonly view: () => Shown;
	readonly subscribe: (listener: () => void) => () => void;
	/** A promise means that work has begun, and that later keys should wait for it. */
	readonly take: (intent: Intent, seen: Seen) => void | Promise<void>;
};

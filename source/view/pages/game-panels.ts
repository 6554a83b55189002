import type {Trade} from '../../game/engine/index.ts';
import type {ChanceShift} from '../../table/match/adviser.ts';

/** A sentence that may be a warning. */
export type PageNote = {readonly text: string; readonly isWarning?: boolean};

/** A row of a table of amounts. With a space, its label says what happens to that deed. */
export type FigureRow = {
	readonly label: string;
	/** Stands for the label where that has no room. */
	readonly short?: string;
	readonly value: string;
	readonly space?: number;
	readonly tone?: 'gain' | 'loss';
	readonly isTotal?: boolean;
};

/** Its field is `amount`, and the shortcut `confirm` takes it. `usual` stands until something is typed. */
export type AmountPanel = {
	readonly kind: 'amount';
	readonly title: string;
	readonly text: string;
	readonly usual: number;
	readonly step: number;
	readonly most: number;
	readonly problem?: string;
};

/** A deed as a plan would leave it, with what a step down would raise and a step up would cost, where there is one. */
export type EstateRow = {
	readonly space: number;
	/** How much of its set is owned, such as "2/3". */
	readonly held: string;
	readonly houses: number;
	readonly raises?: number;
	readonly costs?: number;
	/** There is none while it is mortgaged. */
	readonly rent?: number;
	readonly isChanged: boolean;
};

/** The page's choices are its rows, in the same order. */
export type EstatePanel = {
	readonly kind: 'estate';
	readonly title: string;
	readonly rows: readonly EstateRow[];
	/** Otherwise a step up only takes back a planned step down. */
	readonly maySpend: boolean;
	readonly cashChange: number;
	readonly outcome: string;
	readonly remark: PageNote;
};

/** Of the page's choices, those with a `player` are what that player could give. Setting `give cash` or
 * `get cash` begins an amount, and setting `give amount` or `get amount` puts one straight in. */
export type TradePanel = {
	readonly kind: 'trade';
	readonly title: string;
	readonly trade: Trade;
	/** What one step adds to either side's cash. */
	readonly step: number;
	readonly shifts?: readonly ChanceShift[];
	readonly remarks: readonly PageNote[];
	readonly amount?: AmountPanel;
};

/** The page's choices stand in it, over what the one that is pointed at would do. */
export type ChecklistPanel = {
	readonly kind: 'checklist';
	readonly title: string;
	readonly outcome: PageNote;
	readonly footnote: string;
};

export type RecapPanel = {
	readonly kind: 'recap';
	readonly title: string;
	readonly round: number;
	/** What decides the game, such as "Net worth". */
	readonly measure: string;
	/** Each player's figure for that from the start to now, with the richest first. */
	readonly worths: ReadonlyArray<{readonly player: number; readonly values: readonly number[]}>;
	readonly dice: ReadonlyArray<{readonly total: number; readonly times: number}>;
	readonly highlights: ReadonlyArray<{readonly title: string; readonly player: number; readonly text: string}>;
};

export type TextPanel = {
	readonly kind: 'text';
	readonly title?: string;
	readonly terms?: ReadonlyArray<readonly [term: string, meaning: string]>;
	readonly points?: readonly string[];
	readonly paragraphs?: readonly string[];
};

/** The panels of a game's pages. */
export type GamePanel =
	| TextPanel
	| {readonly kind: 'figures'; readonly title: string; readonly sections: ReadonlyArray<readonly FigureRow[]>}
	/** The whole log, with the oldest first. */
	| {
			readonly kind: 'log';
			readonly title: string;
			readonly entries: ReadonlyArray<{readonly player: number; readonly text: string}>;
	  }
	/** One player's deeds, or everyone's, as the view's scene has them. */
	| {readonly kind: 'deeds'; readonly title: string; readonly player?: number}
	/** A trade to read, from the side of whoever reads it, and what a bot said in offering it. */
	| {readonly kind: 'offer'; readonly title: string; readonly said?: string; readonly trade: Trade}
	| TradePanel
	| EstatePanel
	| ChecklistPanel
	| AmountPanel
	| RecapPanel;

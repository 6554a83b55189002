import type {ChecklistPanel, FigureRow, PageNote, RecapPanel, TextPanel} from '../../view/pages/game-panels.ts';
import type {Choice, Intent, Question} from '../../view/pages/page.ts';
import type {ReviewPanel} from '../../view/pages/review-panels.ts';
import type {NamePanel, WayIn} from '../../view/pages/room-panels.ts';

// A picture is all that a browser is given: what to draw, already worked out and worded. It never holds a game's state.

/** A list that changes a little at a time is kept by number, so that a patch holds only what is new. */
export type Numbered<Item> = Readonly<Record<number, Item>>;

/** What stands for a space that is no property. */
export type Sign = 'start' | 'jail' | 'toJail' | 'card' | 'chest' | 'die' | 'pay' | 'gain' | 'wait' | 'move' | 'rest';

export type SpacePicture = {
	readonly name: string;
	/** The name in at most 7, 11 and 16 letters. */
	readonly shortNames: readonly string[];
	/** Such as "#ff8800", and the colour of text that reads on it. */
	readonly color?: string;
	readonly ink?: string;
	/** A property has the figures of its deed, and any other space a sign and what it does. */
	readonly figures?: ReadonlyArray<{
		readonly label: string;
		readonly short: string;
		readonly value: string;
		readonly isLand?: boolean;
	}>;
	readonly sign?: Sign;
	readonly text?: string;
};

/** What never changes during a game. */
export type BoardPicture = {readonly name: string; readonly spaces: readonly SpacePicture[]};

export type CellPicture = {
	/** Its price, its rent or what it does, in full. A figure also has shorter forms, of which the last fits any cell. */
	readonly caption: string;
	readonly briefs?: readonly string[];
	/** Of a property: whose it is and what stands on it, in words. */
	readonly status?: string;
	readonly owner?: number;
	readonly houses?: number;
	readonly hasHotel?: boolean;
	readonly isMortgaged?: boolean;
	/** Which of its deed's figures is the rent now. */
	readonly current?: number;
};

export type PlayerPicture = {
	readonly name: string;
	readonly token: string;
	readonly cash: string;
	readonly space: number;
	/** The latest change of their cash that this page has seen. */
	readonly change?: string;
	readonly worth?: string;
	readonly chance?: string;
	readonly note?: string;
	readonly isLeading?: boolean;
	readonly isJailed?: boolean;
	readonly isOut?: boolean;
	/** With those of one set together. */
	readonly deeds: readonly number[];
};

export type RollPicture = {
	readonly player: number;
	readonly dice: readonly number[];
	readonly speed?: number | 'bus' | 'mrMonopoly';
	readonly caption?: string;
	readonly isTumbling?: boolean;
};

export type MomentPicture = {
	readonly player: number;
	readonly word?: string;
	readonly title: string;
	readonly detail: string;
	readonly quote?: string;
};

export type Told = {readonly player?: number; readonly text: string};

export type GamePicture = {
	readonly players: Numbered<PlayerPicture>;
	readonly cells: Numbered<CellPicture>;
	readonly you?: number;
	readonly asked?: number;
	readonly turn: string;
	readonly round: string;
	readonly goal: string;
	readonly time?: {readonly text: string; readonly isPressing: boolean};
	/** The space that the decision is about, or else where the token stands. */
	readonly focus: number;
	readonly roll?: RollPicture;
	readonly card?: {readonly deck: string; readonly text: string};
	readonly show?: MomentPicture;
	readonly standings?: ReadonlyArray<{readonly player: number; readonly place: string; readonly figure: string}>;
	readonly log: Numbered<Told>;
	readonly notice?: PageNote;
	/** By space, from 0 to 1, while the landing odds are asked for. */
	readonly heat?: readonly number[];
	/** The makers of the open offers that wait for this guest. */
	readonly offers: readonly number[];
};

export type ButtonPicture = Omit<Choice, 'key' | 'group' | 'isFeatured' | 'isKeyOnly' | 'cost'> & {
	/** The answer that most people give. */
	readonly isMain?: boolean;
};

/** An amount's field, with what one step adds. */
export type AmountPicture = {
	readonly field: string;
	readonly label: string;
	readonly text: string;
	readonly usual: number;
	readonly step: number;
	readonly most: number;
	/** What is said of an amount over the most. */
	readonly tooMuch: string;
	readonly sign: string;
};

export type EstateRowPicture = {
	readonly space: number;
	readonly standing: string;
	readonly down?: readonly [verb: string, amount: string];
	readonly up?: readonly [verb: string, amount: string];
	readonly isChanged: boolean;
};

export type PanelPicture =
	| TextPanel
	| (ChecklistPanel & {readonly items: readonly ButtonPicture[]})
	| NamePanel
	| ReviewPanel
	| {readonly kind: 'figures'; readonly title: string; readonly sections: ReadonlyArray<readonly FigureRow[]>}
	| {readonly kind: 'log'; readonly title: string; readonly entries: readonly Told[]}
	| {
			readonly kind: 'deeds';
			readonly title: string;
			readonly players: readonly number[];
			readonly forSale: readonly number[];
	  }
	| (RecapPanel & {
			readonly totals: readonly string[];
			readonly least: number;
			readonly most: number;
			readonly top: string;
	  })
	| {readonly kind: 'amount'; readonly amount: AmountPicture; readonly problem?: string}
	| {
			readonly kind: 'estate';
			readonly title: string;
			readonly rows: readonly EstateRowPicture[];
			readonly remark: PageNote;
	  }
	| {
			readonly kind: 'offer';
			readonly title: string;
			readonly sides: ReadonlyArray<{
				readonly heading: string;
				readonly deeds: readonly number[];
				readonly others: readonly string[];
			}>;
			readonly notes: readonly PageNote[];
	  }
	| {
			readonly kind: 'trade';
			readonly title: string;
			readonly sides: ReadonlyArray<{
				readonly heading: string;
				readonly items: readonly ButtonPicture[];
				readonly cash: AmountPicture;
			}>;
			readonly notes: readonly PageNote[];
	  }
	/** A QR code is an SVG path on a grid of `size` modules. */
	| {
			readonly kind: 'invitation';
			readonly waysIn: readonly WayIn[];
			readonly qr?: {readonly size: number; readonly path: string};
	  };

/** The page on top of the guest's stack. */
export type DialogPicture = {
	readonly screen: number;
	readonly step: number;
	readonly page: number;
	/** Whether it answers the game's prompt, with nothing open over it. */
	readonly isPrompt: boolean;
	/** Whether it is the game's own menu, to which the page adds its sound. */
	readonly isMenu?: boolean;
	readonly question?: Question;
	readonly buttons: readonly ButtonPicture[];
	readonly cursor?: string;
	/** What going back is called, where it leads anywhere. */
	readonly back?: string;
	readonly panel?: PanelPicture;
};

export const TAB_IDS = ['board', 'deeds', 'estate', 'trade', 'menu'] as const;
export type TabId = (typeof TAB_IDS)[number];

export type ChatPicture = Told & {readonly name?: string; readonly isOwn?: boolean};

/** What opened and filled in a dialog. None of it can make a move. */
export type Trail = {
	/** The step of the guest's last move by then, or -1. */
	readonly lastMove: number;
	readonly intents: readonly Intent[];
};

export type GuestPicture = {
	/** How many of this connection's requests have been dealt with. */
	readonly heard: number;
	readonly dialog: DialogPicture;
	/** There is none in the waiting room. */
	readonly game?: GamePicture;
	/** A question that waits for the guest, such as "Your turn". */
	readonly call?: string;
	/** Whether that call came while something else was in front, and has not been seen. */
	readonly isCallUnseen?: boolean;
	/** For a dialog that takes work to fill in. A new connection hands it back. */
	readonly trail?: Trail;
	readonly tabs: ReadonlyArray<{readonly id: TabId; readonly label: string}>;
	readonly tab?: TabId;
	/** In the waiting room: the seats, and then the watchers. */
	readonly people?: ReadonlyArray<Pick<Choice, 'label' | 'detail' | 'player'> & {readonly token?: string}>;
	/** There is none until the guest has joined. */
	readonly chat?: Numbered<ChatPicture>;
	/** Why the last line of chat was refused. */
	readonly chatProblem?: string;
	/** Something about the table that anyone should know, such as whose consent it waits for. */
	readonly aside?: string;
};

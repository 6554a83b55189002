import type {AskedColumn} from '../../board/questions.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Seat} from '../../table/match/seat.ts';

/** A paragraph. An empty one keeps a place for words that are on their way. */
export type FormRemark = {readonly text: string; readonly tone?: 'heading' | 'quiet' | 'notice'};

/** A board in small, with what its reader noted or with those who will play on it. */
export type BoardPreview = {
	readonly board: Board;
	readonly notes?: readonly string[];
	readonly seats?: readonly Seat[];
};

/** The record, drawn as a ladder. Its rungs are from the top. */
export type LadderChart = {
	readonly heading: string;
	readonly score: string;
	readonly rungs: ReadonlyArray<{
		readonly name: string;
		readonly rating: number;
		readonly style: string;
		readonly games: number;
		readonly wins: number;
		readonly isNext: boolean;
		readonly isPointed: boolean;
	}>;
};

/** A line of typing. It is the page's field `text`, and choosing `submit` hands it in. */
export type TypedField = {
	/** Without a value it is closed, until a number is begun in it. */
	readonly value?: string;
	readonly label?: string;
	readonly placeholder?: string;
	/** What to type, such as "a name". */
	readonly wanted: string;
	readonly problem?: string;
};

/** The players. Set `stop` to move, and `occupant` or `token` to 1 or -1 to step them. */
export type SeatsPanel = {
	readonly kind: 'seats';
	readonly board: Board;
	readonly seats: ReadonlyArray<Seat & {readonly occupant: string}>;
	/** The stops are each seat's name and then each seat's token. */
	readonly stop: number;
	readonly field: TypedField;
	/** The tokens that are left to the current seat. */
	readonly tokens: readonly string[];
	/** How the current seat plays, unless it is a person's. */
	readonly about?: string;
};

/** The start of a file's table. Set `column` to choose another. */
export type ColumnsPanel = {
	readonly kind: 'columns';
	readonly columns: readonly AskedColumn[];
	readonly column: number;
};

/** Remarks over a wide menu. `rows` has more about each choice, by its id. */
export type ListingPanel = {
	readonly kind: 'listing';
	readonly rows?: Readonly<Record<string, {readonly text?: string; readonly age: string}>>;
};

/** The panels of the forms that set up a game. */
export type FormPanel = {
	readonly preview?: BoardPreview;
	readonly ladder?: LadderChart;
	readonly remarks?: readonly FormRemark[];
	/** What answering does, if "confirm" would not say it. */
	readonly verb?: string;
} & ({readonly kind: 'form'; readonly field?: TypedField} | SeatsPanel | ColumnsPanel | ListingPanel);

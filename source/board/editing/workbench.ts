import type {Board} from '../../game/engine/index.ts';

/** A board being edited, and the files that keep it. */
export type BoardDraft = {
	/** As it was opened. It may have problems, if it was left so. */
	readonly board: Board;
	readonly notes: readonly string[];
	/** Where the board was last saved, if it has been. */
	readonly file: string | undefined;
	/** A name to offer for its file. */
	readonly suggestedName: string;
	/** Why the latest change could not be written. */
	readonly error: string | undefined;
	/** Keeps every change safe from a kill. Only a board that `isReady` also goes into its file. */
	keep(board: Board, isReady: boolean): void;
	/** Gives false, and writes nothing, if another file has that name and may not be replaced. */
	saveAs(board: Board, name: string, mayReplace: boolean): boolean;
	/** Gives up whatever the board's file does not have. Nothing is kept after this. */
	discard(): void;
};

/** Work that was cut short, or left with problems. */
export type UnfinishedDraft = {readonly id: string; readonly title: string};

/** What came of many games between bots. */
export type Trial = {
	readonly games: number;
	readonly unfinished: number;
	/** The rounds by which a tenth, half and nine tenths of the finished games had ended. */
	readonly rounds: readonly number[];
	/** Each seat's share of the finished games. */
	readonly shares: readonly number[];
	/** The seat that wins more than chance explains, counted from 1. */
	readonly favoured: number | undefined;
};

/** All that the editor needs from the world outside. One draft is open at a time. Bad input throws an `InputError`. */
export type Workbench = {
	/** Goes on with unfinished work on this board, or with no name on any board. Otherwise it starts afresh. */
	readonly open: (nameOrPath: string | undefined) => Promise<BoardDraft>;
	readonly openAfresh: (nameOrPath: string) => Promise<BoardDraft>;
	readonly resume: (id: string) => Promise<BoardDraft>;
	readonly unfinished: () => Promise<UnfinishedDraft[]>;
	/** Lets go of the open draft, and says where its work is. */
	readonly close: () => string | undefined;
	/** Writes the open draft's board as a page to print, and gives that file's path. */
	readonly print: (board: Board, paper: 'a4' | 'letter') => Promise<string>;
	/** Plays on other threads. Progress is from 0 to 1. Gives nothing if it is stopped. */
	readonly trial: (
		board: Board,
		signal: AbortSignal,
		onProgress: (share: number) => void,
	) => Promise<Trial | undefined>;
};

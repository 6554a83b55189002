import {InputError} from '../../base/errors.ts';
import type {Workbench} from '../../board/editing/workbench.ts';
import type {BoardAnswers, BoardQuestion} from '../../board/questions.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import type {Contest} from '../match/contest.ts';
import type {Speed} from '../match/pace.ts';
import type {GameRecord} from '../match/record.ts';
import type {RetryPoint} from '../match/retry.ts';
import type {Seat} from '../match/seat.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import type {Steward, Visit} from '../room/room-view.ts';
import type {LadderRecord} from '../save/ladder-record.ts';

/** A board, and what its reader filled in or left out. */
export type OpenedBoard = {
	readonly board: Board;
	readonly notes?: readonly string[];
	readonly file?: string;
	/** Whether its format cannot state rules, so that the players may choose others. */
	readonly borrowsRules?: boolean;
	/** Whether its figures were made up for a list of names. */
	readonly isList?: boolean;
	/** A cash and a salary that suit its prices, if its own do not. */
	readonly suitedMeans?: Pick<Rules, 'cash' | 'salary'>;
	/** For a list: Classic with its names. */
	readonly edition?: OpenedBoard;
};

/** As much of a game as has been chosen already. */
export type GamePlan = Partial<OpenedBoard> & {
	readonly seats?: readonly Seat[];
	/** In place of a board, if its file leaves something to be asked. */
	readonly question?: BoardQuestion;
};

/** A board to choose. A file is not read until it is wanted, so it has no offer yet. */
export type BoardEntry = {
	readonly id: string;
	readonly label: string;
	readonly isFile?: boolean;
	readonly opened?: OpenedBoard;
};

/** Where a match is being kept. */
export type Save = {
	readonly file: string;
	/** Why the latest changes are not written yet. */
	readonly error: string | undefined;
	/** Hears of each change of `error`. */
	subscribe(listener: () => void): () => void;
	/** Makes sure that the file holds the whole game, or else sets `error`. */
	secure(): void;
	close(): void;
};

/** A game for a front end, and anything that the player should know about it. Only this machine's own gets the save and the record. */
export type OpenGame = {
	readonly viewpoint: Viewpoint;
	readonly save?: Save;
	readonly notes?: readonly string[];
	readonly record?: LadderRecord;
};

/** What a front end opens with. */
export type Opening =
	| {readonly kind: 'new'; readonly plan: GamePlan}
	| {readonly kind: 'resume'; readonly game: OpenGame}
	| {readonly kind: 'replay'; readonly game: OpenGame};

export type SaveSummary = {
	readonly board: string;
	readonly players: readonly string[];
	readonly round: number;
	readonly isOver: boolean;
	readonly contest?: Pick<Contest, 'id' | 'rungs'> & {readonly isAtStake: boolean};
};

/** A file among the saves. It is read only when its summary is asked for, and a broken one has none. */
export type SaveEntry = {
	readonly file: string;
	readonly modified: number;
	readonly summary: () => SaveSummary | undefined;
};

/** A save that is sound only as far as the given round. */
export class DamagedSave extends InputError {
	readonly round: number;

	constructor(message: string, round: number) {
		super(message);
		this.round = round;
	}
}

/** The saves that have been deleted since the program began. */
export type Bin = {
	readonly size: number;
	/** Whether deleting it would lose a rated game. */
	isLoss(file: string): boolean;
	remove(file: string): void;
	/** Brings back the last to be deleted, and gives its file. */
	restore(): string;
};

export type SaveFolder = {
	readonly list: () => SaveEntry[];
	readonly latestUnfinished: (saves: readonly SaveEntry[]) => SaveEntry | undefined;
	readonly resume: (file: string) => Promise<OpenGame>;
	/** Goes on with the sound part of a damaged save, in a new file. */
	readonly recover: (file: string) => Promise<OpenGame>;
	readonly read: (file: string) => Promise<OpenGame>;
	readonly bin: Bin;
};

/** The settings that are on or off: how each is until it is changed, and what it is called when off and when on. */
export const SWITCHES = {
	/** Whether a turn's last prompt comes even when there is nothing worth doing at it. */
	alwaysEndsTurns: {usual: false, label: 'End turn', values: ['if useful', 'always']},
	mouse: {usual: true, label: 'Mouse', values: ['off', 'on']},
} as const;

export const BOARD_SHAPES = ['ring', 'grid'] as const;
export type BoardShape = (typeof BOARD_SHAPES)[number];

/** How a player likes the full screen. Without a `boardView`, each board has its usual one. */
export type Preferences = {readonly boardView?: BoardShape} & {readonly [Key in keyof typeof SWITCHES]?: boolean};

/** Going back to this board's usual view forgets the choice, so that it does not change how other boards look. */
export function otherView({boardView}: Preferences, usual: BoardShape): Preferences {
	return {boardView: (boardView ?? usual) === usual ? BOARD_SHAPES.find(shape => shape !== usual) : undefined};
}

/** What is remembered for next time. A seat with no name takes the board's default. */
export type Settings = Preferences & {
	readonly board?: string;
	/** The model that the board's names were put on. */
	readonly like?: string;
	readonly seats?: readonly Seat[];
	/** How the last game's rules differed from its board's own. They are checked when they are used. */
	readonly rules?: Readonly<Record<string, unknown>>;
	readonly speed?: Speed;
	/** The paths of the native boards that tables were kept as, each by a digest of its table's file. */
	readonly keptBoards?: Readonly<Record<string, unknown>>;
};

/** All that a front end needs from the world outside, so that it never touches a file. Bad input throws a `InputError`. */
export type Lobby = {
	readonly boards: () => BoardEntry[];
	readonly titleOf: (file: string) => string;
	readonly openBoard: (nameOrPath: string) => Promise<OpenedBoard>;
	/** Opens a board as the settings remember it, whatever `--like` says now. */
	readonly reopenBoard: (id: string, like: string | undefined) => Promise<OpenedBoard>;
	/** Opens a table with a person's answers about it, which then hold until the program ends. */
	readonly openTable: (file: string, answers: BoardAnswers) => Promise<OpenedBoard>;
	/** Writes what the file is read as among the person's own boards, in the native format, and opens that. */
	readonly keepBoard: (file: string) => Promise<OpenedBoard>;
	readonly changeRule: (board: Board, key: string, value: string) => Promise<Board>;
	/** Leaves out any that this version does not know, or whose value it cannot use. */
	readonly changeRules: (board: Board, rules: Readonly<Record<string, unknown>>) => Promise<Board>;
	/** The board under the rules of its file, if it was opened here. */
	readonly asWritten: (board: Board) => Board;
	/** Puts `--rule`, `--rounds` and `--minutes` back on top of whatever else has changed the rules. */
	readonly underFlags: (board: Board) => Board;
	/** Simulates the game in the background. Gives nothing if it is stopped, or cannot be done. */
	readonly usualLength: (board: Board, players: number, signal: AbortSignal) => Promise<UsualLength | undefined>;
	readonly begin: (board: Board, seats: readonly Seat[]) => OpenGame;
	/** From now on, a game on this very board is only a try: it has no save, and is not in the record. */
	readonly onlyTry: (board: Board) => void;
	/** Begins a copy of a game from one of its steps, with fresh dice and a save of its own. */
	readonly retry: (game: GameRecord, point: RetryPoint) => OpenGame;
	/** The game of that day: an unfinished try at it, or else a new one. */
	readonly beginDaily: (date: string) => Promise<OpenGame>;
	/** Whether such a game would be rated, under the flags. */
	readonly wouldRate: (board: Board, seats: readonly Seat[]) => boolean;
	readonly record: LadderRecord;
	/** Makes this the game being played, and lets go of the last one's save. */
	readonly adopt: <Next extends OpenGame | undefined>(game: Next) => Next;
	readonly current: () => OpenGame | undefined;
	/** Starts listening for friends. */
	readonly openRoom: () => Promise<HostedRoom>;
	readonly saveFolder: SaveFolder;
	readonly workbench: Workbench;
	readonly settings: () => Settings;
	readonly remember: (change: Settings) => void;
	/** Tries once more to write what was to be remembered. Gives what to tell the player, if that fails. */
	readonly secureSettings: () => string | undefined;
};

/** A sheet borrows a built-in game's rules, but when the players are asked it need not keep to that game's table. */
export function withRoomForSix({board, borrowsRules}: OpenedBoard): Board {
	return borrowsRules ? {...board, rules: {...board.rules, maxPlayers: Math.max(6, board.rules.maxPlayers)}} : board;
}

/** The rounds by which a tenth, half and nine tenths of games end. Any that lies beyond `cutOff` is missing. */
export type UsualLength = {
	readonly short: number | undefined;
	readonly median: number | undefined;
	readonly long: number | undefined;
	readonly cutOff: number;
	/** An estimate of one round at the full screen, with people in every seat and with bots in every seat. */
	readonly roundSeconds: {readonly people: number; readonly bots: number};
};

/** A room that this machine hosts, as its own screen gets it. */
export type HostedRoom = {
	readonly visit: Visit;
	readonly steward: Steward;
	readonly save: () => Save | undefined;
	/** What the host should know about how it opened. */
	readonly notes: readonly string[];
	/** Sends everyone away and stops listening. */
	readonly close: () => Promise<void>;
};

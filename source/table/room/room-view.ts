import type {BotLevel} from '../../bots/bot.ts';
import type {Board, Trade} from '../../game/engine/index.ts';
import type {RoomOptions} from '../match/hosting.ts';
import type {Seat} from '../match/seat.ts';
import type {Viewpoint} from '../match/viewpoint.ts';

// All that a front end knows of a room. Whatever is refused throws a `Refused`.

/** What of another person's is kept away: their offers, or also their requests and chat. */
export type Muting = 'offers' | 'everything';

/** Someone in the room, as a visitor sees them. */
export type Person = {
	readonly id: number;
	readonly name: string;
	/** Their player numbers. A watcher has none, and only the host can have several. */
	readonly seats: readonly number[];
	readonly isHost: boolean;
	readonly isPresent: boolean;
	readonly hasStandIn: boolean;
	/** Whether the visitor has muted them. */
	readonly isMuted: boolean;
	/** The name of the player who is away, and whom they ask the host to be let in as. */
	readonly claims?: string;
};

/** A line of chat. One without a `name` is the room's own news, such as an arrival. */
export type Message = {
	readonly id: number;
	readonly name?: string;
	readonly text: string;
	/** For this visitor alone. One that is lasting must not be missed. */
	readonly notice?: 'passing' | 'lasting';
};

/** A seat that nobody is playing. A free one can be taken, and any other needs the host. */
export type EmptySeat = {readonly number: number; readonly name: string; readonly isFree: boolean};

/** What needs everyone's consent. Each gives theirs by asking for the same. */
export type Motion = 'stop' | 'undo' | 'redo' | 'rematch';

/** `asker` and `awaited` are names, since someone who has not joined yet can be awaited too. */
export type Proposal = {readonly motion: Motion; readonly asker: string; readonly awaited: readonly string[]};

export type Invitation = {readonly port: number; readonly code: string; readonly url: string; readonly ssh: string};

/** The room as one visitor sees it. It is a new object whenever any of it has changed. */
export type RoomView = {
	/** There is none until the visitor has given a name. */
	readonly you: Person | undefined;
	/** The invitation with the visitor's own code, which leads back to their seat. The host has none. */
	readonly rejoin: Invitation | undefined;
	readonly invitation: Invitation;
	readonly people: readonly Person[];
	readonly board: Board;
	/** In the waiting room, a seat that is kept for a guest is undefined. */
	readonly seats: ReadonlyArray<Seat | undefined>;
	/** The seat that a newcomer would get, or 0 if they would watch. */
	readonly nextSeat: number;
	readonly emptySeats: readonly EmptySeat[];
	/** Whether there is a game, which a visitor with no name has no viewpoint of. */
	readonly hasBegun: boolean;
	readonly options: RoomOptions;
	/** Whether the dice come from a seed, which someone could know or work out. */
	readonly isSeeded: boolean;
	/** There is none in the waiting room, and a new one for each game. */
	readonly viewpoint: Viewpoint | undefined;
	/** The latest last. */
	readonly chat: readonly Message[];
	readonly proposal: Proposal | undefined;
};

/** Why a visit is over. */
export type Parting = 'left' | 'replaced' | 'removed' | 'closed' | 'crowdedOut' | 'codeChanged';

/** One connection's stay in a room. */
export type Visit = {
	readonly view: () => RoomView;
	/** Hears of each change of the view. The game's own steps come through the viewpoint. */
	readonly subscribe: (listener: () => void) => () => void;
	readonly ended: Promise<Parting>;
	/** Whether it began with a guest's own code, which they therefore know. */
	readonly isReturn: boolean;
	/** Takes the seat of that name, or before the game the next one, and otherwise watches. */
	readonly join: (name: string, token?: string) => void;
	/** For a watcher: takes a seat that is free, or asks the host for one whose player is away. */
	readonly askForSeat: (seat: number) => void;
	readonly say: (text: string) => void;
	/** Keeps that much of a person away from the visitor, or with nothing lets it all through again. */
	readonly mute: (id: number, muting: Muting | undefined) => void;
	/** Takes the visitor's seat back from a bot that stood in. */
	readonly resume: () => void;
	/** For any key, and any line that is not refused: the visitor is not idle, and resumes. */
	readonly touch: () => void;
	/** Tells the visitor alone of something that the host has had to drop. */
	readonly warn: (text: string) => void;
	/** The host's is begun at once, and anyone else's when everyone has asked. */
	readonly askForRematch: () => void;
	/** Turns down the proposal. */
	readonly decline: () => void;
	/** Where to keep the trades that the visitor puts aside in this game, so that their next visit has them too. */
	readonly begunTrades: () => Map<string, Trade> | undefined;
	/** For a connection that has ended. The seat is kept. */
	readonly leave: () => void;
	/** For someone who has chosen to go. Before the game starts, that frees their seat. */
	readonly quit: () => void;
};

/** What only the host can do. Seats are player numbers. */
export type Steward = {
	/** This, and the changes to bots and seats that follow, are for the waiting room. */
	readonly setBoard: (board: Board) => void;
	readonly setOptions: (change: Partial<RoomOptions>) => void;
	readonly addBot: (level: BotLevel) => void;
	readonly changeBot: (seat: number, level: BotLevel) => void;
	/** Takes away a bot or a kept seat. A person's seat goes too, and they stay to watch. */
	readonly removeSeat: (seat: number) => void;
	/** Sends a guest away, ends their code and gives the table a new one. In a game, a bot takes their seat. */
	readonly removeGuest: (id: number) => void;
	/** Gives a watcher the seat of a bot, of nobody, or of someone who is away. In the waiting room, one past the last adds a seat. */
	readonly giveSeat: (id: number, seat: number) => void;
	/** Lets someone in as the player whom they claim to be, or turns them down. */
	readonly answerClaim: (id: number, isLetIn: boolean) => void;
	/** Seats that are still kept are dropped. */
	readonly start: () => void;
	/** Goes back to the waiting room with the same table. The game stays in its save. */
	readonly reopen: () => void;
};

const MOTIONS: Record<Motion, string> = {
	stop: 'end the game',
	undo: 'undo the last move',
	redo: 'redo the move',
	rematch: 'play again',
};

/** To follow "asks to". */
export function describeMotion(motion: Motion): string {
	return MOTIONS[motion];
}

import type {BotLevel} from '../bots/bot.ts';
import type {Board} from '../engine/index.ts';
import type {Save} from '../lobby/lobby.ts';
import type {RoomOptions} from '../match/hosting.ts';
import type {Seat} from '../match/seat.ts';
import type {Viewpoint} from '../match/viewpoint.ts';

// All that a front end knows of a room. Whatever is refused throws an `InputError`, worded for whoever asked.

/** Someone in the room, as everyone sees them. */
export type Person = {
	readonly id: number;
	readonly name: string;
	/** Their player numbers. A watcher has none, and only the host can have several. */
	readonly seats: readonly number[];
	readonly isHost: boolean;
	readonly isPresent: boolean;
	readonly hasStandIn: boolean;
};

/** A line of chat. One without a `name` is the room's own news, such as an arrival. */
export type Message = {
	readonly id: number;
	readonly name?: string;
	readonly text: string;
	readonly isForHost?: boolean;
};

/** What needs everyone's consent. Each gives theirs by asking for the same. */
export type Motion = 'stop' | 'undo' | 'redo' | 'rematch';

/** `asker` and `awaited` are people's ids. */
export type Proposal = {readonly motion: Motion; readonly asker: number; readonly awaited: readonly number[]};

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
export type Parting = 'left' | 'replaced' | 'removed' | 'closed';

/** One connection's stay in a room. */
export type Visit = {
	readonly view: () => RoomView;
	/** Hears of each change of the view. The game's own steps come through the viewpoint. */
	readonly subscribe: (listener: () => void) => () => void;
	readonly ended: Promise<Parting>;
	/** Whether it began with a guest's own code, which they therefore know. */
	readonly isReturn: boolean;
	/** Takes a seat if there is one, and otherwise watches. */
	readonly join: (name: string, token?: string) => void;
	readonly say: (text: string) => void;
	/** For any key or line: the visitor is not idle, and has their seat back from a bot that stood in. */
	readonly touch: () => void;
	/** The host's is begun at once, and anyone else's when everyone has asked. */
	readonly askForRematch: () => void;
	/** Turns down the proposal. */
	readonly decline: () => void;
	readonly leave: () => void;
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
	/** Sends a guest away, and ends their code. In a game, a bot takes their seat. */
	readonly removeGuest: (id: number) => void;
	/** Gives a watcher the seat of a bot, of nobody, or of someone who is away. In the waiting room, one past the last adds a seat. */
	readonly giveSeat: (id: number, seat: number) => void;
	/** Seats that are still kept are dropped. */
	readonly start: () => void;
	/** Goes back to the waiting room with the same table. The game stays in its save. */
	readonly reopen: () => void;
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

import type {BotLevel} from '../../bots/index.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Program} from '../../table/match/seat.ts';

export type Entrant = BotLevel | Program;

/** Many games of one kind, by default between built-in bots. */
export type Simulation<Player extends Entrant = BotLevel> = {
	readonly board: Board;
	readonly levels: readonly Player[];
	readonly seed: number;
	/** Leaves a game unfinished after this many rounds, whatever its rules say. */
	readonly mostRounds?: number;
	/** Whether to estimate how long the games would take at the full screen. */
	readonly isTimed?: boolean;
};

/** Without a round limit, a game that lasts longer than this is unfinished. */
export const MOST_ROUNDS = 1000;
/** A win is counted in this many parts, which any table of up to eight can share evenly. */
export const WIN = 840;
const LENGTH_BUCKETS = 1000;

/** The sums over some games. Its size does not depend on how many. */
export type Tally = {
	games: number;
	turns: number;
	unfinished: number;
	/** In a timed simulation: what the games would take people, and bots at normal speed. */
	personSeconds: number;
	botSeconds: number;
	/** In parts of a win, by player in the order given, and by seat. */
	readonly playerWins: number[];
	readonly seatWins: number[];
	/** By player: the games forfeited, and the message of the first, or else no text. */
	readonly forfeits: number[];
	readonly firstForfeits: string[];
	/** Finished games, by their rounds in steps of `lengthStep`. */
	readonly lengths: number[];
	// By space.
	readonly spent: number[];
	readonly earned: number[];
};

export function isProgram(entrant: Entrant): entrant is Program {
	return typeof entrant !== 'string';
}

export function lengthStep({rules}: Board): number {
	return Math.ceil((rules.rounds || MOST_ROUNDS) / LENGTH_BUCKETS);
}

export function emptyTally({board, levels}: Simulation<Entrant>): Tally {
	const zeros = (length: number): number[] => Array.from({length}, () => 0);
	return {
		games: 0,
		turns: 0,
		unfinished: 0,
		personSeconds: 0,
		botSeconds: 0,
		playerWins: zeros(levels.length),
		seatWins: zeros(levels.length),
		forfeits: zeros(levels.length),
		firstForfeits: levels.map(() => ''),
		lengths: zeros(Math.ceil((board.rules.rounds || MOST_ROUNDS) / lengthStep(board)) + 1),
		spent: zeros(board.spaces.length),
		earned: zeros(board.spaces.length),
	};
}

export function addTally(total: Tally, part: Tally): void {
	for (const key of ['games', 'turns', 'unfinished', 'personSeconds', 'botSeconds'] as const) total[key] += part[key];
	for (const key of ['playerWins', 'seatWins', 'forfeits', 'lengths', 'spent', 'earned'] as const) {
		for (const [index, amount] of part[key].entries()) total[key][index] += amount;
	}

	for (const [index, message] of part.firstForfeits.entries()) total.firstForfeits[index] ||= message;
}

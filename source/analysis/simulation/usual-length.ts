import {clamp, sum} from '../../base/numbers.ts';
import type {BotLevel} from '../../bots/index.ts';
import type {Board} from '../../game/engine/index.ts';
import type {UsualLength} from '../../table/lobby/lobby.ts';
import {SampleThread} from './pool.ts';
import {lengthStep, type Simulation, type Tally} from './tally.ts';

const SEED = 1;
const MOST_ROUNDS = 300;
/** A turn costs more on a longer board, so that gets fewer games. */
const GAMES = {least: 30, most: 300, timesSpaces: 12_000};

export function lengthSimulation(board: Board, players: number): Simulation {
	return {
		board,
		levels: Array.from({length: players}, (): BotLevel => 'normal'),
		seed: SEED,
		mostRounds: MOST_ROUNDS,
		isTimed: true,
	};
}

/** Games that were cut off count as the longest, so a board that seldom ends is not taken for a short one. */
export function lengthIn(board: Board, {games, lengths, unfinished, personSeconds, botSeconds}: Tally): UsualLength {
	const reachedBy = (share: number): number | undefined => {
		let left = games * share;
		const bucket = lengths.findIndex(ended => (left -= ended) <= 0);
		return bucket === -1 ? undefined : bucket * lengthStep(board);
	};

	const rounds = sum(lengths.map((ended, bucket) => ended * bucket * lengthStep(board))) + unfinished * MOST_ROUNDS;
	const roundSeconds = {people: personSeconds / rounds, bots: botSeconds / rounds};
	return {short: reachedBy(0.1), median: reachedBy(0.5), long: reachedBy(0.9), cutOff: MOST_ROUNDS, roundSeconds};
}

const thread = new SampleThread();

/** Plays a fixed, seeded sample on another thread, where it cannot delay a key. Gives nothing if it is stopped. */
export async function measureLength(
	board: Board,
	players: number,
	signal: AbortSignal,
): Promise<UsualLength | undefined> {
	const games = clamp(Math.round(GAMES.timesSpaces / board.spaces.length), GAMES.least, GAMES.most);
	const tally = await thread.play(lengthSimulation(board, players), games, signal);
	return tally && lengthIn(board, tally);
}

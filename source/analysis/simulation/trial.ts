import os from 'node:os';
import type {Trial} from '../../board/editing/workbench.ts';
import type {BotLevel} from '../../bots/index.ts';
import type {Board} from '../../game/engine/index.ts';
import {simulate} from './pool.ts';
import {favouredSeat, quantile} from './report.ts';
import {lengthStep, WIN} from './tally.ts';

const GAMES = 3000;
/** The same games each time, so that a difference between two trials comes from the board. */
const SEED = 1;

/** Plays some thousands of games, and leaves a core free for the keys. Gives nothing if it is stopped. */
export async function runTrial(
	board: Board,
	players: number,
	signal: AbortSignal,
	onProgress: (share: number) => void,
): Promise<Trial | undefined> {
	const levels = Array.from({length: players}, (): BotLevel => 'normal');
	const jobs = Math.max(1, os.availableParallelism() - 1);
	const tally = await simulate(
		{board, levels, seed: SEED},
		{games: GAMES, jobs, signal, onProgress: games => onProgress(games / GAMES)},
	);
	const {games, unfinished, lengths, seatWins} = tally;
	if (games < GAMES) return undefined;
	return {
		games,
		unfinished,
		rounds: [0.1, 0.5, 0.9].map(share => quantile(lengths, share) * lengthStep(board)),
		shares: seatWins.map(parts => parts / WIN / (games - unfinished || 1)),
		favoured: favouredSeat(tally),
	};
}

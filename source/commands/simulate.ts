import os from 'node:os';
import process from 'node:process';
import {BOT_LEVELS, type BotLevel} from '../bots/bot.ts';
import {fewestPlayers, occupantOf, playerCountProblem} from '../lobby/seating.ts';
import {simulate as runSimulation} from '../simulation/pool.ts';
import {describeRemedy, findRemedy} from '../simulation/remedy.ts';
import {reportOn, tendsNotToEnd} from '../simulation/report.ts';
import {quote} from '../text/clean.ts';
import {InputError} from '../text/input-error.ts';
import {didYouMean} from '../text/suggest.ts';
import {groupDigits, list} from '../text/words.ts';
import {boardFor, DEFAULT_BOARD, refuseLikeWithoutBoard} from './boards.ts';
import type {Call} from './flags.ts';
import {outputWidth, print, printDrawing, printNotes} from './output.ts';
import {progressBar} from './progress.ts';
import {reportLines} from './simulation-report.ts';
import {readNumber, readSeed} from './values.ts';

const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

function readLevels(text: string): BotLevel[] {
	return text.split(',').map(word => {
		const level = occupantOf(word.trim())?.bot ?? BOT_LEVELS.find(known => known === word.trim().toLowerCase());
		const names = BOT_LEVELS.map(known => `bot:${known}`);
		if (level) return level;
		throw new InputError(
			`Only bots can be simulated, and ${quote(word)} is not one.${didYouMean(word, BOT_LEVELS)} Choose from ${list(names)}.`,
		);
	});
}

export async function simulate({flags}: Call): Promise<void> {
	const games = flags.games === undefined ? USUAL_GAMES : readNumber('games', flags.games, 1, MOST_GAMES);
	const jobs = flags.jobs === undefined ? os.availableParallelism() : readNumber('jobs', flags.jobs, 1, MOST_JOBS);
	refuseLikeWithoutBoard(flags);
	const {board, notes} = await boardFor(flags.board ?? DEFAULT_BOARD, flags);
	const levels =
		flags.players === undefined
			? Array.from({length: fewestPlayers(board)}, (): BotLevel => 'normal')
			: readLevels(flags.players);
	const problem = playerCountProblem(board, levels.length);
	if (problem) throw new InputError(problem);
	const simulation = {board, levels, seed: readSeed(flags.seed)};
	printNotes(notes);

	const interruption = new AbortController();
	// Not just once: under `npm start` one Ctrl-C arrives twice.
	process.on('SIGINT', () => interruption.abort());
	const progress = progressBar(games, flags, done => `${groupDigits(done)} games`);
	const began = performance.now();
	const tally = await runSimulation(simulation, {
		games,
		jobs,
		signal: interruption.signal,
		onProgress: progress.update,
	});
	progress.erase();

	const figures = reportOn(simulation, tally, (performance.now() - began) / 1000);
	const remedy = tendsNotToEnd(tally) ? await findRemedy(simulation, jobs, interruption.signal) : undefined;
	const report = remedy ? {...figures, verdicts: [...figures.verdicts, describeRemedy(remedy)], remedy} : figures;
	if (tally.games < games) printNotes([`Stopped after ${groupDigits(tally.games)} of ${groupDigits(games)} games.`]);
	if (flags.json) print(JSON.stringify(report));
	else printDrawing(reportLines(board, report, outputWidth()), flags);
}

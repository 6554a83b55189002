import os from 'node:os';
import process from 'node:process';
import {BOT_LEVELS, type BotLevel} from '../bots/bot.ts';
import {bar} from '../layout/tabulate.ts';
import {fewestPlayers, levelOf, playerCountProblem} from '../lobby/seating.ts';
import {simulate as runSimulation} from '../simulation/pool.ts';
import {describeRemedy, findRemedy} from '../simulation/remedy.ts';
import {reportOn, tendsNotToEnd} from '../simulation/report.ts';
import {quote} from '../text/clean.ts';
import {InputError} from '../text/input-error.ts';
import {didYouMean} from '../text/suggest.ts';
import {padEnd} from '../text/width.ts';
import {groupDigits, list, percent} from '../text/words.ts';
import {boardFor, DEFAULT_BOARD, refuseLikeWithoutBoard} from './boards.ts';
import type {Call, Flags} from './flags.ts';
import {drawingFilter, outputWidth, print, printDrawing, printNotes} from './output.ts';
import {reportLines} from './simulation-report.ts';
import {readNumber, readSeed} from './values.ts';

const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;
const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;

function readLevels(text: string): BotLevel[] {
	return text.split(',').map(word => {
		const level = levelOf(word.trim()) ?? BOT_LEVELS.find(known => known === word.trim().toLowerCase());
		const names = BOT_LEVELS.map(known => `bot:${known}`);
		if (level) return level;
		throw new InputError(
			`Only bots can be simulated, and ${quote(word)} is not one.${didYouMean(word, BOT_LEVELS)} Choose from ${list(names)}.`,
		);
	});
}

/** Draws on standard error, and only if that is a terminal. */
function progressBar(
	games: number,
	flags: Flags,
): {readonly update: (done: number) => void; readonly erase: () => void} {
	const began = performance.now();
	let drawnAt = began;
	const draw = (text: string): void => {
		if (process.stderr.isTTY)
			process.stderr.write(`\r${drawingFilter(flags)(text).slice(0, (process.stderr.columns || 80) - 1)}\u001B[K`);
	};

	return {
		update(done) {
			const now = performance.now();
			if (done === 0 || now - drawnAt < REDRAW_MILLISECONDS) return;
			drawnAt = now;
			const seconds = Math.ceil((((now - began) / done) * (games - done)) / 1000);
			const left = seconds < 100 ? `${seconds} s` : `${groupDigits(Math.round(seconds / 60))} min`;
			draw(
				`│${padEnd(bar(done / games, BAR_WIDTH), BAR_WIDTH)}│ ${percent(done / games)}  ${groupDigits(done)} games  ${left} left`,
			);
		},
		erase: () => draw(''),
	};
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
	const progress = progressBar(games, flags);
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

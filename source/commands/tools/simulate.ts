import os from 'node:os';
import process from 'node:process';
import {simulate as runSimulation} from '../../analysis/simulation/pool.ts';
import {findRemedy, suggestRuleFlags} from '../../analysis/simulation/remedy.ts';
import {reportOn, tendsNotToEnd} from '../../analysis/simulation/report.ts';
import {isProgram, type Entrant} from '../../analysis/simulation/tally.ts';
import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {didYouMean, groupDigits, list} from '../../base/words.ts';
import {BOT_LEVELS, type BotLevel} from '../../bots/bot.ts';
import {fewestPlayers, occupantOf, playerCountProblem} from '../../table/lobby/seating.ts';
import type {Program} from '../../table/match/seat.ts';
import {Refused} from '../../table/room/refusals.ts';
import {boardFor, refuseLikeWithoutBoard} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {readPrograms} from '../flags/program-flags.ts';
import {commaHint, readNumber, readSeed, refuseUnseatedPrograms} from '../flags/values.ts';
import {outputWidth, print, printDrawing, printNotes} from '../output.ts';
import {progressBar} from './progress.ts';
import {reportLines} from './simulation-report.ts';

const USUAL_BOARD = 'classic';
const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;

function readEntrants(text: string, programs: readonly Program[]): Entrant[] {
	const programNames = programs.map(({name}) => name);
	const names = [...BOT_LEVELS, ...programNames];
	return text.split(',').map(word => {
		const bare = word.trim();
		const {bot, program} = occupantOf(names.includes(bare.toLowerCase()) ? `bot:${bare}` : bare, programNames) ?? {};
		const entrant = bot ?? programs.find(({name}) => name === program);
		if (entrant) return entrant;
		throw new InputError(
			`Only bots can be simulated, and ${quote(word)} is not one.${didYouMean(word, names)} Choose from ${list(names.map(name => `bot:${name}`))}.${commaHint('players', text)}`,
		);
	});
}

export async function simulate({flags}: Call): Promise<void> {
	const games = flags.games === undefined ? USUAL_GAMES : readNumber('games', flags.games, 1, MOST_GAMES);
	const jobs = flags.jobs === undefined ? os.availableParallelism() : readNumber('jobs', flags.jobs, 1, MOST_JOBS);
	refuseLikeWithoutBoard(flags);
	const programs = readPrograms(flags);
	refuseUnseatedPrograms(
		flags,
		programs.map(({name}) => name),
	);
	const {board, notes} = await boardFor(flags.board ?? USUAL_BOARD, flags);
	const levels =
		flags.players === undefined
			? Array.from({length: fewestPlayers(board)}, (): BotLevel => 'normal')
			: readEntrants(flags.players, programs);
	const problem = playerCountProblem(board, levels.length);
	if (problem) throw new Refused(problem);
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
	// A program is shown only the games that were asked for.
	const bots = levels.filter((entrant): entrant is BotLevel => !isProgram(entrant));
	const needsRemedy = tendsNotToEnd(tally) && bots.length === levels.length;
	const remedy = needsRemedy ? await findRemedy({...simulation, levels: bots}, jobs, interruption.signal) : undefined;
	const report = remedy ? {...figures, verdicts: [...figures.verdicts, suggestRuleFlags(remedy)], remedy} : figures;
	if (tally.games < games) printNotes([`Stopped after ${groupDigits(tally.games)} of ${groupDigits(games)} games.`]);
	if (flags.json) print(JSON.stringify(report));
	else printDrawing(reportLines(board, report, outputWidth()), flags);
}

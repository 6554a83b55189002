import os from 'node:os';
import process from 'node:process';
import {simulate as runSimulation} from '../../analysis/simulation/pool.ts';
import {findRemedy, suggestRuleFlags} from '../../analysis/simulation/remedy.ts';
import {reportOn, tendsNotToEnd, type SimulationReport, type Wins} from '../../analysis/simulation/report.ts';
import {isProgram, type Entrant} from '../../analysis/simulation/tally.ts';
import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {briefMoney} from '../../base/money.ts';
import {ellipsize} from '../../base/width.ts';
import {count, didYouMean, groupDigits, list, percent} from '../../base/words.ts';
import type {BotLevel} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {fewestPlayers, LEVEL_WORDS, occupantOf, playerCountProblem} from '../../table/lobby/seating.ts';
import type {Program} from '../../table/match/seat.ts';
import {Refused} from '../../table/room/refusals.ts';
import {ACCENT, GAIN} from '../../terminal/layout/style/palette.ts';
import {BOLD, DIM, line, paragraph, stack, type Line} from '../../terminal/layout/style/spans.ts';
import {bar, tabulate} from '../../terminal/layout/tabulate.ts';
import {boardFor, refuseLikeWithoutBoard} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {readPrograms} from '../flags/program-flags.ts';
import {commaHint, readNumber, readSeed, refuseUnseatedPrograms} from '../flags/values.ts';
import {outputWidth, print, printDrawing, printNotes} from '../output.ts';
import {progressBar} from './progress.ts';

const BAR_WIDTH = 20;

function headings(...texts: string[]): Line[] {
	return texts.map(text => line(text, BOLD));
}

function winLines(title: string, rows: ReadonlyArray<readonly [string, Wins]>): Line[] {
	const cells = rows.map(([name, {wins, share, interval}]) => [
		name,
		groupDigits(Math.round(wins)),
		percent(share, 1),
		line(`${percent(interval[0], 1)} to ${percent(interval[1], 1)}`, DIM),
		line(bar(share, BAR_WIDTH), ACCENT),
	]);
	return tabulate(
		[headings(title, 'Wins', 'Share', '95% interval'), ...cells],
		['left', 'right', 'right', 'right', 'left'],
	);
}

function lengthLines({lengths, games, unfinished}: SimulationReport): Line[] {
	const rows = [
		...lengths.map(row => [row.from === row.to ? `${row.to}` : `${row.from}-${row.to}`, row.games] as const),
		['unfinished', unfinished] as const,
	];
	const most = Math.max(...rows.map(([, times]) => times));
	const cells = rows.map(([label, times]) => [
		label,
		percent(times / games, 1),
		line(bar(times / most, BAR_WIDTH * 2), ACCENT),
	]);
	return tabulate([headings('Rounds', 'Games'), ...cells], ['right', 'right', 'left']);
}

function propertyLines(board: Board, {properties}: SimulationReport): Line[] {
	if (properties.every(({spent, rent}) => spent === 0 && rent === 0)) return [line('No property was bought.')];
	const best = Math.max(...properties.map(property => property.return));
	const cells = properties.map(property => [
		ellipsize(property.name, 24),
		briefMoney(board, property.spent),
		briefMoney(board, property.rent),
		property.spent > 0 ? percent(property.return) : '-',
		line(bar(property.return / best, BAR_WIDTH), GAIN),
	]);
	return tabulate(
		[headings('Property, in a game', 'Spent', 'Rent', 'Return'), ...cells],
		['left', 'right', 'right', 'right', 'left'],
	);
}

function reportLines(board: Board, report: SimulationReport, width: number): Line[] {
	const {games, turns, seconds, seed, medianRounds, verdicts} = report;
	if (games === 0) return [line('No game was finished.')];
	const median =
		medianRounds === undefined ? '' : ` Half of those that ended were over by round ${groupDigits(medianRounds)}.`;
	return stack([
		[
			line(board.name, BOLD),
			...paragraph(
				`${count(games, 'game')} and ${count(turns, 'turn')} in ${seconds.toFixed(1)} s, with seed ${seed}.${median}`,
				width,
			),
		],
		winLines(
			'Player',
			report.players.map(player => [player.name, player]),
		),
		winLines(
			'Seat',
			report.seats.map((wins, seat) => [`${seat + 1}`, wins]),
		),
		lengthLines(report),
		propertyLines(board, report),
		verdicts.flatMap(verdict => paragraph(verdict, width, BOLD)),
	]);
}

const USUAL_BOARD = 'classic';
const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000_000;
const MOST_JOBS = 256;
const NO_CLOCK = 'Simulated games have no clock, so the time limit is left out. --rounds sets a limit for them.';

function readEntrants(text: string, programs: readonly Program[]): Entrant[] {
	const programNames = programs.map(({name}) => name);
	const names = [...new Set([...LEVEL_WORDS.keys(), ...programNames])];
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
	printNotes(board.rules.minutes > 0 ? [...notes, NO_CLOCK] : notes);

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

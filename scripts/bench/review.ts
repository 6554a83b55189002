import {setTimeout as rest} from 'node:timers/promises';
import type {Board} from '../../source/game/engine/index.ts';
import {BY_THE_BOOK, QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import type {Seat} from '../../source/table/match/seat.ts';
import {KEYS} from '../lib/emulator.ts';
import {CLI} from '../lib/pty.ts';
import {inTurns, ratio, type Row} from './measure.ts';
import {builtIn, saveFileOf} from './samples.ts';
import {Stopwatch, timeToShow} from './stopwatch.ts';

const RUNS = 5;
const BETWEEN_KEYS = 20;
const FIRST_TAB = '[ Turning points ]';
const LAST_TAB = '[ Luck ]';
/** The last tab is the last to be worked out, and this ends its heading. */
const COMPLETE = 'difference.';

/** A whole game of one person, who plays as `normal` does, against `normal` bots. */
function finishedGame(board: Board, players: number, seed: number): Match {
	const bots = ['Bo', 'Cy', 'Di'].map((name): Seat => ({name, bot: 'normal'}));
	const seats = [{name: 'Ann'}, ...bots].slice(0, players);
	const match = Match.begin({board, seats, seed: {number: seed, dice: []}});
	while (!match.isOver) {
		if (isBotsTurn(match)) moveBot(match);
		else match.act(consultBot(match, 'normal').action);
	}

	return match;
}

async function openReview(save: string, cli = CLI): Promise<Stopwatch> {
	const watch = new Stopwatch([cli, 'review', save]);
	await watch.until(FIRST_TAB);
	return watch;
}

/** Goes to the last tab and back, and gives the longer of the two waits. */
async function toAndFro(watch: Stopwatch): Promise<number> {
	const turn = async (key: string, tab: string): Promise<number> => {
		await rest(BETWEEN_KEYS);
		await watch.press(key);
		return (await watch.until(tab)).milliseconds;
	};

	return Math.max(await turn(KEYS.left, LAST_TAB), await turn(KEYS.right, FIRST_TAB));
}

export async function timeToComplete(save: string, cli = CLI): Promise<number> {
	const began = performance.now();
	const watch = await openReview(save, cli);
	await watch.press(KEYS.left);
	await watch.until(COMPLETE);
	const milliseconds = performance.now() - began;
	await watch.stop();
	return milliseconds;
}

/** The longest wait for a key while the review is being worked out, and the usual one afterwards. */
async function keyWaits(save: string): Promise<{slowest: number; usual: number}> {
	const watch = await openReview(save);
	let output = '';
	watch.child.onData(data => (output += data));
	let slowest = 0;
	while (!output.includes(COMPLETE)) slowest = Math.max(slowest, await toAndFro(watch));
	const [usual] = await inTurns(RUNS, () => toAndFro(watch));
	await watch.stop();
	return {slowest, usual};
}

async function rowsFor(name: string, game: Match): Promise<Row[]> {
	const save = saveFileOf(game);
	const keys = {slowest: 0, usual: 0};
	const [replay, first, complete, slowestKey, usualKey] = await inTurns(
		RUNS,
		() => timeToShow('Replay', [CLI, 'replay', save]),
		() => timeToShow(FIRST_TAB, [CLI, 'review', save]),
		() => timeToComplete(save),
		// One run gives both figures for keys.
		async () => Object.assign(keys, await keyWaits(save)).slowest,
		() => keys.usual,
	);
	return [
		[`${name}, ${game.state.round} rounds: the first screen, against the replay's`, ratio(first, replay)],
		['Every tab complete, against the same', ratio(complete, replay)],
		['The slowest key meanwhile, against a key afterwards', ratio(slowestKey, usualKey)],
	];
}

export async function review(): Promise<Row[]> {
	const classic = builtIn('classic');
	return [
		...(await rowsFor('Quick Classic for four', finishedGame(withPreset(classic, QUICK, 4), 4, 1))),
		// Its seed is the first that gives over 60 rounds, with the person not the first out.
		...(await rowsFor('Classic by the book for four', finishedGame(withPreset(classic, BY_THE_BOOK, 4), 4, 7))),
		...(await rowsFor('Seattle for four', finishedGame(builtIn('seattle', {rounds: 30}), 4, 1))),
		...(await rowsFor('Istanbul for two', finishedGame(builtIn('istanbul'), 2, 1))),
	];
}

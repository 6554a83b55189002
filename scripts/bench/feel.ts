import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as rest} from 'node:timers/promises';
import type {Plugin} from 'esbuild';
import {withBoardsReadAhead, withCommonJsWrappedOnce, withInkParts} from '../bundling.js';
import {buildCommand, makeCodeCache} from '../launch/build-command.js';
import {cacheFileIn} from '../launch/code-cache.js';
import {KEYS} from '../lib/emulator.ts';
import {CLI, temporaryFolder} from '../lib/pty.ts';
import {inTurns, ratio, type Row} from './measure.ts';
import {longBoardFile, longGame, saveFileOf} from './samples.ts';
import {Stopwatch, timeToShow} from './stopwatch.ts';
import {onThreads} from './tournament.ts';

const STARTS = 21;
const PRESSES = 101;
/** Each program then gets a key less often than stock Ink's own throttle allows, so that it is never what is measured. */
const BETWEEN_KEYS = 12;
const READY = 'Roll the dice';

/** Stock Ink, built and cached as the game is. Only the way that Yoga is awaited differs, which a cached script needs. */
async function buildBaseline(name: string, ...plugins: readonly Plugin[]): Promise<string> {
	const folder = temporaryFolder();
	await buildCommand(`scripts/bench/${name}.tsx`, folder, [
		withInkParts(['yoga-layout']),
		withCommonJsWrappedOnce,
		...plugins,
	]);
	const failure = makeCodeCache(folder);
	if (failure) throw new Error(failure);
	return path.join(folder, path.basename(CLI));
}

/** A command as a Node that did not build it runs it. */
function withoutCodeCache(command: string): string {
	const copy = temporaryFolder();
	fs.cpSync(path.dirname(command), copy, {recursive: true});
	fs.rmSync(cacheFileIn(copy));
	return path.join(copy, path.basename(command));
}

export async function feel(): Promise<Row[]> {
	const playing = (board: string, command = CLI): string[] => [command, '--board', board, '--players', 'Ann,Bo'];
	const resuming = (turns: number): string[] => [
		CLI,
		'resume',
		saveFileOf(longGame(({state}) => state.turns >= turns)),
	];
	const [hello, stock] = [await buildBaseline('hello'), await buildBaseline('stock-board', withBoardsReadAhead)];
	const [uncached, uncachedHello] = [CLI, hello].map(withoutCodeCache);
	const [start, helloStart, uncachedStart, uncachedHelloStart] = await inTurns(
		STARTS,
		() => timeToShow(READY, playing('seattle')),
		() => timeToShow('Hello', [hello]),
		() => timeToShow(READY, playing('seattle', uncached)),
		() => timeToShow('Hello', [uncachedHello]),
	);

	const watches = [playing('seattle'), [stock], playing(longBoardFile(10)), resuming(10), resuming(10_000)].map(
		args => new Stopwatch(args),
	);
	await Promise.all(watches.map(watch => watch.until(READY)));
	await rest(1000);
	const moves = watches.map(watch => {
		let presses = 0;
		return async () => {
			await rest(BETWEEN_KEYS);
			return (await watch.press(presses++ % 2 === 0 ? KEYS.down : KEYS.up)).milliseconds;
		};
	});
	const [ours, theirs, long, early, late] = await inTurns(PRESSES, ...moves);
	const {bytes} = await watches[0].press(KEYS.down);
	await Promise.all(watches.map(watch => watch.stop()));
	const decisions = await onThreads(threads => threads.run('timeDecisions', 20));
	const slowest = decisions[Math.floor(decisions.length * 0.99)];
	return [
		['Time to the first full board, against an Ink hello world', ratio(start, helloStart), '1.25×', '1.0×'],
		['The same with no code cache for either', ratio(uncachedStart, uncachedHelloStart)],
		['Key to paint, against stock Ink', ratio(ours, theirs), '0.35×', '0.15×'],
		['Bytes for a move in the menu', String(bytes), '1,000', '300'],
		['Key to paint on 450 spaces, against 45', ratio(long, ours), '1.5×', '1.1×'],
		['Key to paint at turn 10,000, against turn 10', ratio(late, early), '1.2×', '1.0×'],
		["The expert's 99th percentile decision, against stock Ink's key to paint", ratio(slowest, theirs), '3×', '0.5×'],
	];
}

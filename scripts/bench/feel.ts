import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as rest} from 'node:timers/promises';
import {build} from 'esbuild';
import {BUNDLING, withBoardsReadAhead, withReactWrappedOnce} from '../bundling.js';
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

async function bundleBaseline(name: string): Promise<string> {
	const outdir = temporaryFolder();
	const entryPoints = [`scripts/bench/${name}.tsx`];
	await build({
		...BUNDLING,
		entryPoints,
		format: 'esm',
		splitting: true,
		// Some of Ink's dependencies are CommonJS, and call require().
		banner: {
			js: 'import {createRequire as requireFor} from "node:module"; const require = requireFor(import.meta.url);',
		},
		outdir,
		outExtension: {'.js': '.mjs'},
		external: ['react-devtools-core'],
		plugins: [withBoardsReadAhead, withReactWrappedOnce],
	});
	return path.join(outdir, `${name}.mjs`);
}

/** The command as a Node that did not build it runs it. */
function withoutCodeCache(): string {
	const copy = temporaryFolder();
	fs.cpSync(path.dirname(CLI), copy, {recursive: true});
	fs.rmSync(cacheFileIn(copy));
	return path.join(copy, path.basename(CLI));
}

export async function feel(): Promise<Row[]> {
	const playing = (board: string, command = CLI): string[] => [command, '--board', board, '--players', 'Ann,Bo'];
	const resuming = (turns: number): string[] => [
		CLI,
		'resume',
		saveFileOf(longGame(({state}) => state.turns >= turns)),
	];
	const [hello, stock] = [await bundleBaseline('hello'), await bundleBaseline('stock-board')];
	const uncached = withoutCodeCache();
	const [start, uncachedStart, helloStart] = await inTurns(
		STARTS,
		() => timeToShow(READY, playing('seattle')),
		() => timeToShow(READY, playing('seattle', uncached)),
		() => timeToShow('Hello', [hello]),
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
		['The same without the code cache', ratio(uncachedStart, helloStart), '', ''],
		['Key to paint, against stock Ink', ratio(ours, theirs), '0.4×', '0.2×'],
		['Bytes for a move in the menu', String(bytes), '1,000', '300'],
		['Key to paint on 450 spaces, against 45', ratio(long, ours), '1.5×', '1.1×'],
		['Key to paint at turn 10,000, against turn 10', ratio(late, early), '1.2×', '1.0×'],
		["The expert's 99th percentile decision, against stock Ink's key to paint", ratio(slowest, theirs), '3×', '0.5×'],
	];
}

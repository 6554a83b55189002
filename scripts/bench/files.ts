import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {toEditableDocument} from '../../source/board/document.ts';
import {loadBoard, parseBoard} from '../../source/board/load.ts';
import {toYaml} from '../../source/board/to-yaml.ts';
import {legalActions, type Board} from '../../source/game/engine/index.ts';
import {landingOdds} from '../../source/game/odds/landing.ts';
import {Match} from '../../source/table/match/match.ts';
import {readSave} from '../../source/table/save/open.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines, SaveWriter} from '../../source/table/save/writer.ts';
import {labelsFor} from '../../source/view/labels.ts';
import {largestDocument, OVERSIZED_BOARDS, slowBoards} from '../lib/oversized-files.ts';
import {CLI, temporaryFolder} from '../lib/pty.ts';
import {inTurns, ratio, runCommand, timed, type Row} from './measure.ts';
import {longBoardFile, longGame, saveFileOf} from './samples.ts';
import {timeToShow} from './stopwatch.ts';

function gameOf(steps: number): Match {
	return longGame(match => match.cursor >= steps);
}

/** Plays and saves a step, and takes it back so that the next is the same one. */
function savingAStep(steps: number): () => number {
	const match = gameOf(steps);
	new SaveWriter(match, path.join(temporaryFolder(), 'game.jsonl'));
	const [action] = legalActions(match);
	return () => {
		const milliseconds = timed(() => match.act(action));
		match.moveTo(match.cursor - 1);
		return milliseconds * 1000;
	};
}

function homeWith(games: number): Record<string, string> {
	const home = temporaryFolder();
	const content = allLines(gameOf(100)).join('');
	fs.mkdirSync(path.join(home, 'saves'));
	for (let save = 0; save < games; save++) fs.writeFileSync(path.join(home, 'saves', `${save}.jsonl`), content);
	return {MONOPOLY_HOME: home};
}

export async function saves(): Promise<Row[]> {
	const [lateStep, earlyStep] = await inTurns(2001, savingAStep(10_000), savingAStep(100));
	const [long, short] = await inTurns(
		9,
		...[10_000, 1000].map(steps => saveFileOf(gameOf(steps))).map(file => () => timed(() => readSave(file))),
	);
	const [crowded, empty] = await inTurns(
		15,
		...[1000, 0].map(homeWith).map(env => () => timeToShow('Choose a board', [CLI], env)),
	);
	return [
		['Playing and saving step 10,000, against step 100', ratio(lateStep, earlyStep, 'µs'), 'The same'],
		['Loading 10,000 steps, against 1,000', ratio(long, short), '12×'],
		['The start screen with 1,000 saves, against none', ratio(crowded, empty), '1.5×'],
	];
}

export async function boards(): Promise<Row[]> {
	const files = [10, 1].map(longBoardFile);
	const preparing = (file: string) => async (): Promise<number> => {
		const began = performance.now();
		const {board} = await loadBoard(file);
		labelsFor(board.spaces, 8);
		landingOdds(board);
		return performance.now() - began;
	};

	const [long, short] = await inTurns(21, ...files.map(preparing));
	const [big, small] = files.map(file => runCommand(`analyze ${file}`).megabytes);
	return [
		['Loading, labelling and analysing 450 spaces, against 45', ratio(long, short), '10×'],
		['Peak memory of `analyze` for the same', ratio(big, small, 'MB'), '10×'],
	];
}

type Cost = {readonly what: string; readonly seconds: number; readonly megabytes: number};

/** Throws unless the file is refused in these words or, without them, is accepted. */
async function costOfChecking(what: string, content: string | Uint8Array, refusal?: RegExp): Promise<Cost> {
	const file = path.join(temporaryFolder(), 'board');
	fs.writeFileSync(file, content);
	let megabytes = 0;
	const [milliseconds] = await inTurns(3, () =>
		timed(() => {
			const run = runCommand(`check ${file}`, refusal ? 2 : 0);
			if (refusal) assert.match(run.stderr, refusal);
			megabytes = Math.max(megabytes, run.megabytes);
		}),
	);
	return {what, seconds: milliseconds / 1000, megabytes};
}

/** Throws unless the largest board opens as `convert` writes it, and from a save. */
async function reopenLargestBoard(): Promise<void> {
	const read = async (text: string): Promise<Board> => (await parseBoard(Buffer.from(text), 'board')).board;
	const board = await read(JSON.stringify(largestDocument()));
	for (const text of [toYaml(board), JSON.stringify(toEditableDocument(board), undefined, 2)])
		assert.deepEqual(await read(text), board);
	const match = Match.begin({board, seats: [{name: 'Ann'}, {name: 'Bo'}], seed: {number: 1, dice: []}});
	assert.deepEqual(parseSave(Buffer.from(allLines(match).join(''))).match.board, board);
}

export async function limits(): Promise<Row[]> {
	await reopenLargestBoard();
	const costs: Cost[] = [];
	for (const [what, make, refusal] of [...OVERSIZED_BOARDS, ...slowBoards()])
		costs.push(await costOfChecking(what, make(), refusal));
	const slow = costs.filter(({seconds}) => seconds > 2);
	const [slowest] = costs.toSorted((a, b) => b.seconds - a.seconds);
	const [largest] = costs.toSorted((a, b) => b.megabytes - a.megabytes);
	const sound = await costOfChecking('the largest board', JSON.stringify(largestDocument(), undefined, 2));
	for (const {what, seconds, megabytes} of costs)
		console.error(`${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB: ${what}`);
	return [
		['Files refused within two seconds', `${costs.length - slow.length} of ${costs.length}`, 'All'],
		['The slowest refusal', `${slowest.seconds.toFixed(2)} s (${slowest.what})`, '2 s'],
		['The most memory for one', `${largest.megabytes.toFixed(0)} MB (${largest.what})`, '300 MB'],
		[
			'Checking a sound board of nearly 50,000 values',
			`${sound.seconds.toFixed(2)} s, ${sound.megabytes.toFixed(0)} MB`,
		],
	];
}

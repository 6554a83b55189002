import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {fileURLToPath} from 'node:url';
import type {SimulationReport} from '../../source/analysis/simulation/report.ts';
import {CLI, temporaryFolder} from '../lib/pty.ts';
import {run} from '../release/command.ts';
import {isOver, play} from '../release/games.ts';
import {inTurns, ratio, type Row} from './measure.ts';
import {timeToComplete} from './review.ts';
import {timeToShow} from './stopwatch.ts';

const RELEASE = '6f951f2';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Its seed is the first that ends in a bankruptcy, as nearly all such games do. That takes 22 rounds. */
const QUICK_FOR_FOUR =
	'-b classic -p Ann,bot,bot,bot --seed 2 --rounds 50 --rule dealtDeeds=1 --rule ending=firstOut --rule winner=netWorth';

/** The release's command. It is taken from git once, and its own script installs and builds whatever is missing. */
function buildRelease(): string {
	const folder = path.join(ROOT, '.cache', `release-${RELEASE}`);
	if (!fs.existsSync(folder)) {
		// An index of its own leaves the repository's as it is.
		const env = {...process.env, GIT_INDEX_FILE: path.join(temporaryFolder(), 'index')};
		execFileSync('git', ['read-tree', RELEASE], {cwd: ROOT, env});
		execFileSync('git', ['checkout-index', '--all', `--prefix=${folder}/`], {cwd: ROOT, env});
	}

	execFileSync(process.execPath, [path.join(folder, 'scripts/ready.js')], {stdio: 'inherit'});
	return path.join(folder, 'dist/cli.js');
}

/** The release writes the save, so that both builds can read it. */
async function quickGameBy(cli: string): Promise<string> {
	const build = {cli, home: temporaryFolder()};
	const {commands} = await play(build, QUICK_FOR_FOUR, isOver);
	await run(build, `${QUICK_FOR_FOUR} --json --save quick.jsonl`, commands);
	return path.join(build.home, 'quick.jsonl');
}

function timeToBoard(cli: string): Promise<number> {
	return timeToShow('Roll the dice', [cli, '--board', 'seattle', '--players', 'Ann,Bo']);
}

/** In thousands. */
async function turnsASecond(cli: string): Promise<number> {
	const args = 'simulate --json --seed 1 --board classic --players bot,bot,bot,bot --games 15000 --jobs 1';
	const {turns, seconds} = JSON.parse(await run({cli, home: temporaryFolder()}, args)) as SimulationReport;
	return turns / seconds / 1000;
}

export async function release(): Promise<Row[]> {
	const released = buildRelease();
	const save = await quickGameBy(released);
	const compare = async (times: number, measure: (cli: string) => Promise<number>, unit?: string): Promise<string> => {
		const [ours, theirs] = await inTurns(times, ...[CLI, released].map(cli => () => measure(cli)));
		return ratio(ours, theirs, unit);
	};

	return [
		[`Time to the first full board, against ${RELEASE}`, await compare(21, timeToBoard), '1.05×', '0.8×'],
		['Time for the whole review of Quick for four', await compare(5, cli => timeToComplete(save, cli)), '2×', '0.5×'],
		['Turns a second of Classic between `normal` bots', await compare(5, turnsASecond, 'thousand'), '0.85×', '2×'],
	];
}

import {spawnSync} from 'node:child_process';
import {CLI} from '../lib/pty.ts';
import type {Row} from './measure.ts';
import {Stopwatch} from './stopwatch.ts';

const SAMPLE_MILLISECONDS = 100;

/** Four bots for 5,000 rounds, with too much cash for anyone to go out. */
async function peakMegabytes(board: string): Promise<number> {
	const watch = new Stopwatch([
		CLI,
		...`--board ${board} --players bot,bot,bot:hard,bot:hard --rounds 5000 --rule cash=100000000 --speed instant --seed 1`.split(
			' ',
		),
	]);
	let peak = 0;
	const sample = (): void => {
		peak = Math.max(
			peak,
			Number(spawnSync('ps', ['-o', 'rss=', '-p', String(watch.child.pid)], {encoding: 'utf8'}).stdout) / 1024,
		);
	};

	const sampler = setInterval(sample, SAMPLE_MILLISECONDS);
	await watch.until('Rematch');
	clearInterval(sampler);
	sample();
	await watch.stop();
	return Math.round(peak);
}

export async function endurance(): Promise<Row[]> {
	return [
		[
			'Peak memory over 20,000 turns of Seattle, full screen and saving',
			`${await peakMegabytes('seattle')} MB`,
			'200 MB',
		],
		['The same for Classic', `${await peakMegabytes('classic')} MB`, '180 MB', '120 MB'],
	];
}

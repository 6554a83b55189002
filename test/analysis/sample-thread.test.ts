import path from 'node:path';
import {Worker} from 'node:worker_threads';
import {beforeEach, expect, test, vi} from 'vitest';
import {CLI} from '../../scripts/lib/pty.ts';
import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {SampleThread} from '../../source/analysis/simulation/pool.ts';
import type {Simulation} from '../../source/analysis/simulation/tally.ts';
import {classic, istanbul, withRules} from '../support/games.ts';

const threads = vi.hoisted(() => ({started: 0}));

// The worker exists only in the build.
vi.mock('node:worker_threads', async load => {
	const {Worker: RealWorker} = await load<typeof import('node:worker_threads')>();
	return {
		Worker: class extends RealWorker {
			constructor(_file, options) {
				super(path.join(path.dirname(CLI), 'worker.js'), options);
				threads.started++;
			}
		},
	};
});

beforeEach(() => void (threads.started = 0));

const sampleOn = (board): Simulation => ({board, levels: ['normal', 'normal'], seed: 1});
const {signal} = new AbortController();

test('samples that are asked for together share a thread, and each gets its own figures', async () => {
	const thread = new SampleThread();
	const samples = [istanbul, withRules(classic, {speedDie: true}), classic].map(sampleOn);
	const tallies = await Promise.all(samples.map(sample => thread.play(sample, 2, signal)));
	expect(tallies).toEqual(samples.map(sample => playBatch(sample, 0, 2)));
	expect(threads.started).toBe(1);
});

test('a sample that is stopped gives nothing, and does not hold up the next', async () => {
	const thread = new SampleThread();
	const stopper = new AbortController();
	const [playing, waiting] = [classic, classic].map(board => thread.play(sampleOn(board), 1e9, stopper.signal));
	const next = thread.play(sampleOn(istanbul), 2, signal);
	await vi.waitUntil(() => threads.started === 1);
	stopper.abort();
	expect(await Promise.all([playing, waiting, next])).toEqual([
		undefined,
		undefined,
		playBatch(sampleOn(istanbul), 0, 2),
	]);
});

test('a thread that fails just as its sample is stopped does not end the process', async () => {
	const stop = new AbortController();
	const posted = vi.spyOn(Worker.prototype, 'postMessage');
	const played = new SampleThread().play(sampleOn(istanbul), 1, stop.signal);
	await Promise.resolve();
	stop.abort();
	expect(await played).toBeUndefined();
	const [worker] = posted.mock.contexts as Worker[];
	expect(() => worker.emit('error', new Error('Too late'))).not.toThrow();
});

import {Worker} from 'node:worker_threads';
import {expect, test, vi} from 'vitest';
import {SampleThread} from '../../source/analysis/simulation/pool.ts';
import {istanbul} from '../support/games.ts';

test('a thread that fails just as its sample is stopped does not end the process', async () => {
	const stop = new AbortController();
	const posted = vi.spyOn(Worker.prototype, 'postMessage');
	const played = new SampleThread().play({board: istanbul, levels: ['easy', 'easy'], seed: 1}, 1, stop.signal);
	await Promise.resolve();
	stop.abort();
	expect(await played).toBeUndefined();
	const [worker] = posted.mock.contexts as Worker[];
	expect(() => worker.emit('error', new Error('Too late'))).not.toThrow();
});

import {parentPort, workerData} from 'node:worker_threads';
import {playBatch} from './batch.ts';
import type {Order, Result} from './pool.ts';
import type {Trial} from './tally.ts';

const trial = workerData as Trial;

parentPort?.on('message', ({index, first, end}: Order) => {
	const result: Result = {index, tally: playBatch(trial, first, end)};
	parentPort?.postMessage(result);
});

import {parentPort, workerData} from 'node:worker_threads';
import {validate} from '../board/validate.ts';
import {playBatch} from './batch.ts';
import type {Brief, Order, Result} from './pool.ts';

const {document, ...rest} = workerData as Brief;
// A cloned board's words would be copies, which are far slower to compare than the engine's own.
const trial = {...rest, board: validate(JSON.parse(document), {name: '', presets: new Map()}).board};

parentPort?.on('message', ({index, first, end}: Order) => {
	const result: Result = {index, tally: playBatch(trial, first, end)};
	parentPort?.postMessage(result);
});

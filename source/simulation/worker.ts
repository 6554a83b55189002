import {parentPort, workerData} from 'node:worker_threads';
import {validate} from '../board/validate.ts';
import {loadBots} from '../bots/index.ts';
import {playBatch} from './batch.ts';
import type {Batch, BatchResult, WorkerSetup} from './pool.ts';

const {document, ...rest} = workerData as WorkerSetup;
// A cloned board's words would be copies, which are far slower to compare than the engine's own.
const simulation = {...rest, board: validate(JSON.parse(document), {name: '', presets: new Map()}).board};

function play({index, first, end}: Batch): void {
	const result: BatchResult = {index, tally: playBatch(simulation, first, end)};
	parentPort?.postMessage(result);
}

void loadBots(simulation.levels).then(() => parentPort?.on('message', play));

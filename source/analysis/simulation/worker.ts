import {parentPort, workerData} from 'node:worker_threads';
import {loadBots, type BotLevel} from '../../bots/index.ts';
import {playBatch, simulationFrom, type WorkerSetup} from './batch.ts';
import type {BatchResult, FirstBatch} from './pool.ts';

let simulation = simulationFrom(workerData as WorkerSetup<BotLevel>);

function play({index, first, end, setup}: FirstBatch): void {
	if (setup) simulation = simulationFrom(setup);
	const result: BatchResult = {index, tally: playBatch(simulation, first, end)};
	parentPort?.postMessage(result);
}

void loadBots(simulation.levels).then(() => parentPort?.on('message', play));

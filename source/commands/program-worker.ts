import process from 'node:process';
import {parentPort, workerData} from 'node:worker_threads';
import {simulationFrom, type WorkerSetup} from '../analysis/simulation/batch.ts';
import type {Batch, BatchResult} from '../analysis/simulation/pool.ts';
import {ProgramTable} from '../analysis/simulation/program-batch.ts';
import {isProgram, type Entrant} from '../analysis/simulation/tally.ts';
import {loadBots, type BotLevel} from '../bots/index.ts';
import {ProgramPlayer} from '../lines/programs/program-player.ts';

const simulation = simulationFrom(workerData as WorkerSetup<Entrant>);

function serve(): void {
	const table = new ProgramTable(simulation, program => new ProgramPlayer(program));
	// The next order comes while this one is still being played.
	let queue = Promise.resolve();
	const play = async ({index, first, end}: Batch): Promise<void> => {
		const result: BatchResult = {index, tally: await table.playBatch(first, end)};
		parentPort?.postMessage(result);
	};

	parentPort?.on('message', (order: Batch | 'close') => {
		// In a worker, exiting ends only the thread.
		if (order === 'close') void table.close().then(() => process.exit());
		else queue = queue.then(() => play(order));
	});
}

void loadBots(simulation.levels.filter((entrant): entrant is BotLevel => !isProgram(entrant))).then(serve);

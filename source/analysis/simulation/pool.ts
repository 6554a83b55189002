import {once} from 'node:events';
import {Worker} from 'node:worker_threads';
import {toDocument} from '../../board/document.ts';
import type {BotLevel} from '../../bots/index.ts';
import type {WorkerSetup} from './batch.ts';
import {addTally, emptyTally, isProgram, type Entrant, type Simulation, type Tally} from './tally.ts';

export type Batch = {readonly index: number; readonly first: number; readonly end: number};
/** A batch that brings a new simulation for the worker to go on with. */
export type FirstBatch = Batch & {readonly setup?: WorkerSetup<BotLevel>};

export type BatchResult = {readonly index: number; readonly tally: Tally};

type Options = {
	readonly games: number;
	readonly jobs: number;
	/** Stops early, with the figures so far. */
	readonly signal: AbortSignal;
	readonly onProgress: (games: number) => void;
};

const FEWEST_BATCHES = 100;
const LARGEST_BATCH = 2000;
/** A worker has its next order in hand, so that it never waits for the main thread. */
const ORDERS_IN_HAND = 2;
/** A game's garbage is dead within microseconds. Left alone, the young heap would grow with the length of the run. */
const YOUNG_HEAP_MB = 8;

function setupOf<Player extends Entrant>({board, ...rest}: Simulation<Player>): WorkerSetup<Player> {
	return {...rest, document: JSON.stringify(toDocument(board))};
}

function startWorker(setup: WorkerSetup<Entrant>): Worker {
	// The build puts the workers beside the bundle.
	const file = new URL(setup.levels.some(isProgram) ? 'program-worker.js' : 'worker.js', import.meta.url);
	return new Worker(file, {workerData: setup, resourceLimits: {maxYoungGenerationSizeMb: YOUNG_HEAP_MB}});
}

/** Plays the games on worker threads. Batches are cut and added up in the same order for any number of jobs, so the figures are too. */
export async function simulate(
	simulation: Simulation<Entrant>,
	{games, jobs, signal, onProgress}: Options,
): Promise<Tally> {
	const batchSize = Math.min(LARGEST_BATCH, Math.ceil(games / FEWEST_BATCHES));
	const batches = Math.ceil(games / batchSize);
	const total = emptyTally(simulation);
	// A signal tells no listener of what has happened already.
	if (signal.aborted) return total;
	const early = new Map<number, Tally>();
	let [ordered, added] = [0, 0];

	const order = (worker: Worker): void => {
		if (ordered === batches) return;
		const next: Batch = {index: ordered, first: ordered * batchSize, end: Math.min(games, (ordered + 1) * batchSize)};
		ordered++;
		worker.postMessage(next);
	};

	const receive = ({index, tally}: BatchResult): void => {
		early.set(index, tally);
		for (let next = early.get(added); next; next = early.get(added)) {
			addTally(total, next);
			early.delete(added++);
		}

		onProgress(total.games);
	};

	const setup = setupOf(simulation);
	const hasPrograms = simulation.levels.some(isProgram);
	const workers = Array.from({length: Math.min(jobs, batches)}, () => startWorker(setup));
	const exits = workers.map(worker => new Promise(resolve => worker.once('exit', resolve)));
	try {
		await new Promise<void>((resolve, reject) => {
			signal.addEventListener('abort', () => resolve());
			for (const worker of workers) {
				worker.on('error', reject).on('message', (result: BatchResult) => {
					order(worker);
					receive(result);
					if (added === batches) resolve();
				});
			}

			for (let round = 0; round < ORDERS_IN_HAND; round++) workers.forEach(order);
		});
	} finally {
		for (const worker of workers) {
			worker.removeAllListeners('message');
			// Programs get the end of their input, and a moment to finish.
			if (hasPrograms) worker.postMessage('close');
			else void worker.terminate();
		}

		await Promise.all(exits);
	}

	return total;
}

const IDLE_MILLISECONDS = 10_000;

/** Plays small samples one after another. Compiling the engine takes longer than a sample's games, so they share a thread. */
export class SampleThread {
	#worker: Worker | undefined;
	#queue: Promise<unknown> = Promise.resolve();
	#idle: NodeJS.Timeout | undefined;

	/** Gives nothing if it is stopped. */
	play(simulation: Simulation, games: number, signal: AbortSignal): Promise<Tally | undefined> {
		const played = this.#queue.then(() => (signal.aborted ? undefined : this.#playNow(simulation, games, signal)));
		this.#queue = played.catch(() => {});
		return played;
	}

	async #playNow(simulation: Simulation, games: number, signal: AbortSignal): Promise<Tally | undefined> {
		clearTimeout(this.#idle);
		const setup = setupOf(simulation);
		const order: FirstBatch = {index: 0, first: 0, end: games, setup: this.#worker && setup};
		// An error may still come once its sample has been stopped, and with no listener it would end the process.
		const worker = (this.#worker ??= startWorker(setup).on('error', () => {}));
		worker.unref();
		worker.postMessage(order);
		try {
			const [{tally}] = (await once(worker, 'message', {signal})) as [BatchResult];
			this.#idle = setTimeout(() => this.#close(), IDLE_MILLISECONDS).unref();
			return tally;
		} catch (error) {
			this.#close();
			if (signal.aborted) return undefined;
			throw error;
		}
	}

	#close(): void {
		void this.#worker?.terminate();
		this.#worker = undefined;
	}
}

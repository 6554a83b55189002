import {once} from 'node:events';
import os from 'node:os';
import path from 'node:path';
import {Worker} from 'node:worker_threads';
import {build} from 'esbuild';
import {BUNDLING, withBoardsReadAhead} from '../bundling.js';
import {temporaryFolder} from './pty.ts';

type Jobs = Record<string, (...parameters: never[]) => unknown>;

/** Runs the functions that a file exports on a thread for each core, bundled as the command is, so at its speed. */
export class Threads<Exports extends Jobs> {
	static async start<Exports extends Jobs>(file: string): Promise<Threads<Exports>> {
		const outfile = path.join(temporaryFolder(), 'jobs.cjs');
		const contents = `
			import {parentPort} from 'node:worker_threads';
			import * as jobs from ${JSON.stringify(`./${file}`)};
			parentPort.on('message', ({name, parameters}) => parentPort.postMessage(jobs[name](...parameters)));`;
		const stdin = {contents, resolveDir: '.'};
		await build({...BUNDLING, stdin, outfile, format: 'cjs', plugins: [withBoardsReadAhead]});
		return new Threads(Array.from({length: os.availableParallelism()}, () => new Worker(outfile, {execArgv: []})));
	}

	readonly #workers: readonly Worker[];
	readonly #idle: Worker[];
	readonly #waiting: Array<(worker: Worker) => void> = [];

	private constructor(workers: Worker[]) {
		this.#workers = workers;
		this.#idle = [...workers];
	}

	async run<Name extends keyof Exports>(
		name: Name,
		...parameters: Parameters<Exports[Name]>
	): Promise<ReturnType<Exports[Name]>> {
		const worker = this.#idle.pop() ?? (await new Promise<Worker>(resolve => this.#waiting.push(resolve)));
		worker.postMessage({name, parameters});
		const [result] = (await once(worker, 'message')) as [ReturnType<Exports[Name]>];
		const next = this.#waiting.shift();
		if (next) next(worker);
		else this.#idle.push(worker);
		return result;
	}

	async stop(): Promise<void> {
		await Promise.all(this.#workers.map(worker => worker.terminate()));
	}
}

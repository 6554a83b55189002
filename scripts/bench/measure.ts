import {spawnSync} from 'node:child_process';
import process from 'node:process';
import type {SimulationReport} from '../../source/analysis/simulation/report.ts';
import {cleanEnvironment, CLI} from '../lib/pty.ts';

/** One figure, beside the target that it must meet and the one that it aims for. */
export type Row = readonly [what: string, figure: string, must?: string, aim?: string];

/** For a figure that follows from a seed alone. A miss is then a fault on any machine, so it fails the run. */
export function judged(figure: string, isMet: boolean): string {
	if (isMet) return figure;
	process.exitCode = 1;
	return `${figure} (missed)`;
}

export function median(values: readonly number[]): number {
	return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function timed(work: () => void): number {
	const began = performance.now();
	work();
	return performance.now() - began;
}

type Measure = () => number | Promise<number>;

/** The measures take turns, so that a busy spell of the machine falls on all alike. */
export async function inTurns(times: number, ...measures: readonly Measure[]): Promise<number[]> {
	const samples = measures.map((): number[] => []);
	for (let time = 0; time < times; time++) {
		for (const [index, measure] of measures.entries()) samples[index].push(await measure());
	}

	return samples.map(median);
}

export function ratio(ours: number, baseline: number, unit = 'ms'): string {
	const show = (value: number): number => Number(value.toPrecision(3));
	return `${(ours / baseline).toFixed(2)}× (${show(ours)} ${unit} against ${show(baseline)})`;
}

const REPORT_MEMORY = `data:text/javascript,import {isMainThread} from "node:worker_threads"; if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Runs the built command, and gives its output with its peak memory in megabytes. */
export function runCommand(args: string, expectedStatus = 0): {stdout: string; stderr: string; megabytes: number} {
	const {stdout, stderr, status} = spawnSync(process.execPath, ['--import', REPORT_MEMORY, CLI, ...args.split(' ')], {
		encoding: 'utf8',
		env: cleanEnvironment(),
	});
	if (status !== expectedStatus) throw new Error(stderr);
	return {stdout, stderr, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024};
}

export function simulate(args: string): SimulationReport & {megabytes: number} {
	const {stdout, megabytes} = runCommand(`simulate --json --seed 1 ${args}`);
	return {...(JSON.parse(stdout) as SimulationReport), megabytes};
}

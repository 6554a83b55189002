// Trains the expert's weights from nothing. The same seed gives the same weights, on any number of cores.
import fs from 'node:fs';
import process from 'node:process';
import {range, sumBy} from '../../source/base/numbers.ts';
import type {Networks, Weights} from '../../source/bots/expert/network.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {Threads} from '../lib/threads.ts';
import {randomWeights} from './fit.ts';
import type * as Jobs from './jobs.ts';
import type {Lessons} from './lessons.ts';

const FILE = 'source/bots/expert/weights.json';
const FAMILIES = ['sets', 'plain'] as const;
const GAMES_IN_A_JOB = 200;
/** Each generation learns from its own games and those of this many before it. The first's serve only the second. */
const MEMORY = 2;

type Generation = {readonly games: Record<keyof Networks, number>; readonly steps: number; readonly rate: number};

/** The hard bot plays the first generation's games, and the expert so far plays each later one's. */
const GENERATIONS: readonly Generation[] = [
	{games: {sets: 6000, plain: 12_000}, steps: 4000, rate: 0.01},
	...range(0, 4).map(() => ({games: {sets: 2000, plain: 6000}, steps: 3000, rate: 0.005})),
];

const seed = Number(process.argv[2] ?? 1);
if (!Number.isSafeInteger(seed)) throw new Error('The seed must be a whole number.');
const threads = await Threads.start<typeof Jobs>('scripts/train/jobs.ts');
const past: Record<keyof Networks, Lessons[][]> = {sets: [], plain: []};

async function train(family: keyof Networks, number: number, networks: Networks | undefined): Promise<Weights> {
	const {games, steps, rate} = GENERATIONS[number];
	const ownSeed = deriveSeed(deriveSeed(seed, FAMILIES.indexOf(family)), number);
	const jobs = range(0, games[family] / GAMES_IN_A_JOB);
	past[family].push(
		await Promise.all(
			jobs.map(job => threads.run('playLessons', family, networks, GAMES_IN_A_JOB, deriveSeed(ownSeed, job))),
		),
	);
	if (number === 2 || past[family].length > MEMORY + 1) past[family].shift();
	const lessons = past[family].flat();
	const {weights, loss} = await threads.run('fit', networks?.[family] ?? randomWeights(ownSeed), lessons, {
		steps,
		rate,
		seed: ownSeed,
	});
	const positions = sumBy(lessons, ({starts}) => starts.length - 1);
	console.log(
		`${Math.round(process.uptime())} s: generation ${number}, ${family}: ${positions} positions, loss ${loss.toFixed(4)}`,
	);
	return weights;
}

let networks: Networks | undefined;
for (const number of GENERATIONS.keys()) {
	const [sets, plain] = await Promise.all(FAMILIES.map(family => train(family, number, networks)));
	networks = {sets, plain};
}

await threads.stop();
const rounded = (family: keyof Networks): number[] =>
	[...(networks?.[family] ?? [])].map(weight => Number(weight.toFixed(3)));
fs.writeFileSync(FILE, `${JSON.stringify({sets: rounded('sets'), plain: rounded('plain')})}\n`);

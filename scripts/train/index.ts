// Trains the expert's weights from nothing. The same seed gives the same weights, on any number of cores.
import fs from 'node:fs';
import process from 'node:process';
import {range} from '../../source/base/numbers.ts';
import {FAMILIES, type Family, type Networks, type Weights} from '../../source/bots/expert/network.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {Threads} from '../lib/threads.ts';
import {train, type Generation} from './course.ts';
import type * as Jobs from './jobs.ts';

const FILE = 'source/bots/expert/weights.json';

/** The first generation watches the hard bot. The last has the most games to learn from, and takes longest over them. */
function generations(watched: number, count: number, games: number): Generation[] {
	return [
		{games: watched, steps: 3000, rate: 0.01},
		...range(1, count).map(number => ({games, steps: 1500 + 150 * number, rate: 0.005})),
		{games, steps: 15_000, rate: 0.004},
	];
}

const GENERATIONS: Readonly<Record<Family, readonly Generation[]>> = {
	pair: generations(5000, 17, 1100),
	crowd: generations(3000, 10, 800),
	plain: generations(12_000, 4, 3000),
};

const seed = Number(process.argv[2] ?? 1);
if (!Number.isSafeInteger(seed)) throw new Error('The seed must be a whole number.');
const threads = await Threads.start<typeof Jobs>('scripts/train/jobs.ts');

function learn(family: Family, networks: Partial<Networks> = {}): Promise<Weights> {
	const own = deriveSeed(seed, FAMILIES.indexOf(family));
	return train(threads, {family, networks, generations: GENERATIONS[family], seed: own});
}

// A crowd's game is handed over to the pair's estimate once two are left, so that comes first.
const pair = await learn('pair');
const [crowd, plain] = await Promise.all([learn('crowd', {pair}), learn('plain')]);
await threads.stop();
fs.writeFileSync(FILE, `${JSON.stringify({pair: [...pair], crowd: [...crowd], plain: [...plain]})}\n`);

import process from 'node:process';
import {range, sumBy} from '../../source/base/numbers.ts';
import type {Weights} from '../../source/bots/expert/network.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import type {Threads} from '../lib/threads.ts';
import {randomWeights} from './fit.ts';
import type * as Jobs from './jobs.ts';
import {countOf, type Lessons} from './lessons.ts';
import type {Schooling} from './self-play.ts';

const GAMES_IN_A_JOB = 100;
/** The share of the generations so far whose games are still learnt from. */
const MEMORY = 0.5;
/** Near 1, because what a deed is worth to one of two players shows only over 50 rounds or more. */
const TRACE = 0.99;

/** The games that a generation plays, and the steps and the rate at which it then learns. */
export type Generation = {readonly games: number; readonly steps: number; readonly rate: number};

/** `networks` are those to start from. If they lack the family, its first generation learns from the hard bot. */
export type Course = Pick<Schooling, 'family' | 'quarry'> & {
	readonly networks: Partial<NonNullable<Schooling['networks']>>;
	readonly generations: readonly Generation[];
	readonly seed: number;
};

/** Each generation plays by the weights so far, and they are then fitted to its games and the last few generations'. */
export async function train(threads: Pick<Threads<typeof Jobs>, 'run'>, course: Course): Promise<Weights> {
	const {family, quarry} = course;
	const past: Lessons[][] = [];
	let weights = course.networks[family];
	for (const [number, {games, steps, rate}] of course.generations.entries()) {
		const seed = deriveSeed(course.seed, number);
		// No game of this family asks the weights of one that is still to be trained.
		const networks = weights && {pair: weights, crowd: weights, plain: weights, ...course.networks, [family]: weights};
		const schooling = {family, networks, quarry, trace: networks ? TRACE : 1};
		const jobs = range(0, games / GAMES_IN_A_JOB);
		past.push(
			await Promise.all(jobs.map(job => threads.run('playLessons', schooling, GAMES_IN_A_JOB, deriveSeed(seed, job)))),
		);
		const lessons = past.slice(-Math.ceil(MEMORY * past.length)).flat();
		const fitted = await threads.run('fit', weights ?? randomWeights(seed), lessons, {steps, rate, seed});
		weights = fitted.weights;
		const progress = `${sumBy(lessons, countOf)} positions, loss ${fitted.loss.toFixed(4)}`;
		console.error(`${Math.round(process.uptime())} s: ${family}, generation ${number}: ${progress}`);
	}

	if (!weights) throw new Error('A course needs a generation');
	return weights.map(weight => Number(weight.toFixed(3)));
}

import {expect, test} from 'vitest';
import {fit, randomWeights} from '../../scripts/train/fit.ts';
import {playLessons} from '../../scripts/train/self-play.ts';
import {NETWORKS} from '../../source/bots/expert/index.ts';

test.each(['sets', 'plain'] as const)(
	'training on %s boards lowers the loss, and a seed gives the same weights',
	family => {
		const train = (rate: number) =>
			fit(randomWeights(1), [playLessons(family, undefined, 20, 7)], {steps: 60, rate, seed: 1});
		const trained = train(0.02);
		expect(trained.loss).toBeLessThan(train(0).loss * 0.9);
		expect(train(0.02)).toEqual(trained);
	},
);

test("an expert's own games give lessons with a number in every place", () => {
	const {numbers, starts} = playLessons('plain', NETWORKS, 10, 7);
	expect(starts.length).toBeGreaterThan(10);
	expect(numbers.every(number => Number.isFinite(number))).toBe(true);
});

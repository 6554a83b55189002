import {expect, test} from 'vitest';
import {fit, randomWeights} from '../../scripts/train/fit.ts';
import {countOf, lessonAt} from '../../scripts/train/lessons.ts';
import {rollForLuck} from '../../scripts/train/luck.ts';
import {playLessons} from '../../scripts/train/self-play.ts';
import {range, sum, sumBy} from '../../source/base/numbers.ts';
import {NETWORKS} from '../../source/bots/expert/index.ts';
import {FAMILIES, viewOf} from '../../source/bots/expert/network.ts';
import {STYLES} from '../../source/bots/expert/styles.ts';
import {situationIn} from '../../source/bots/index.ts';
import {copyState} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {classic, matchOn} from '../support/games.ts';

test.each(FAMILIES)('training the %s weights lowers the loss, and a seed gives the same ones', family => {
	const lessons = () => playLessons({family, networks: undefined, trace: 1}, 10, 7);
	const train = (rate: number) => fit(randomWeights(1), [lessons()], {steps: 40, rate, seed: 1});
	const trained = train(0.02);
	expect(trained.loss).toBeLessThan(train(0).loss * 0.9);
	expect(train(0.02)).toEqual(trained);
});

test("an expert's own games give lessons with a number in every place, whose chances add up", () => {
	const lessons = playLessons({family: 'plain', networks: NETWORKS, trace: 0.9}, 10, 7);
	expect(countOf(lessons)).toBeGreaterThan(10);
	expect(lessons.numbers.every(number => Number.isFinite(number))).toBe(true);
	expect(sum(lessonAt(lessons, 0).chances)).toBeCloseTo(1, 3);
});

test('the luck that is taken off a label adds up to nothing over every throw', () => {
	const {state} = matchOn(classic, {position: {1: 23}, owner: {31: 2, 32: 2, 34: 2}, houses: {31: 3, 32: 3, 34: 3}});
	const lucks = range(0, 36).map(number => {
		const source = new SeededSource({number: 1, dice: [1 + (number % 6), 1 + Math.floor(number / 6)]});
		const random = {die: () => source.die(), card: () => 0, deed: () => 0};
		const game = {board: classic, state: copyState(state), random, events: undefined, ledger: undefined};
		const situation = situationIn(game, Object.assign(source.botStream(0), {below: () => 0}));
		return rollForLuck(game, viewOf(situation, {networks: NETWORKS, style: STYLES.expert}))[1];
	});
	expect(sumBy(lucks, Math.abs)).toBeGreaterThan(0.1);
	expect(sum(lucks)).toBeCloseTo(0, 6);
});

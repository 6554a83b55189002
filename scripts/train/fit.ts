import {sum} from '../../source/base/numbers.ts';
import {
	asOwner,
	asRival,
	OUTPUT,
	OWN,
	PLAYER_FEATURES,
	RIVAL,
	RIVAL_FEATURES,
	scoresOf,
	softmax,
	TABLE,
	TABLE_FEATURES,
	UNITS,
	WEIGHT_COUNT,
	type Features,
	type Weights,
} from '../../source/bots/expert/network.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {countOf, lessonAt, type Lesson, type Lessons} from './lessons.ts';

const LESSONS_IN_A_STEP = 128;
/** Adam's two rates of forgetting, and the pull of each weight towards nothing. */
const [MOMENTUM, SPREAD, DECAY] = [0.9, 0.995, 0.02];

export function randomWeights(seed: number): Weights {
	const stream = new Stream(seed);
	return Float64Array.from({length: WEIGHT_COUNT}, () => (stream.below(2001) - 1000) / 4000);
}

function addToRow(
	gradient: Weights,
	row: number,
	slope: number,
	features: Features,
	first: number,
	width: number,
): void {
	if (slope === 0) return;
	for (let column = 0; column < width; column++) gradient[row + column] += slope * features[first + column];
}

/** Adds the slope of the lesson's cross-entropy to the gradient, and gives the mean square of its errors. */
function learn(weights: Weights, gradient: Weights, {features, chances}: Lesson): number {
	const shares = softmax(scoresOf(weights, features));
	const players = shares.length;
	// A win by someone who is already out leaves the labels short of 1.
	const total = sum(chances);
	const errors = shares.map((share, player) => (2 * (share * total - chances[player])) / (players - 1));
	for (let unit = 0; unit < UNITS; unit++) {
		let tableSlope = 0;
		for (let player = 0; player < players; player++) {
			let ownSlope = 0;
			let rivalSlope = 0;
			for (let other = 0; other < players; other++) {
				if (other === player) continue;
				const input = asOwner[player * UNITS + unit] + asRival[other * UNITS + unit];
				if (input > 0) ownSlope += errors[player];
				if (input > 0) gradient[OUTPUT + unit] += errors[player] * input;
				if (asOwner[other * UNITS + unit] + asRival[player * UNITS + unit] > 0) rivalSlope += errors[other];
			}

			const [first, output] = [TABLE_FEATURES + player * PLAYER_FEATURES, weights[OUTPUT + unit]];
			addToRow(gradient, OWN + unit * PLAYER_FEATURES, ownSlope * output, features, first, PLAYER_FEATURES);
			addToRow(gradient, RIVAL + unit * RIVAL_FEATURES, rivalSlope * output, features, first, RIVAL_FEATURES);
			tableSlope += ownSlope * output;
		}

		addToRow(gradient, TABLE + unit * TABLE_FEATURES, tableSlope, features, 0, TABLE_FEATURES);
	}

	return sum(chances.map((chance, player) => (chance - shares[player]) ** 2)) / players;
}

export type Fitting = {readonly steps: number; readonly rate: number; readonly seed: number};

/** Adam, on lessons drawn at random, with a rate that falls to nothing. The loss is the mean over the last tenth. */
export function fit(
	start: Weights,
	all: readonly Lessons[],
	{steps, rate, seed}: Fitting,
): {weights: Weights; loss: number} {
	const stream = new Stream(seed);
	const weights = start.slice();
	const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(WEIGHT_COUNT));
	let loss = 0;
	for (let step = 1; step <= steps; step++) {
		gradient.fill(0);
		for (let drawn = 0; drawn < LESSONS_IN_A_STEP; drawn++) {
			const lessons = all[stream.below(all.length)];
			const error = learn(weights, gradient, lessonAt(lessons, stream.below(countOf(lessons))));
			if (step > steps * 0.9) loss += error / (LESSONS_IN_A_STEP * steps * 0.1);
		}

		const stride = rate * (1 - step / steps);
		const correction = Math.sqrt(1 - SPREAD ** step) / (1 - MOMENTUM ** step);
		for (let index = 0; index < WEIGHT_COUNT; index++) {
			mean[index] += (1 - MOMENTUM) * (gradient[index] - mean[index]);
			square[index] += (1 - SPREAD) * (gradient[index] ** 2 - square[index]);
			weights[index] -=
				stride * ((correction * mean[index]) / (Math.sqrt(square[index]) + 1e-8) + DECAY * weights[index]);
		}
	}

	return {weights, loss};
}

import {sumBy} from '../../source/base/numbers.ts';
import {PLAYER_FEATURES, TABLE_FEATURES, type Features} from '../../source/bots/expert/network.ts';

/** A position, and what each of its players' chances turned out to be. */
export type Lesson = {readonly features: Features; readonly chances: readonly number[]};

/** Many lessons in memory that all threads share. Each is its features and then its chances, from its start to the next one's. */
export type Lessons = {readonly numbers: Float32Array; readonly starts: Uint32Array};

export function packLessons(lessons: readonly Lesson[]): Lessons {
	const size = sumBy(lessons, ({features, chances}) => features.length + chances.length);
	const numbers = new Float32Array(new SharedArrayBuffer(size * Float32Array.BYTES_PER_ELEMENT));
	const starts = new Uint32Array(lessons.length + 1);
	for (const [index, {features, chances}] of lessons.entries()) {
		numbers.set(features, starts[index]);
		numbers.set(chances, starts[index] + features.length);
		starts[index + 1] = starts[index] + features.length + chances.length;
	}

	return {numbers, starts};
}

export function countOf({starts}: Lessons): number {
	return starts.length - 1;
}

export function lessonAt({numbers, starts}: Lessons, index: number): Lesson {
	const end = starts[index + 1];
	const split = end - (end - starts[index] - TABLE_FEATURES) / (PLAYER_FEATURES + 1);
	const features: number[] = [];
	const chances: number[] = [];
	for (let at = starts[index]; at < split; at++) features.push(numbers[at]);
	for (let at = split; at < end; at++) chances.push(numbers[at]);
	return {features, chances};
}

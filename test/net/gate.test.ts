import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Gate} from '../../source/net/gate.ts';
import {NET_LIMITS} from '../../source/net/limits.ts';

const {guesses, guessesFromOne, secondsToQueue} = NET_LIMITS;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function gateWithCount() {
	const knows = vi.fn<(code: string) => boolean>(code => code === 'right');
	return {gate: new Gate(knows), looks: () => knows.mock.calls.length};
}

test('right codes are never slowed', async () => {
	const {gate} = gateWithCount();
	for (let time = 0; time < 100; time++) expect(await gate.check('a', 'right')).toBe('known');
});

test('after a few wrong codes even the right one waits, but not from another address', async () => {
	const {gate, looks} = gateWithCount();
	for (let time = 0; time < guessesFromOne.burst; time++) expect(await gate.check('a', 'wrong')).toBe('unknown');
	const verdict = gate.check('a', 'right');
	expect(looks()).toBe(guessesFromOne.burst);
	expect(await gate.check('b', 'right')).toBe('known');
	await vi.advanceTimersByTimeAsync(1000 / guessesFromOne.eachSecond);
	expect(await verdict).toBe('known');
});

test('one guesser is sent away before they can fill the queue', async () => {
	const {gate} = gateWithCount();
	for (let time = 0; time < 1000; time++) void gate.check('a', 'wrong');
	expect([await gate.check('a', 'right'), await gate.check('b', 'right')]).toEqual(['busy', 'known']);
});

test('many addresses together get only so many guesses', async () => {
	const {gate, looks} = gateWithCount();
	const seconds = 3 * secondsToQueue;
	for (let second = 0; second < seconds; second++) {
		for (let guesser = 0; guesser < 50; guesser++) void gate.check(`${second}.${guesser}`, 'wrong');
		await vi.advanceTimersByTimeAsync(1000);
	}

	expect(looks()).toBe(guesses.burst + seconds * guesses.eachSecond);
});

import {expect, test} from 'vitest';
import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {lengthIn, lengthSimulation} from '../../source/analysis/simulation/usual-length.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import {describeLength, estimateLength} from '../../source/view/sentences/lengths.ts';
import {classic, seattle, withRules} from '../support/games.ts';

const lengthOf = (board: Board, players: number, games: number) =>
	lengthIn(board, playBatch(lengthSimulation(board, players), 0, games));

test('four players finish Quick in about 25 rounds, and not by its limit', () => {
	const {median, long} = lengthOf(withPreset(classic, QUICK, 4), 4, 200);
	expect(Math.abs(median! - 25)).toBeLessThanOrEqual(4);
	expect(long).toBeLessThan(40);
});

test('a game that would go on and on is cut off, and said to be long', () => {
	const endless = withRules(seattle, {cash: 1_000_000, rounds: 100_000});
	expect(describeLength(estimateLength(lengthOf(endless, 2, 3), 1, 0))).toMatch(
		/^It usually lasts over 300 rounds. Allow over \d+0 minutes.$/,
	);
});

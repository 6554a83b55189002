import {expect, test} from 'vitest';
import {playerLines} from '../../../source/terminal/layout/status.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {classic, matchOn} from '../../support/games.ts';

test('a change in cash gives way before the player does', () => {
	const {board, state, seats} = matchOn(classic, {cash: {1: 122_322_172}});
	const [row] = playerLines({board, state, seats, cashBefore: [0, 122_222_222, 1500]}, 23);
	expect(plainText(row)).toMatch(/A .*122,?322,?172/);
});

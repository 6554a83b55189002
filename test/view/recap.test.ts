import {expect, test} from 'vitest';
import {investmentsIn} from '../../source/table/match/investments.ts';
import type {Match} from '../../source/table/match/match.ts';
import {pastSteps} from '../../source/table/match/record.ts';
import {highlightsOf} from '../../source/view/sentences/recap.ts';
import {classic, matchOn, run} from '../support/games.ts';

const told = (match: Match) => highlightsOf(match, pastSteps(match)).map(({title, text}) => `${title}: ${text}`);

test("a trade is a return for the seller and the buyer's outlay", () => {
	const match = run(matchOn(classic, {dice: [2, 3]}), 'roll,buy,trade 2 give 5 get $250,accept');
	expect(told(match)).toEqual([
		'Best investment: Ann put $200 into Reading Railroad, and got $250 back.',
		'Worst investment: Bo put $250 into Reading Railroad, got nothing back, and still owns it.',
	]);
});

test('in a swap, the cash goes to the price of the deed that it was paid for', () => {
	const match = run(matchOn(classic, {owner: {1: 1, 39: 2}}), 'trade 2 give 1 $900 get 39,accept');
	expect(investmentsIn(classic, pastSteps(match))).toMatchObject([
		{player: 2, space: 1, spent: 60},
		{player: 1, space: 39, spent: 960},
	]);
});

test('a cheap auction win is not the best investment for its price alone', () => {
	const match = run(matchOn(classic, {dice: [1, 2, 1, 3, 1, 1, 2, 3, 1, 1], position: {2: 39}}), 'roll,pass');
	while (match.state.prompt.kind === 'auction')
		run(match, match.state.prompt.player === 1 && match.state.prompt.bid === 0 ? 'bid 1' : 'pass');
	// Bo pays $4 at Baltic Avenue, and then $25 at the railroad.
	run(match, 'pass,roll,pass,roll,buy,roll,pass,roll');
	expect(told(match)[0]).toBe('Best investment: Ann put $200 into Reading Railroad, got $25 back, and still owns it.');
});

import {expect, test} from 'vitest';
import {factsOf, STRATEGIES, type Situation, type Strategy} from '../../source/bots/index.ts';
import {proposeTradeByWorth} from '../../source/bots/trading.ts';
import {Stream} from '../../source/game/random/streams.ts';
import {boardOf, matchOn} from '../support/games.ts';

/** Sets of two streets, each split between two players. Only the last set earns anything worth having. */
function splitSets(sets: number): Situation {
	const streets = Array.from({length: sets * 2}, (_, index) => {
		const set = Math.floor(index / 2);
		const rent = [1, set === sets - 1 ? 100_000 : 2];
		return {name: `Street ${index}`, group: `Set ${set}`, price: 100, rent, housePrice: 10, owner: (index % 2) + 1};
	});
	const board = boardOf({rulesFrom: 'classic', spaces: [{name: 'Go'}, ...streets]});
	return {board, state: matchOn(board).state, facts: factsOf(board), random: new Stream(1), muted: []};
}

test('a look for a trade weighs no more sets on a board twice as long', () => {
	const [short, long] = [20, 40].map(sets => {
		let weighed = 0;
		const style: Strategy = {...STRATEGIES.hard, appraisal: {setWorth: () => ++weighed, rivalry: 0.5}};
		proposeTradeByWorth(splitSets(sets), style, 1);
		return weighed;
	});
	expect([short > 0, long]).toEqual([true, short]);
});

test('but within a few rounds it has seen every set', () => {
	const view = splitSets(40);
	const wanted = [1, 2, 3, 4, 5].flatMap(round => {
		const action = proposeTradeByWorth({...view, state: {...view.state, round}}, STRATEGIES.hard, 1)?.action;
		return action?.kind === 'trade' ? action.get.deeds : [];
	});
	expect(wanted).toContain(80);
});

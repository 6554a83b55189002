import {expect, test} from 'vitest';
import {range} from '../../source/base/numbers.ts';
import {Match} from '../../source/table/match/match.ts';
import {undoTarget} from '../../source/table/match/record.ts';
import {canRetry, retryFrom} from '../../source/table/match/retry.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {classic, matchOn, run} from '../support/games.ts';
import {playedLike} from '../support/reviews.ts';

const FRESH = {number: 77, dice: []};
const textOf = (match: Match): string => allLines(match).join('');
const rollAfter = (match: Match, round: number): number =>
	match.steps.findIndex(({state}) => state.round === round && state.prompt.kind === 'roll');

test('a copy has the same past, and other dice and cards to come, and the original stays as it was', () => {
	const match = playedLike('hard', matchOn(classic), 20);
	const [before, cursor] = [textOf(match), rollAfter(match, 12)];
	const copy = retryFrom(match, {cursor}, FRESH);
	const {state} = match.steps[cursor];
	expect(Math.max(...state.cardOrder)).toBeGreaterThan(0);
	expect(copy.state).toEqual({...state, cardOrder: state.cardOrder.map(() => 0)});
	expect(copy.steps.slice(0, -1)).toEqual(match.steps.slice(0, cursor));
	const rolls = ({steps}: Match) =>
		steps.slice(cursor).flatMap(({events}) => events.filter(({kind}) => kind === 'rolled'));
	expect(rolls(playedLike('hard', copy, 20)).slice(0, 6)).not.toEqual(rolls(match).slice(0, 6));
	expect(textOf(match)).toBe(before);
});

test('a copy from any step opens whole from its save, and undo goes back as far as that step', () => {
	const match = playedLike('hard', matchOn(classic), 6);
	for (const cursor of range(0, match.cursor).filter(at => at % 4 === 0)) {
		const copy = playedLike('hard', retryFrom(match, {cursor}, FRESH), 7);
		const {match: resumed, damage} = parseSave(Buffer.from(textOf(copy)));
		expect([damage, resumed.state]).toEqual([undefined, copy.state]);
		for (let to = undoTarget(resumed, 'undo'); typeof to === 'number'; to = undoTarget(resumed, 'undo'))
			resumed.moveTo(to);
		expect(resumed.cursor).toBe(cursor);
		expect(playedLike('hard', resumed, 7).state).toEqual(copy.state);
	}
});

test("a copy has none of the original's key, seed or scripted dice", () => {
	const seed = {number: 987_654_321, dice: [1, 2, 3, 4], key: 'ab'.repeat(32)};
	const match = run(Match.begin({board: classic, seats: [{name: 'Ann'}, {name: 'Bo'}], seed}), 'roll');
	expect(JSON.parse(allLines(retryFrom(match, {cursor: 1}, FRESH))[0]).fate).toEqual({seed: 77, dice: []});
});

test('it is offered while a person has something to play, and gives a seat back to whoever made the choice', () => {
	const match = run(matchOn(classic), 'roll,stop');
	expect([1, 2].map(cursor => canRetry(match, {cursor}))).toEqual([true, false]);
	for (const player of [1, 2]) match.changeSeat(player, {bot: 'hard'});
	expect([undefined, 1].map(chooser => canRetry(match, {cursor: 1, chooser}))).toEqual([false, true]);
	expect(retryFrom(match, {cursor: 1, chooser: 1}, FRESH).seats).toEqual([{name: 'Ann'}, {name: 'Bo', bot: 'hard'}]);
});

import {expect, test} from 'vitest';
import {mergeDelays} from '../../source/analysis/review/judging.ts';
import type {Match} from '../../source/table/match/match.ts';
import {describeBetter} from '../../source/view/sentences/bots/business.ts';
import {describePlayed} from '../../source/view/sentences/bots/review.ts';
import {classic, matchOn, run} from '../support/games.ts';
import {playedLike, reviewOf} from '../support/reviews.ts';

const reportOn = async (match: Match) => (await reviewOf(match)).reports!.find(({player}) => player === 1)!;

test("taking a rival's overpayment is no skill, but turning it down is a mistake", async () => {
	const answered = (answer: string) =>
		run(matchOn(classic, {owner: {1: 1}, dice: [4, 6]}), `roll,pass,trade 1 give $1400 get 1,${answer},roll`);
	expect(await reportOn(answered('accept'))).toMatchObject({mistakes: [], skill: undefined});
	const match = answered('decline');
	const {mistakes} = await reportOn(match);
	expect(mistakes.map(mistake => describeBetter(match, mistake))).toEqual([
		'sell Mediterranean Avenue to Bo for $1,400',
	]);
});

test('a good trade hides no bad one in the same turn', async () => {
	const match = matchOn(classic, {owner: {1: 1, 5: 1}});
	run(match, 'trade 2 give 1 get $1200,accept,trade 2 give $900 get 1,accept,roll');
	const [worst] = (await reportOn(match)).mistakes;
	expect(describePlayed(match, worst)).toBe('Ann bought Mediterranean Avenue from Bo for $900');
	expect(describeBetter(match, worst)).toBe('keep $900');
});

test('one easy purchase is too little to judge', async () => {
	expect((await reportOn(run(matchOn(classic, {dice: [2, 3]}), 'roll,buy,pass'))).skill).toBeUndefined();
});

test('waiting costs no more than the chance lacked, and building ends the wait', () => {
	const match = run(matchOn(classic, {owner: {16: 1, 18: 1, 19: 1}, dice: [4, 6]}), 'roll');
	const events = [{kind: 'built', player: 1, space: 16, houses: 1, price: 100}] as const;
	const [played, better] = [
		{events: [], chance: 0.94},
		{events, chance: 0.95},
	];
	const wait = {player: 1, from: 1, played, better, gain: 0, loss: 0.2};
	const waits = Array.from({length: 20}, () => wait);
	expect(mergeDelays(match, waits)).toMatchObject([{loss: expect.closeTo(0.24)}]);
	expect(mergeDelays(match, [wait, {...wait, played: better, loss: 0}, wait])).toHaveLength(3);
});

test('a deed that was better auctioned is not told as a gift to a rival', () => {
	const played = {events: [{kind: 'bought', player: 1, space: 39, price: 400}], chance: 0.4} as const;
	const better = {events: [{kind: 'won', player: 2, space: 39, price: 180}], chance: 0.5} as const;
	const mistake = {player: 1, round: 1, cursor: 0, played, better, cost: 0.1, untilRound: undefined};
	expect(describeBetter(matchOn(classic), mistake)).toMatch(/^send Boardwalk to auction, .* \$180$/);
});

test('an open offer is judged as any trade is, and is no decision of the player whose turn it was', async () => {
	const owner = {16: 2, 18: 2, 19: 2, 21: 2, 23: 2, 24: 2, 11: 3, 13: 3, 14: 3, 39: 1};
	const match = run(matchOn(classic, {players: 3, owner}), 'as 2 trade 3 give 16 18 19 21 23 24 get $1,as 3 accept 2');
	const {reports} = await reviewOf(run(playedLike('hard', match, 2), 'stop'));
	const givenAway = reports!.filter(({mistakes}) => mistakes.some(({cursor}) => cursor <= 2));
	expect(givenAway.map(({player}) => player)).toEqual([2]);
});

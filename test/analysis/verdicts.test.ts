import {expect, test} from 'vitest';
import {chancesAt} from '../../source/analysis/review/chances.ts';
import {soundCourse} from '../../source/analysis/review/courses.ts';
import {range, sumBy} from '../../source/base/numbers.ts';
import {chanceChart} from '../../source/terminal/layout/review/chance-chart.ts';
import {plainText} from '../../source/terminal/layout/style/spans.ts';
import {presentReview} from '../../source/view/review/review-page.ts';
import {topicsOf} from '../../source/view/review/topics.ts';
import {describeBetter} from '../../source/view/sentences/bots/business.ts';
import {classic, matchOn, run, withRules} from '../support/games.ts';
import {givenAway, playedLike, reviewOf} from '../support/reviews.ts';

test('a bid that a mortgage would repay is no mistake', async () => {
	// With two sets and no cash, the estimate rates Ann higher without the deed.
	const owner = {3: 1, 6: 1, 8: 1, 9: 1, 14: 1, 21: 1, 23: 1, 25: 1, 32: 1, 35: 1, 11: 2, 12: 2, 19: 2, 37: 2};
	const match = run(
		matchOn(classic, {owner, cash: {1: 120, 2: 2800}, position: {2: 20}, dice: [4, 6, 1, 3]}),
		'roll,pass,roll,pass',
	);
	while (match.state.prompt.kind === 'auction') {
		const {player, bid} = match.state.prompt;
		run(match, player === 2 ? (bid < 110 ? 'bid 110' : 'pass') : bid === 0 ? 'bid 1' : 'bid 111');
	}

	expect(match.state.owner[24]).toBe(1);
	expect((await reviewOf(match)).reports![0].mistakes).toEqual([]);
});

test('a deed that was better left to a rival is not told as a small overbid', () => {
	const played = {events: [{kind: 'won', player: 1, space: 39, price: 301}], chance: 0.4} as const;
	const better = {events: [{kind: 'won', player: 2, space: 39, price: 300}], chance: 0.5} as const;
	const mistake = {player: 1, round: 1, cursor: 0, played, better, cost: 0.1, untilRound: undefined};
	expect(describeBetter(matchOn(classic), mistake)).toBe('keep the cash, and leave the deed to a rival at about $300');
});

test('waiting costs less than the chance that building would have left', async () => {
	const owner = {16: 1, 18: 1, 19: 1, 21: 2, 23: 2, 24: 2};
	const match = matchOn(withRules(classic, {trades: false}), {owner, cash: {1: 900, 2: 1500}, seed: 2});
	match.changeSeat(2, {bot: 'hard'});
	while (!match.isOver && match.state.round < 9) {
		const {kind, player} = match.state.prompt;
		run(match, player === 1 && kind === 'roll' ? 'roll' : kind === 'debt' ? 'resign' : 'pass');
	}

	const {cursor, better, cost} = (await reviewOf(match)).reports![0].mistakes.find(each => each.untilRound)!;
	const levels = [undefined, undefined, 'hard'] as const;
	const work = soundCourse({game: match, levels, player: 1, from: cursor, to: cursor + 1});
	let next = work.next();
	while (!next.done) next = work.next();
	expect(better.chance).toBe(next.value.chance);
	expect(cost).toBeLessThan(better.chance);
});

test('nothing that a roll changes just before a round limit is put down to decisions', async () => {
	const owner = Object.fromEntries(classic.spaces.flatMap((space, at) => (space.deed ? [[at, 1 + (at % 2)]] : [])));
	const match = matchOn(withRules(classic, {rounds: 3}), {owner, seed: 1});
	while (!match.isOver) run(match, match.state.prompt.kind === 'roll' ? 'roll' : 'pass');
	const [{decisions}] = (await reviewOf(match)).fortunes!;
	const passes = range(1, match.cursor + 1).filter(at => match.steps[at].action?.kind !== 'roll');
	expect(decisions).toBeCloseTo(
		sumBy(passes, at => chancesAt(match, at)[1] - chancesAt(match, at - 1)[1]),
		6,
	);
});

test('a roll of a few dollars is no turning point unless the swing is large or has a cause', async () => {
	const match = playedLike('hard', matchOn(classic, {seed: 4}), 8);
	const [{findings}] = topicsOf(match, await reviewOf(match));
	const quiet = findings!.filter(({story}) => /landed on [^,]*, \$\d\d?\.$/.test(story[0]));
	const swings = quiet.map(({figures}) => figures[0].text.match(/\d+/g)!.map(Number));
	expect(swings.filter(([before, after]) => Math.abs(after - before) < 8)).toEqual([]);
	expect(findings![0].story[1]).toMatch(/^Then Ann had \$[\d,]+ in cash and \$[\d,]+ in all, and Bo had/);
});

test.each([1, 2])("the person's band is on the floor of the chart, from seat %i", async person => {
	const game = givenAway(2);
	game.changeSeat(person, {bot: undefined});
	game.changeSeat(3 - person, {bot: 'hard'});
	const reader = {game, review: await reviewOf(game), selection: {topic: 0, row: 0}};
	const {history} = presentReview(reader as never).page.panel;
	const even = {...history, chances: history.chances.map(() => [0, 0.5, 0.5])};
	const rows = chanceChart(even, {moments: []}, {width: 20, height: 6}, {hasColor: false} as never).map(plainText);
	expect(rows[3]).toBe(`  0% ${history.players[person - 1].token.repeat(15)}`);
});

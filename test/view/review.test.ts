import {expect, test, vi} from 'vitest';
import {Reviewer, type Review} from '../../source/analysis/review/reviewer.ts';
import {percent} from '../../source/base/words.ts';
import type {GameRecord} from '../../source/table/match/record.ts';
import type {Intent} from '../../source/view/pages/page.ts';
import {presentReview, type ReviewReader} from '../../source/view/review/review-page.ts';
import {classic, matchOn, run} from '../support/games.ts';
import {givenAway, reviewOf} from '../support/reviews.ts';

const overWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function reading(game: GameRecord, review: Review) {
	const reader = {
		game,
		review,
		selection: {topic: 0, row: 0},
		isStopped: false,
		onSelect: selection => (reader.selection = selection),
		onStop: isStopped => (reader.isStopped = isStopped),
		onOpen: vi.fn<ReviewReader['onOpen']>(),
		onBack: vi.fn<() => void>(),
	};
	const page = (...intents: Intent[]) => {
		for (const intent of intents) presentReview(reader).take(overWire(intent));
		const sent = overWire(presentReview(reader).page);
		expect(sent).toEqual(presentReview(reader).page);
		return sent;
	};

	return {reader, page, topic: (value: number) => page({kind: 'set', id: 'topic', value}).panel};
}

test('the chart comes before the topics, and going back stops the work before it leaves', () => {
	const match = run(givenAway(), 'stop');
	const {reader, page} = reading(match, Reviewer.of(match).review);
	expect(page()).toMatchObject({
		question: {notes: ['Working it out…']},
		choices: [],
		panel: {work: {status: 'Working'}},
	});
	expect(page().panel.history.chances).toHaveLength(match.state.round + 1);
	expect(page({kind: 'back'}).panel.work?.status).toBe('Stopped');
	expect(page({kind: 'choose', id: 'goOn'}).panel.work?.status).toBe('Working');
	page({kind: 'back'}, {kind: 'back'});
	expect(reader.onBack).toHaveBeenCalledOnce();
});

test('the Luck tab says why the chart does not start level, and what is not offered does nothing', async () => {
	const match = run(givenAway(), 'stop');
	const review = await reviewOf(match);
	const {page, topic} = reading(match, review);
	const {tabs, findings} = topic(2);
	expect(tabs).toEqual(['Turning points', 'Costliest decisions', 'Luck']);
	expect(findings[0].story[0]).toContain('Ann went from 50%');
	expect(findings[0].story[0]).toContain(
		`The luck of the seat made it ${percent(review.rounds[0].chances[1])} at the start.`,
	);
	expect([topic(3).topic, page({kind: 'point', id: '2'}).cursor]).toEqual([2, '0']);
});

test("a person's skill heads their mistakes, each of which can be watched or tried again", async () => {
	const match = matchOn(classic, {dice: [1, 2], owner: {16: 1, 18: 1, 19: 1, 21: 2, 23: 2, 24: 2}});
	const {reader, page, topic} = reading(match, await reviewOf(run(match, 'roll,pass,bid 100,bid 1450,pass,stop')));
	const {findings, skills} = topic(1);
	const row = findings.findIndex(({deed}) => deed?.includes('for $1,450'));
	const {player, story, figures} = findings[row];
	expect(findings[row - 1]).toMatchObject({player, figures: [{label: 'skill', text: '0 out of 100, poor'}]});
	expect(skills).toContain(`${match.seats[player! - 1].name}'s skill: 0/100, poor`);
	const [, better, played] = /chance of (\d+)% in place of (\d+)%/.exec(story.join(' '))!;
	expect(figures[0].text).toBe(`-${Number(better) - Number(played)} points`);
	page({kind: 'choose', id: `${row}`});
	expect(reader.onOpen).toHaveBeenCalledWith(findings[row]);

	expect(page({kind: 'point', id: `${row}`}).shortcuts).toEqual([]);
	const onRetry = vi.fn<NonNullable<ReviewReader['onRetry']>>();
	Object.assign(reader, {onRetry});
	page({kind: 'choose', id: 'retry'});
	expect(onRetry).toHaveBeenCalledWith({cursor: findings[row].moment!.cursor, chooser: player}, [story[1]]);
});

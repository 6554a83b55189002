import {expect, test} from 'vitest';
import type {GameEvent} from '../../source/engine/index.ts';
import {asReport, summarizeBusiness} from '../../source/text/bots/business.ts';
import {classic, matchOn} from '../support/games.ts';

const report = (events: GameEvent[]) => asReport(summarizeBusiness(matchOn(classic), 1, events));

test("an estate's many auctions are told as one", () => {
	expect(report([1, 3, 5].map(space => ({kind: 'won', player: 1, space, price: 40})))).toBe(
		'won 3 deeds at auction for $120',
	);
});

test('a forfeit is called one', () => {
	const match = matchOn(classic, {players: 3});
	match.act({kind: 'forfeit', fault: 'slow', message: 'It is out.'});
	expect(report([...match.steps[1].events])).toBe('forfeited the game');
});

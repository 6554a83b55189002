import {expect, test} from 'vitest';
import type {GameEvent} from '../../source/game/engine/index.ts';
import {asReport, summarizeBusiness} from '../../source/view/sentences/bots/business.ts';
import {byAsked, classic, matchOn} from '../support/games.ts';

const report = (events: GameEvent[]) => asReport(summarizeBusiness(matchOn(classic), 1, events));

test("an estate's many auctions are told as one", () => {
	expect(report([1, 3, 5].map(space => ({kind: 'won', player: 1, space, price: 40})))).toBe(
		'won 3 deeds at auction for $120',
	);
});

test('a forfeit is called one', () => {
	const match = matchOn(classic, {players: 3});
	match.act(byAsked(match, {kind: 'forfeit', fault: 'slow', message: 'It is out.'}));
	expect(report([...match.steps[1].events])).toBe('forfeited the game');
});

test('hotels are called hotels, going up and coming down', () => {
	const built = [1, 2, 3, 4, 5].flatMap(houses =>
		[37, 39].map((space): GameEvent => ({kind: 'built', player: 1, space, houses, price: 200})),
	);
	expect(report(built)).toBe('built 8 houses and 2 hotels on the dark blue set');
	expect(report(built.slice(8))).toBe('built 2 hotels on the dark blue set');
	const sale = (houses: number) => report([{kind: 'demolished', player: 1, space: 39, before: 5, houses, price: 1}]);
	expect([sale(4), sale(2)]).toEqual(['sold 1 hotel on Boardwalk', 'sold 2 houses and 1 hotel on Boardwalk']);
});

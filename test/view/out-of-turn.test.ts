import {describe, expect, test, vi} from 'vitest';
import type {Match} from '../../source/table/match/match.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {seenIn} from '../../source/view/pages/page.ts';
import {Reader, readerOf} from '../support/game-pages.ts';
import {classic, istanbul, matchOn, run, withRules, type Situation} from '../support/games.ts';
import {gameOfThree} from '../support/rooms.ts';

const OWNER = {1: 1, 3: 1, 16: 2, 18: 2, 19: 2, 39: 3};
const QUIET = [4, 6, 4, 6];
const table = (situation: Situation = {}, board = classic) =>
	matchOn(board, {players: 3, owner: OWNER, dice: QUIET, ...situation});

function hosted({board = classic, dice = QUIET} = {}) {
	const {room, ...visits} = gameOfThree({board, dice});
	const match: Match = room.match!;
	Object.assign(match.state.owner, OWNER);
	const [ann, bo, cy] = [visits.ann, visits.bo, visits.cy].map(
		visit => new Reader(visit.view().viewpoint!, {visit, reopen: undefined}),
	);
	return {match, ann, bo, cy};
}

describe('at one keyboard', () => {
	test('one key asks who wants to do business, and the prompt is still there afterwards', async () => {
		const match = table();
		const reader = await readerOf(match);
		expect(reader.page.shortcuts).toContainEqual(expect.objectContaining({id: 'business', key: 'd'}));
		expect(reader.choose('business').labels).toEqual(['Bo', 'Cy', 'Back']);
		reader.choose('Bo', 'estate').set('16', 1).choose('16');
		expect([match.state.houses[16], reader.page.cursor, reader.view.pages.length]).toEqual([1, 'roll', 1]);
	});

	test('an offer is made, told of, and answered from the menu', async () => {
		const match = table();
		const reader = (await readerOf(match)).choose('business', 'Bo', 'Trade', 'Cy', 'Boardwalk', 'offer');
		expect(reader.view.notice?.text).toBe('Bo offers Cy nothing for Boardwalk.');
		expect(reader.choose("Bo's offer…").labels).toEqual(['Not now', 'Decline', 'Accept', 'Counter…', 'Take it back']);
		reader.choose('Counter…').set('get cash', '5').set('amount', '500').choose('confirm', 'offer');
		reader.choose("Cy's offer…", 'Accept');
		expect(match.state).toMatchObject({owner: {39: 2}, cash: {3: 2000}, prompt: {kind: 'roll', player: 1}});
	});

	test('the key says why not, in the middle of a move', async () => {
		const reader = await readerOf(run(table({dice: [2, 4]}), 'roll'));
		expect(reader.choose('business').view.notice?.text).toBe('Not until Ann has bought or passed.');
	});

	test("the key is heard while one's own move is still being shown", () => {
		vi.useFakeTimers();
		const match = table({owner: {1: 1}});
		for (const player of [2, 3]) match.changeSeat(player, {bot: 'easy'});
		new Reader(Viewpoint.ofKeyboard(match)).choose('roll', 'business');
		vi.advanceTimersByTime(60_000);
		expect(match.state.prompt).toEqual({kind: 'roll', player: 2});
		vi.useRealTimers();
	});

	test('against bots alone, the key holds them at their next roll', () => {
		vi.useFakeTimers();
		const match = run(table(), 'roll');
		for (const player of [2, 3]) match.changeSeat(player, {bot: 'easy'});
		const reader = new Reader(Viewpoint.ofKeyboard(match)).choose('End my turn');
		while (match.state.prompt.kind === 'roll') vi.advanceTimersByTime(50);
		vi.advanceTimersByTime(50);
		reader.choose('business');
		vi.advanceTimersByTime(60_000);
		expect([match.state.prompt, reader.page.question?.title]).toEqual([{kind: 'roll', player: 3}, "Ann's business"]);
		reader.choose('estate').set('1', 1).choose('1');
		vi.advanceTimersByTime(60_000);
		expect([match.state.houses[1], match.state.prompt.player]).toEqual([1, 3]);
		reader.back();
		vi.advanceTimersByTime(60_000);
		expect(match.state.mover).not.toBe(3);
		vi.useRealTimers();
	});
});

describe("another person's business", () => {
	test('swallows no key, and has no animation that could', () => {
		const {match, ann} = hosted();
		match.pace.set({speed: 'normal'});
		const seen = seenIn(ann.view);
		run(match, 'as 2 trade 3 give $500 get 39,as 3 accept 2');
		expect([ann.view.scene.isMoving, ann.view.step]).toEqual([false, seen.step]);
		ann.take({kind: 'choose', id: 'roll'}, seen);
		expect(match.state.position[1]).toBe(10);
	});

	test('closes no dialog, and moves no row of a trade', () => {
		const {match, ann} = hosted();
		const rows = ann.choose('Trade', 'Bo', 'St. James Place').labels;
		run(match, 'as 2 build 16');
		expect(ann.labels).toEqual(rows);
		const remark = {text: 'The buildings on St. James Place must be sold first.', isWarning: true};
		expect(ann.choose('offer').page.panel).toMatchObject({kind: 'trade', remarks: [remark]});
	});

	test('does not change what Enter will do in a menu', () => {
		const {match, ann} = hosted();
		run(match, 'as 2 trade 1 give $5');
		expect(ann.take({kind: 'point', id: 'offer 2'}).page.cursor).toBe('offer 2');
		run(match, 'as 2 withdraw');
		expect([ann.page.cursor, ann.page.choices!.at(-1)!.whyNot]).toEqual(['offer 2', expect.any(String)]);
	});

	test('or in an offer, whose terms cannot be changed under the cursor', () => {
		const {match, ann} = hosted();
		run(match, 'as 2 trade 1 give $500 get 1');
		ann.choose("Bo's offer…");
		run(match, 'as 2 trade 1 give $5 get 1');
		expect(ann.choose('Accept').page.question?.warning).toBe('Bo has changed the offer. Read it again.');
		expect(match.state.owner[1]).toBe(1);
		expect(ann.choose('Read the new offer').page.panel).toMatchObject({trade: {get: {cash: 5}}});
	});

	test('or by a second offer, or by the auction that follows a resignation', () => {
		const {match, ann} = hosted();
		run(match, 'as 2 trade 1 give $5,as 3 trade 1 give $6');
		expect(ann.page.choices!.find(({key}) => key === 'a')?.label).toBe("Bo's offer…");
		run(match, 'as 3 resign');
		expect([ann.page.call, ann.page.cursor]).toEqual(['Your bid', 'owners']);
	});

	test('or in a plan, which is refused with the reason', () => {
		const {match, ann} = hosted({board: withRules(classic, {houses: 2})});
		ann.choose('estate').set('1', 1).set('3', 1).point('1');
		run(match, 'as 2 build 16');
		expect(ann.choose('1').page.panel).toMatchObject({remark: {text: expect.stringContaining('no houses left')}});
		expect(match.state.houses[1]).toBe(0);
	});
});

describe('a guest who waits', () => {
	test('builds through the moves of others, and keeps the plan if the moment is wrong', () => {
		const {match, bo} = hosted({dice: [2, 4]});
		const seen = seenIn(bo.choose('estate').set('16', 1).view);
		run(match, 'roll');
		const remark = {text: 'That has to wait until Ann has bought or passed.'};
		expect(bo.choose('16').page.panel).toMatchObject({cashChange: -100, remark});
		run(match, 'buy');
		bo.take({kind: 'choose', id: '16'}, seen);
		expect([match.state.houses[16], bo.view.pages.length]).toEqual([1, 1]);
	});

	test('hears of the offers of others, but not their terms', () => {
		const {match, ann, bo, cy} = hosted();
		run(match, 'as 2 trade 3 give $321 get 39');
		expect([bo.labels.at(-1), cy.labels.at(-1)]).toEqual(['My offer…', "Bo's offer…"]);
		expect(ann.view.scene.log[0][0].text).toBe('Bo made Cy an offer.');
		expect(JSON.stringify(ann.view)).not.toContain('321');
	});
});

describe('leaving', () => {
	const leaving = (reader: Reader) => reader.back().choose('End or leave…', 'Leave the game…');

	test('the dialog offers a bot first, and says what each way will do', async () => {
		const match = table({}, withRules(classic, {ending: 'firstOut'}));
		const reader = leaving(await readerOf(match)).choose('Cy');
		expect(reader.labels).toEqual(['Play on', 'Give a bot my seat', 'Resign']);
		expect(reader.point('resign').page.question?.facts).toEqual([
			'All goes to the bank, which auctions the deeds. The others play on.',
		]);
		reader.choose('Resign');
		expect(match.state).toMatchObject({out: {3: 1}, prompt: {kind: 'auction'}});
	});

	test('where the rules have no resigning, it offers only the bot', async () => {
		const match = matchOn(istanbul);
		const reader = leaving(await readerOf(match)).choose('Bo');
		expect(reader.labels).toEqual(['Play on', 'Give a bot my seat']);
		reader.choose('bot');
		expect(match.seats[1].bot).toBeDefined();
	});

	test('it warns a debtor of bankruptcy, even in the middle of a trade', async () => {
		const match = table({dice: [1, 3], cash: {1: 190}}, withRules(classic, {ending: 'firstOut'}));
		const reader = leaving(await readerOf(run(match, 'roll,trade 3 give 1 get $500,counter give $40 get 1')));
		expect(reader.choose('Ann').point('resign').page.question?.facts).toEqual([
			'In debt, that is bankruptcy. All goes to the bank, and the game ends.',
		]);
	});
});

import {afterEach, describe, expect, test, vi} from 'vitest';
import {range} from '../../../source/base/numbers.ts';
import {NOTHING} from '../../../source/game/engine/index.ts';
import {ROOM_LIMITS} from '../../../source/table/room/limits.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {act, gameOfThree, ownCode, roomFor, send} from '../../support/rooms.ts';

afterEach(() => void vi.useRealTimers());

const news = (visit: Visit) => visit.view().chat.at(-1)?.text;
const offer = (visit: Visit, to: number) =>
	act(visit, {kind: 'trade', to, give: {...NOTHING, cash: 1}, get: {...NOTHING, deeds: [to === 2 ? 6 : 8]}});

/** The table waits for 60 seconds. Bo and Cy have a deed each. */
function waitingGame() {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	const table = gameOfThree({options: {undo: false, advice: false, waitSeconds: 60}, dice: [1, 2]});
	const match = table.room.match!;
	Object.assign(match.state.owner, {6: 2, 8: 3});
	const standIns = (seconds: number) => {
		vi.advanceTimersByTime(seconds * 1000);
		return [...match.standIns.keys()];
	};

	/** Does the thing every ten seconds, and gives the time until a bot stands in. */
	const stallBy = (stall: () => unknown) =>
		10 * (range(1, 100).find(() => (stall(), standIns(10).length > 0)) ?? Infinity);
	return {...table, match, standIns, stallBy};
}

describe('a bot stands in', () => {
	test('for someone idle, who is warned, and whose next key takes the seat back', () => {
		const {ann, bo, standIns} = waitingGame();
		expect(standIns(30)).toEqual([]);
		ann.touch();
		expect([standIns(50), news(ann), news(bo)]).toEqual([
			[],
			expect.stringContaining('in 15 seconds'),
			'Di is watching.',
		]);
		expect([standIns(11), ann.view().you?.hasStandIn]).toEqual([[1], true]);
		ann.touch();
		expect([standIns(0), ann.view().you?.hasStandIn]).toEqual([[], false]);
	});

	test('at once for someone who has been gone for long enough, who is told when they are back', () => {
		const {room, ann, bo, standIns} = waitingGame();
		bo.leave();
		standIns(40);
		act(ann, {kind: 'roll'}, {kind: 'buy'});
		standIns(40);
		act(ann, {kind: 'pass'});
		expect(standIns(0.01)).toEqual([2]);
		const back = admit(room, ownCode(bo));
		expect(standIns(0)).toEqual([]);
		expect(back.view().chat.map(({text}) => text)).toContain('While you were away, a bot played for you from round 1.');
	});

	test('but not for the sake of a watcher, or of a player who is out', () => {
		const {match, bo, cy, standIns} = waitingGame();
		bo.leave();
		match.state.out[3] = 1;
		cy.touch();
		expect(standIns(600)).toEqual([]);
	});

	test('and stops when the last player who was kept waiting has gone', () => {
		const {ann, bo, cy, di, standIns} = waitingGame();
		ann.leave();
		expect(standIns(61)).toEqual([1]);
		for (const visit of [bo, cy]) visit.leave();
		expect([standIns(600), news(di)]).toEqual([[], 'Nobody is kept waiting now, so no bot stands in.']);
	});

	test('only after a whole wait, when someone has thought for long with nobody else there', () => {
		const {room, bo, cy, standIns} = waitingGame();
		for (const visit of [bo, cy]) visit.leave();
		standIns(600);
		admit(room, ownCode(bo));
		expect([standIns(59), standIns(2)]).toEqual([[], [1]]);
	});

	test('and cannot be talked out of their deeds', async () => {
		const {room, ann} = gameOfThree();
		const viewpoint = ann.view().viewpoint!;
		const trade = {from: 1, to: 2, give: {...NOTHING, cash: 1400}, get: {...NOTHING, deeds: [1]}};
		room.match!.state.owner[1] = 2;
		room.match!.standIn([2], 'hard');
		expect((await viewpoint.loadAdviser()).askPrice(trade)).toBeUndefined();
		const stop = viewpoint.subscribe(() => {});
		act(ann, {kind: 'trade', ...trade});
		await vi.waitUntil(() => viewpoint.state.prompt.kind === 'roll', {interval: 1});
		stop();
		expect(viewpoint.state.owner[1]).toBe(2);
	});
});

describe('nobody holds the table up', () => {
	type Table = ReturnType<typeof waitingGame>;

	test.each<[string, number, (table: Table) => unknown]>([
		['refused commands', 60, ({ann}) => (ann.resume(), act(ann, {kind: 'buy'}))],
		['keys', 120, ({ann}) => ann.touch()],
		['muting', 120, ({ann}) => (ann.touch(), send(ann, {kind: 'mute', player: 1, mutesBots: true}))],
		['offers', 120, ({ann, bo}) => (ann.touch(), offer(ann, 2) ?? act(bo, {kind: 'pass'}))],
		[
			'mortgaging and lifting',
			120,
			({ann, match}) => {
				match.state.owner[1] = 1;
				act(ann, {kind: 'mortgage', space: 1}, {kind: 'lift', space: 1});
			},
		],
	])('by %s, for more than %i seconds', (_, seconds, stall) => {
		const table = waitingGame();
		expect(table.stallBy(() => stall(table))).toBe(seconds);
	});

	test('by coming and going', () => {
		const {room, match, ann, bo, stallBy} = waitingGame();
		act(ann, {kind: 'roll'}, {kind: 'buy'}, {kind: 'pass'});
		expect([stallBy(() => admit(room, ownCode(bo)).leave()), match.state.prompt.player]).toEqual([120, 2]);
	});

	test('by taking the seat back before the bot has moved, or for long at each later prompt', () => {
		const {match, ann, standIns, stallBy} = waitingGame();
		stallBy(ann.touch);
		ann.touch();
		expect(standIns(0)).toEqual([1]);
		match.act({kind: 'roll', player: match.state.prompt.player}, {isStandIn: true});
		ann.touch();
		expect([standIns(14), standIns(2)]).toEqual([[], [1]]);
	});

	test('but a move of their own gives them the whole wait again', () => {
		const {ann, standIns, stallBy} = waitingGame();
		standIns(59);
		act(ann, {kind: 'roll'});
		expect(stallBy(ann.touch)).toBe(120);
	});

	test('by keeping the bots from moving', () => {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
		const {room, guest} = roomFor({hasHost: false, seats: [{name: 'Bot 1', bot: 'easy'}, undefined]});
		const ann = guest('Ann');
		room.match!.pace.set({speed: 'normal'});
		ann.view().viewpoint!.subscribe(() => {});
		for (const number of range(0, 5)) {
			guest(`Guest ${number}`)
				.view()
				.viewpoint!.subscribe(() => {})();
			vi.advanceTimersByTime(100);
		}

		expect(room.match!.cursor).toBeGreaterThan(0);
	});

	test('with offers, which are rationed for each person, and counter-offers are not', () => {
		const {ann, bo, cy, standIns} = waitingGame();
		const tries = range(0, ROOM_LIMITS.offers.burst + 1).map(() => offer(ann, 2) ?? act(bo, {kind: 'pass'}));
		expect(tries).toEqual([...range(0, ROOM_LIMITS.offers.burst).map(() => undefined), 'tooOften']);
		expect(offer(ann, 3) ?? act(cy, {kind: 'pass'})).toBeUndefined();
		standIns(15);
		expect(offer(ann, 2)).toBeUndefined();
		act(bo, {kind: 'trade', to: 1, give: {...NOTHING, deeds: [6]}, get: {...NOTHING, cash: 500}});
		expect(offer(ann, 2)).toBeUndefined();
	});

	test('with requests, though agreeing is free', () => {
		const {match, ann, bo, cy} = waitingGame();
		for (const _ of range(0, ROOM_LIMITS.requests.burst)) {
			send(bo, {kind: 'stop'});
			ann.decline();
		}

		expect([send(bo, {kind: 'stop'}), ann.view().proposal]).toEqual(['tooOften', undefined]);
		for (const visit of [ann, bo, cy]) send(visit, {kind: 'stop'});
		expect(match.isOver).toBe(true);
	});
});

import {afterEach, expect, test, vi} from 'vitest';
import {legalActions} from '../../../source/game/engine/index.ts';
import {restore} from '../../../source/table/room/furnishing.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {admit} from '../../../source/table/room/visit.ts';
import {byAsked, classic, matchOn} from '../../support/games.ts';
import {act, roomFor, send} from '../../support/rooms.ts';

afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);
const stop = (visit: Visit) => send(visit, {kind: 'stop'});

/** Three guests, and no host who could remove one. */
function unattendedGame(waitSeconds: number) {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	const {room, guest} = roomFor({
		hasHost: false,
		seats: [undefined, undefined, undefined],
		options: {undo: true, advice: false, waitSeconds},
		dice: [1, 2],
	});
	const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map(guest);
	return {room, match: room.match!, ann, bo, cy};
}

test.each([
	[30, 30],
	[0, 120],
])('with a wait of %i s, the game ends without someone who has been gone for %i s', (wait, seconds) => {
	const {match, ann, bo, cy} = unattendedGame(wait);
	cy.leave();
	expect([ann, bo].map(stop)).toEqual(['needsEveryone', 'needsEveryone']);
	pass(seconds - 1);
	expect(match.isOver).toBe(false);
	pass(2);
	expect([match.isOver, ann.view().proposal]).toEqual([true, undefined]);
});

test('someone who is long gone is not asked', () => {
	const {match, ann, bo, cy} = unattendedGame(0);
	cy.leave();
	pass(121);
	expect([...[ann, bo].map(stop), match.isOver]).toEqual(['needsEveryone', undefined, true]);
});

test('nor is someone for whom a bot stands in', () => {
	const {match, bo, cy} = unattendedGame(30);
	[bo, cy].forEach(stop);
	pass(31);
	expect(match.isOver).toBe(true);
});

test('someone who is back in time keeps their say', () => {
	const {room, match, ann, bo, cy} = unattendedGame(0);
	cy.leave();
	[ann, bo].forEach(stop);
	pass(100);
	admit(room, cy.view().rejoin!.code);
	pass(1000);
	expect([match.isOver, ann.view().proposal?.awaited]).toEqual([false, ['Cy']]);
});

test('an undo goes ahead in the same way', () => {
	const {match, ann, bo, cy} = unattendedGame(0);
	act(ann, {kind: 'roll'});
	for (const visit of [ann, bo]) send(visit, {kind: 'undo'});
	cy.leave();
	pass(121);
	expect(match.cursor).toBe(0);
});

test('a game that everyone has left does not end itself', () => {
	const {room, match, ann, bo, cy} = unattendedGame(30);
	stop(ann);
	for (const visit of [ann, bo, cy]) visit.leave();
	pass(1000);
	expect([match.isOver, room.consent.proposal]).toEqual([false, undefined]);
});

test('a rematch starts when the last who was awaited leaves', () => {
	const {room, ann, bo, cy} = unattendedGame(0);
	[ann, bo, cy].forEach(stop);
	for (const visit of [ann, bo]) visit.askForRematch();
	cy.leave();
	pass(1);
	expect(room.match!.isOver).toBe(false);
});

test('the game ends when the last who was awaited is out of it', () => {
	const {match, bo, cy} = unattendedGame(0);
	[bo, cy].forEach(stop);
	match.act(byAsked(match, {kind: 'forfeit', fault: 'slow', message: ''}));
	pass(1);
	expect(match.isOver).toBe(true);
});

test('people who have not joined a save count as away, from when the first of them came', () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	const {room, guest} = roomFor({hasHost: false});
	const match = matchOn(classic, {players: 3});
	restore(room, match);
	pass(1000);
	const [first, ...others] = match.seats.map(({name}) => name);
	const ann = guest(first);
	expect([stop(ann), ann.view().proposal?.awaited]).toEqual(['needsEveryone', others]);
	pass(119);
	expect(match.isOver).toBe(false);
	pass(2);
	expect(match.isOver).toBe(true);
});

const news = (visit: Visit) => visit.view().chat.at(-1)?.text;

test('everyone is told of a request that is replaced, lapses or is carried', () => {
	const {ann, bo, cy} = unattendedGame(0);
	act(ann, {kind: 'roll'});
	stop(bo);
	send(cy, {kind: 'undo'});
	expect(news(bo)).toBe('Cy asks to undo the last move, and not to end the game.');
	act(ann, {kind: 'buy'});
	expect(news(cy)).toBe('The request to undo the last move has lapsed, because the game has moved on.');
	for (const visit of [ann, bo, cy]) send(visit, {kind: 'undo'});
	expect(news(ann)).toBe('The table has agreed to undo the last move.');
});

test('someone who was not waited for is told on their return', () => {
	const {room, ann, bo, cy} = unattendedGame(0);
	cy.leave();
	[ann, bo].forEach(stop);
	pass(121);
	expect(news(admit(room, cy.view().rejoin!.code))).toBe('The others agreed to end the game while you were away.');
});

test("an undo outlasts a bot's move, and lapses at the person's move that hands a bot the prompt", () => {
	const {room, guest} = roomFor({
		hasHost: false,
		seats: [undefined, {name: 'Bot 2', bot: 'easy'}, undefined],
		options: {undo: true, advice: false, waitSeconds: 0},
		dice: [1, 2, 4, 6],
	});
	const [ann, cy] = ['Ann', 'Cy'].map(guest);
	act(ann, {kind: 'roll'}, {kind: 'buy'});
	send(cy, {kind: 'undo'});
	act(ann, {kind: 'pass'});
	expect([room.match!.state.prompt.player, cy.view().proposal]).toEqual([2, undefined]);
	send(cy, {kind: 'undo'});
	while (room.match!.state.prompt.player === 2) room.match!.act(legalActions(room.match!)[0]);
	expect([room.match!.state.prompt.player, cy.view().proposal?.motion]).toEqual([3, 'undo']);
});

test('muting counts for nothing once its owner is no longer waited for', () => {
	const {match, ann, bo, cy} = unattendedGame(0);
	for (const other of [ann, bo]) cy.mute(other.view().you!.id, 'everything');
	cy.leave();
	expect(stop(ann)).toBe('muted');
	pass(121);
	[ann, bo].forEach(stop);
	expect(match.isOver).toBe(true);
});

test('a guest who is alone cannot fill the disk with rematches', () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	const ann = roomFor({hasHost: false, seats: [undefined, {name: 'Bot 2', bot: 'easy'}]}).guest('Ann');
	expect(() => Array.from({length: 10}, () => (stop(ann), ann.askForRematch()))).toThrow('tooOften');
});

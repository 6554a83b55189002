import {describe, expect, test} from 'vitest';
import {NOTHING, type Action} from '../../../source/game/engine/index.ts';
import {runLine} from '../../../source/lines/commands.ts';
import {answerJson} from '../../../source/lines/json.ts';
import {LineSession} from '../../../source/lines/session.ts';
import {commandFor} from '../../../source/table/match/commands.ts';
import type {Match} from '../../../source/table/match/match.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import type {Visit} from '../../../source/table/room/room-view.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines} from '../../../source/table/save/writer.ts';
import {classic, matchOn, run, seatViewpoint, withRules, type Situation} from '../../support/games.ts';
import {gameOfThree, send} from '../../support/rooms.ts';

const OWNER = {1: 1, 3: 1, 16: 2, 18: 2, 19: 2, 39: 3};
const table = (situation: Situation = {}, board = classic) =>
	matchOn(board, {players: 3, owner: OWNER, dice: [4, 6, 4, 6, 4, 6], ...situation});
const build = (player: number, space: number): Action => ({kind: 'build', player, space});
/** Sends actions that were given with the first step on show. */
const sendLate = (match: Match, seat: number, ...actions: Action[]) =>
	seatViewpoint(match, seat).send(match.steps[0], commandFor(...actions))?.kind;

describe('two things at one moment', () => {
	test.each([
		['the business first', 'as 2 build 16', 1, {kind: 'roll', player: 1}],
		['the roll first', 'roll', 2, build(2, 16)],
		['two pieces of business', 'as 3 mortgage 39', 2, build(2, 16)],
	] as const)('both happen, with %s', (_, first, seat, action) => {
		const match = run(table(), first);
		expect([sendLate(match, seat, action), match.cursor]).toEqual([undefined, 2]);
	});

	test('a late key still answers no other prompt', () => {
		const match = run(table({dice: [5, 5]}), 'as 2 build 16,roll');
		expect(match.state.prompt).toEqual({kind: 'roll', player: 1});
		expect(sendLate(match, 1, {kind: 'roll', player: 1})).toBe('promptPassed');
	});

	test('a plan that has been spoilt is refused whole', () => {
		const match = run(table({}, withRules(classic, {houses: 2})), 'build 1');
		expect([sendLate(match, 2, build(2, 16), build(2, 18)), match.state.houses[16]]).toEqual(['noHouses', 0]);
	});

	test('an undo never takes back business that its asker has not seen', () => {
		const match = run(table(), 'roll,as 2 build 16');
		expect(Viewpoint.ofKeyboard(match).send(match.steps[1], {kind: 'undo'})).toEqual({kind: 'promptPassed'});
	});
});

test('business, open offers and a resignation that waits are undone one by one, and saved', () => {
	const match = run(matchOn(withRules(classic, {dealtDeeds: 1}), {players: 3, dice: [1, 2]}), 'as 2 trade 3 give $5');
	run(match, `as 3 mortgage ${match.state.owner.indexOf(3)},roll,as 3 resign`);
	const {match: loaded, damage} = parseSave(Buffer.from(allLines(match).join('')));
	expect([damage, loaded.state]).toEqual([undefined, match.state]);
	expect([1, 2, 3, 4].map(() => run(loaded, 'undo').cursor)).toEqual([3, 2, 1, 0]);
	expect(run(loaded, 'redo').state.offers).toHaveLength(1);
});

describe.each(['hard', '3', 'expert'] as const)('the bot %s', bot => {
	const offering = (cash: number) => {
		const match = table();
		match.changeSeat(3, {bot});
		return run(match, `as 2 trade 3 give $${cash} get 39`);
	};

	test('answers an open offer at once, and one undo takes back both', () => {
		const match = offering(1400);
		expect(match.state).toMatchObject({owner: {39: 2}, prompt: {kind: 'roll', player: 1}});
		expect(run(match, 'undo').cursor).toBe(0);
	});

	test('counters a low one, and keeps to its price', () => {
		const match = offering(20);
		expect(match.state.offers).toMatchObject([{from: 3, to: 2, give: {deeds: [39]}}]);
		expect(run(match, 'as 2 accept 3').state.owner[39]).toBe(2);
	});

	test('takes its counter-offer back once the other side has had a turn', () => {
		const match = run(offering(20), 'roll,end,roll');
		expect(match.state.offers).toHaveLength(1);
		expect(run(match, 'end').state.offers).toEqual([]);
	});
});

test("a bot's answer is not kept back by a dialog or a pause", async () => {
	const match = table();
	match.changeSeat(3, {bot: 'easy'});
	match.pace.set({isPaused: true});
	const viewpoint = Viewpoint.ofKeyboard(match);
	viewpoint.holdBots({isAnimating: false, hasDialog: true});
	run(match, 'as 2 build 16');
	let stop = () => {};
	const answered = new Promise(resolve => (stop = viewpoint.subscribe(() => match.cursor === 3 && resolve(true))));
	match.act({kind: 'trade', player: 2, to: 3, give: {...NOTHING, cash: 1}, get: {...NOTHING, deeds: [39]}});
	await answered;
	stop();
	expect(match.state.offers).toMatchObject([{from: 3}]);
});

test('a program is offered trades only as prompts', () => {
	const match = table();
	match.changeSeat(3, {program: 'mine'});
	expect(() => run(match, 'as 2 trade 3 give $5')).toThrow('only when it is made on your own turn');
});

test('a guest hands over their own seat, and no other', () => {
	const {room, ann, bo} = gameOfThree();
	expect([send(bo, {kind: 'leave', player: 3}), send(bo, {kind: 'leave', player: 2})]).toEqual([
		'notYourSeat',
		undefined,
	]);
	expect(room.match!.seats.map(({bot}) => bot !== undefined)).toEqual([false, true, false]);
	expect(ann.view().chat.at(-1)?.text).toBe('A bot plays on for Bo.');
});

test('open offers to a person or a bot are rationed', () => {
	const {room, bo} = gameOfThree();
	const offer = commandFor({kind: 'trade', player: 2, to: 3, give: {...NOTHING, cash: 1}, get: NOTHING});
	const answers = () => new Set(Array.from({length: 50}, () => send(bo, offer)));
	expect(answers()).toEqual(new Set([undefined, 'tooOften']));
	room.match!.changeSeat(3, {bot: 'easy'});
	expect(answers()).toEqual(new Set([undefined, 'tooOften']));
});

test("a bot's price does not outlast a deed's changing hands, however quickly it is accepted", () => {
	const match = table({owner: {16: 2, 18: 1, 19: 3}, cash: {2: 5000}});
	match.changeSeat(3, {bot: 'hard'});
	run(match, 'as 2 trade 3 give $20 get 19,trade 2 give 18');
	const [offer] = match.state.offers;
	match.act({kind: 'accept', player: 2});
	expect(sendLate(match, 2, {kind: 'acceptOffer', player: 2, offer})).toBe('noOffer');
});

test('nobody waits for someone whose resignation is waiting, and their debt is raised', () => {
	const bidding = run(table({dice: [2, 4]}), 'roll,as 2 resign,pass,pass');
	expect(bidding.state.prompt).toMatchObject({kind: 'auction', space: 6, player: 3});
	const quick = withRules(classic, {ending: 'firstOut'});
	const owing = run(table({dice: [1, 3], cash: {1: 190}}, quick), 'roll,trade 3 give 1 get $500,as 1 resign,decline');
	expect([owing.state.out[1], owing.isOver]).toEqual([1, false]);
});

describe('a guest in a line mode', () => {
	const sessionOf = (visit: Visit) => new LineSession(visit.view().viewpoint!, () => {});

	test('is refused once if the terms of an offer have changed under their answer', () => {
		const {room, cy} = gameOfThree();
		const session = sessionOf(cy);
		for (const terms of ['give $100', 'get $1500']) {
			run(room.match!, `as 2 trade 3 ${terms}`);
			session.untold();
		}

		expect(() => runLine(session, 'accept 2')).toThrow('Bo has changed the offer.');
		session.untold();
		runLine(session, 'accept 2');
		expect(room.match!.state.cash[3]).toBe(0);
		session.close();
	});

	test("does not learn the terms of others' offers by undoing them", async () => {
		const {room, ann, bo, cy} = gameOfThree({options: {undo: true, advice: false, waitSeconds: 0}});
		run(room.match!, 'as 2 trade 1 give $777');
		for (const visit of [ann, bo]) send(visit, {kind: 'undo'});
		const session = sessionOf(cy);
		expect(await answerJson(session, 'undo')).toEqual({undone: ['trade 1']});
		session.close();
	});
});

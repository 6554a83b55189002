import {afterEach, beforeEach, expect, onTestFinished, test, vi} from 'vitest';
import {onlyCashCounts} from '../../../source/bots/purchases.ts';
import {lastRoundOf, legalActions, play} from '../../../source/game/engine/index.ts';
import {SeededSource} from '../../../source/game/random/seeded-source.ts';
import {jsonLine} from '../../../source/lines/json-line.ts';
import {replayJson} from '../../../source/lines/json.ts';
import {questionIn} from '../../../source/lines/questions.ts';
import {isRatable} from '../../../source/table/lobby/contests.ts';
import {QUICK, SPEED_DIE, withPreset} from '../../../source/table/lobby/presets.ts';
import {consultBot, situationOf} from '../../../source/table/match/bot-moves.ts';
import type {Match} from '../../../source/table/match/match.ts';
import {retryFrom} from '../../../source/table/match/retry.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {readSave} from '../../../source/table/save/open.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {allLines, SaveWriter} from '../../../source/table/save/writer.ts';
import {roundLine} from '../../../source/terminal/layout/status.ts';
import {seenIn} from '../../../source/view/pages/page.ts';
import {momentsIn} from '../../../source/view/sentences/moments.ts';
import {describeGoal} from '../../../source/view/sentences/rules.ts';
import {temporaryFolder} from '../../support/command.ts';
import {readerOf} from '../../support/game-pages.ts';
import {classic, fortune, matchOn, playedByBots, run, seattle, withRules} from '../../support/games.ts';
import {roomFor} from '../../support/rooms.ts';

beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
afterEach(() => void vi.useRealTimers());

const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);
const timed = (minutes: number, situation = {}, board = seattle) => matchOn(withRules(board, {minutes}), situation);
const move = (match: Match) => match.act(legalActions(match)[0]);

function open(match: Match) {
	const viewpoint = Viewpoint.ofKeyboard(match);
	const close = viewpoint.subscribe(() => {});
	return {viewpoint, close};
}

test('time counts only while the game is open and not paused', () => {
	const match = timed(1.5);
	wait(30);
	const {viewpoint, close} = open(match);
	wait(12);
	match.pace.set({isPaused: true});
	wait(600);
	expect([viewpoint.secondsLeft, vi.getTimerCount()]).toEqual([78, 0]);
	match.pace.set({isPaused: false});
	wait(8);
	close();
	wait(600);
	expect([viewpoint.secondsLeft, vi.getTimerCount()]).toEqual([70, 0]);
});

test('a game with no limit, or with no time left, holds no timer', () => {
	expect([open(timed(0)).viewpoint.secondsLeft, vi.getTimerCount()]).toEqual([undefined, 0]);
	const {viewpoint} = open(timed(0.5));
	wait(31);
	expect([viewpoint.secondsLeft, vi.getTimerCount()]).toEqual([0, 0]);
});

test('the hours for which a process was stopped do not count', () => {
	const {viewpoint} = open(timed(10));
	vi.spyOn(performance, 'now').mockReturnValueOnce(performance.now() + 3_600_000);
	expect(viewpoint.secondsLeft).toBe(590);
});

test('the round is played to its end, and the highest net worth wins', () => {
	const match = timed(1, {players: 3, cash: {2: 1400}, owner: {6: 2}});
	open(match);
	while (match.state.round < 2 || match.state.mover < 2) move(match);
	wait(60);
	while (!match.isOver) move(match);
	expect(match.state).toMatchObject({round: 2, turns: 6, prompt: {ending: 'time', measure: 'netWorth'}});
	expect(match.steps.flatMap(({events}) => events).filter(({kind}) => kind === 'timeUp')).toHaveLength(1);
	expect(match.steps.at(-1)!.events.at(-1)!.kind).toBe('ended');
	expect(describeGoal(match.board.rules)).toBe('Top net worth wins');
});

test.each([classic, fortune])('calling time changes no prompt of $name', board => {
	const match = timed(1, {players: board === classic ? 4 : 2}, board);
	while (!match.isOver && match.state.round < 40) {
		const called = play(match, {kind: 'timeUp'}, new SeededSource(match.seed));
		expect('state' in called && {...called.state, timeUpRound: 0}).toEqual(match.state);
		match.act(consultBot(match, 'normal').action);
	}
});

test('time running out takes no key, closes no page, and is announced with the next move', async () => {
	const match = timed(1, {dice: [1, 3]});
	const reader = await readerOf(match);
	const seen = seenIn(reader.view);
	wait(20);
	expect(reader.view.scene.clock).toEqual({seconds: 40, isPaused: false});
	const menu = reader.back().page.id;
	wait(40);
	expect([reader.page.id, reader.view.scene.clock!.seconds]).toEqual([menu, 0]);
	reader.back().take({kind: 'choose', id: 'roll'}, seen);
	expect(match.state).toMatchObject({timeUpRound: 1, position: [0, 4, 0]});
	expect(momentsIn(match, 1)).toMatchObject([{word: 'LAST', title: 'Time is up: round 1 is the last'}]);
});

test('the game menu pauses the clock until the people go on', async () => {
	const reader = await readerOf(timed(1));
	reader.back().choose('Pause the clock');
	wait(300);
	expect(reader.view.scene.clock).toEqual({seconds: 60, isPaused: true});
	reader.choose('Go on');
	wait(10);
	expect([reader.labels[0], reader.view.scene.clock!.seconds]).toEqual(['Roll the dice', 50]);
});

test('undo gives no time back, and what was undone can still be redone once the time is up', () => {
	const match = timed(1, {players: 3, dice: [1, 3, 1, 3]});
	open(match);
	run(match, 'roll,undo');
	wait(60);
	expect(run(match, 'redo').cursor).toBe(1);
	expect(run(match, 'roll').state.timeUpRound).toBe(1);
	expect([run(match, 'undo').cursor, match.clock.secondsLeft]).toEqual([1, 0]);
	expect(run(match, 'roll').state.timeUpRound).toBe(1);
});

test('a save has the time to within five seconds at any moment, and exactly once it is closed', () => {
	const match = timed(10);
	const writer = new SaveWriter(match, `${temporaryFolder()}/game.jsonl`);
	const saved = () => readSave(writer.file).viewpoint.secondsLeft;
	open(match);
	wait(7);
	run(match, 'roll,undo');
	wait(57);
	expect(saved()).toBe(540);
	writer.close();
	expect(saved()).toBe(536);
	const {match: copy, damage} = parseSave(Buffer.from(allLines(match).join('')));
	expect([copy.clock.secondsLeft, copy.steps[1].clock, damage]).toEqual([536, 7000, undefined]);
});

test('a replay and a retry have the time that was left at their step', () => {
	const match = timed(1);
	const {viewpoint, close} = open(match);
	for (const seconds of [10, 20]) {
		wait(seconds);
		move(match);
	}

	close();
	expect([...replayJson(match)].map(line => JSON.parse(line).secondsLeft)).toEqual([60, 50, 30]);
	const replay = viewpoint.replay();
	onTestFinished(replay.subscribe(() => {}));
	replay.send(replay.steps[0], {kind: 'seek', cursor: 1});
	wait(9);
	expect(replay.secondsLeft).toBe(50);
	expect(retryFrom(match, {cursor: 1}, match.seed).clock.secondsLeft).toBe(50);
});

test('a hosted table keeps no time while all its players are away', () => {
	const {room, guest, steward} = roomFor({board: withRules(classic, {minutes: 1})});
	const visits = [guest('Bo'), guest('Cy')];
	steward.start();
	const {viewpoint} = open(room.match!);
	wait(10);
	for (const visit of visits) visit.leave();
	wait(30);
	expect(viewpoint.secondsLeft).toBe(50);
});

test('bots foresee the last round from the pace so far, and the game itself does not', () => {
	const match = playedByBots(timed(10, {cash: {1: 9000, 2: 9000}}), 6);
	match.clock.set(5 * 60_000);
	expect([lastRoundOf(situationOf(match)), lastRoundOf(match)]).toEqual([11, 0]);
	match.clock.set(10 * 60_000);
	expect(lastRoundOf(situationOf(match))).toBe(6);
	expect([timed(10), timed(0)].map(game => onlyCashCounts(situationOf(game)))).toEqual([false, true]);
});

test('the line modes and the narrowest panel all give the time left', () => {
	const {viewpoint} = open(timed(45));
	expect(JSON.parse(jsonLine(viewpoint, viewpoint.seats, {you: 1, actions: [], events: []})).secondsLeft).toBe(2700);
	expect(questionIn(viewpoint)).toContain('Round 1. 45 minutes left.');
	const shown = (seconds: number, width: number) =>
		roundLine({board: seattle, state: viewpoint.state, clock: {seconds, isPaused: false}}, width)
			.map(({text}) => text)
			.join('');
	expect([shown(2700, 30), shown(42, 22), shown(0, 14)]).toEqual([
		'Seattle  Round 1 · 45 min left',
		'Round 1    42 sec left',
		'Round 1   last',
	]);
});

test('neither a time limit nor the Speed Die is rated', () => {
	const quick = withPreset(classic, QUICK, 2);
	const boards = [quick, withRules(quick, {minutes: 45}), withPreset(classic, SPEED_DIE, 2)];
	const seats = [{name: 'Ann'}, {name: 'Teapot', bot: '1' as const}];
	expect(boards.map(board => isRatable('classic', board, seats))).toEqual([true, false, false]);
});

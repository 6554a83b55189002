import {describe, expect, onTestFinished, test, vi} from 'vitest';
import type {State} from '../../../source/game/engine/index.ts';
import {moveBot} from '../../../source/table/match/bot-moves.ts';
import type {Command} from '../../../source/table/match/commands.ts';
import type {Match} from '../../../source/table/match/match.ts';
import {decidedFor, MOST_PLAYED_OUT_ROUNDS} from '../../../source/table/match/play-out.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {
	allButWon,
	byAsked,
	classic,
	matchOn,
	playedByBots,
	run,
	seattle,
	seatViewpoint,
	withRules,
} from '../../support/games.ts';

const START: Command = {kind: 'playOut', isOn: true};

const send = (match: Match, command: Command, viewpoint = Viewpoint.ofKeyboard(match)) =>
	viewpoint.send(match.steps[match.cursor], command);

async function playedOut(match: Match): Promise<Match> {
	onTestFinished(match.pace.run());
	send(match, START);
	await vi.waitUntil(() => match.isOver);
	return match;
}

describe('a game is all but decided', () => {
	test.each<[string, (round: number) => number[], number | undefined]>([
		['by a high chance that has held for three rounds', round => (round >= 7 ? [0, 0.1, 0.9] : [0, 0.5, 0.5]), 2],
		['not after two', round => (round >= 8 ? [0, 0.1, 0.9] : [0, 0.5, 0.5]), undefined],
		['not by a lower chance', () => [0, 0.11, 0.89], undefined],
		['not when the lead has changed hands', round => (round === 9 ? [0, 0.99, 0.01] : [0, 0.01, 0.99]), undefined],
	])('%s', (_, chancesAt, player) => {
		const match = playedByBots(matchOn(classic), 10);
		expect(decidedFor(match, ({round}: State) => chancesAt(round))?.player).toBe(player);
	});
});

test('a play-out leaves people as people, marks what it played, and is undone and redone in one step', async () => {
	const match = allButWon();
	const {seats, cursor} = match;
	await playedOut(match);
	expect([match.seats, match.standIns.size]).toEqual([seats, 0]);
	expect(match.steps.map(({isStandIn}) => Boolean(isStandIn))).toEqual(match.steps.map((_, index) => index > cursor));
	expect(run(match, 'undo').cursor).toBe(cursor);
	expect(run(match, 'redo').isOver).toBe(true);
});

test('it goes on past the last person, where the bots would pause', async () => {
	const match = matchOn(withRules(classic, {rounds: 8}), {players: 3});
	for (const player of [2, 3]) match.changeSeat(player, {bot: 'greedy'});
	match.act(byAsked(match, {kind: 'resign'}));
	expect(match.pace.settings.isPaused).toBe(true);
	expect((await playedOut(match)).state.prompt).toMatchObject({kind: 'over', ending: 'rounds'});
});

test('a game with no end in sight is stopped by agreement', async () => {
	const match = await playedOut(matchOn(withRules(seattle, {salary: 5000, building: 'none'})));
	expect(match.state).toMatchObject({round: 1 + MOST_PLAYED_OUT_ROUNDS, prompt: {ending: 'agreed'}});
	expect(run(match, 'undo').cursor).toBe(0);
});

test('a stand-in has one seat until it is handed back', () => {
	const match = matchOn(classic);
	const ann = seatViewpoint(match, 1);
	match.standIn([1], 'hard');
	expect([ann.speaksFor(1), ann.isPlayingOut]).toEqual([false, false]);
	moveBot(match);
	match.standIn([1], undefined);
	expect([ann.speaksFor(1), match.steps[1].isStandIn]).toEqual([true, true]);
});

test('it is refused to one seat, without advice, and after the end', () => {
	const match = matchOn(classic);
	expect(send(match, START, seatViewpoint(match, 1))).toEqual({kind: 'notYourTable'});
	expect(send(matchOn(withRules(classic, {advice: false})), START)).toEqual({kind: 'adviceIsOff'});
	expect(send(run(match, 'stop'), START)).toBeDefined();
	expect(match.standIns.size).toBe(0);
});

import {expect, test} from 'vitest';
import type {Lobby} from '../../../source/table/lobby/lobby.ts';
import {isAtStake} from '../../../source/table/match/contest.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {readerOf} from '../../support/game-pages.ts';
import {allButWon, classic, matchOn, run} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, openApp} from '../../support/screen.tsx';

const {down, enter} = KEYS;

function rated(match) {
	match.changeSeat(2, {bot: '1'});
	match.setContest({id: 'a', player: 1, rungs: ['1'], beganRated: true, aids: []});
	return match;
}

function resign(lobby: Lobby): void {
	const {viewpoint} = lobby.current()!;
	viewpoint.send(viewpoint.steps[viewpoint.cursor], {kind: 'act', actions: [{kind: 'resign', player: 1}]});
}

test.each(['advice', 'chances', 'undo'])('%s asks once before it unrates a game', async id => {
	const match = rated(run(matchOn(classic, {dice: [1, 2]}), 'roll'));
	const reader = await readerOf(match);
	expect(reader.choose(id).page).toMatchObject({question: {title: 'Give up the rating?'}, cursor: 'no'});
	reader.choose('no');
	expect([isAtStake(match.contest), match.cursor, reader.view.chances]).toEqual([true, 1, undefined]);
	reader.choose(id, 'yes');
	expect(isAtStake(match.contest)).toBe(false);
	expect(reader.view.notice?.text).not.toContain('A rated game');
	expect(String(reader.view.chances ?? reader.view.notice?.text)).toMatch(/^(0,0\.\d|Advice: |Took back)/);
	expect(reader.choose('chances').view.pages).toHaveLength(1);
});

test('the trade screen of a rated game shows chances only when asked', async () => {
	const reader = await readerOf(rated(matchOn(classic, {owner: {1: 2}})));
	reader.choose('Trade', 'get 1');
	expect(reader.page.panel).not.toHaveProperty('shifts');
	expect(reader.choose('chances', 'yes').page.panel).toMatchObject({kind: 'trade', shifts: [{player: 1}, {player: 2}]});
});

test('a decided game is played out and stays rated, without a figure for the chances', async () => {
	const match = rated(allButWon());
	const viewpoint = Viewpoint.ofKeyboard(match);
	expect((await viewpoint.loadAdviser()).favourite(viewpoint)).toEqual({player: expect.any(Number)});
	expect(viewpoint.send(match.steps[match.cursor], {kind: 'playOut', isOn: true})).toBeUndefined();
	expect(isAtStake(match.contest)).toBe(true);
});

test('any rung can be played, and then the end and the start screen both say who is next', async () => {
	const lobby = await loopbackLobby();
	const screen = await openApp({lobby});
	expect(await screen.press(down, enter, '4')).toContain('A rated game against Parrot.');
	resign(lobby);
	expect(await screen.see('Play Teapot')).toMatch(/Rating \d+ → \d+[^]*Next: Teapot, rung 1/);
	expect((await openApp({lobby: await loopbackLobby()})).text).toMatch(/❯ Play now[^]*so Teapot is next/);
	expect(await screen.press(down, down, down, enter)).toContain('A rated game against Teapot.');
});

test('the game of the day leaves its line, and the settings as they were', async () => {
	const lobby = await loopbackLobby();
	await (await openApp({lobby})).press(down, down, enter);
	resign(lobby);
	expect([lobby.record.lastDaily?.isWin, lobby.settings().seats]).toEqual([false, undefined]);
	expect(await (await openApp({lobby: await loopbackLobby()})).press(down, down)).toMatch(/lost[^]*Monopoly \d{4}-/);
});

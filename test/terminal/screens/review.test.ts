import fs from 'node:fs';
import {expect, test} from 'vitest';
import {clicked} from '../../../scripts/lib/emulator.ts';
import {QUICK, withPreset} from '../../../source/table/lobby/presets.ts';
import {parseSave} from '../../../source/table/save/parse.ts';
import {chanceChart} from '../../../source/terminal/layout/review/chance-chart.ts';
import {lookFor} from '../../../source/terminal/layout/style/look.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {topicsOf} from '../../../source/view/review/topics.ts';
import {classic, matchOn, run, seatViewpoint} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {givenAway, playedLike, reviewOf} from '../../support/reviews.ts';
import {KEYS, openApp, openGame, openReview, type TestScreen} from '../../support/screen.tsx';

const {down, right, enter, escape} = KEYS;

const finished = () => run(givenAway(), 'stop');

function clickOn(screen: TestScreen, text: string): Promise<string> {
	const row = screen.lines.findIndex(line => line.includes(text));
	return screen.press(clicked(screen.lines[row].indexOf(text), row));
}

test('the end of a game leads to its review, a mistake to the replay there, and Escape all the way back', async () => {
	const screen = await openGame(finished());
	expect(await screen.press(down, enter)).toContain('Review of Classic: Bo wins');
	await screen.see(text => !text.includes('Working'));
	expect(await screen.press(right, down)).toContain('Better: ');
	expect(await screen.press(enter)).toMatch(/Step 0 of/);
	expect(await screen.press(right, escape)).toContain('[ Costliest decisions ]');
	expect(await screen.press(escape)).toContain('Rematch');
});

test.each([
	['the review', []],
	['its replay', [enter]],
])('a mistake is tried again from %s, in a new game with its own save', async (_, keys) => {
	const [match, lobby] = [finished(), await loopbackLobby({seed: '1'})];
	const steps = [...match.steps];
	await reviewOf(match);
	const screen = await openReview(match, {lobby});
	expect(await screen.press(right, down, ...keys)).toMatch(/t (to )?try again/);
	expect(await screen.press('t')).toContain('A copy of the game');
	await screen.press(enter);
	const copy = parseSave(fs.readFileSync(lobby.current()!.save!.file)).match;
	expect(copy.steps[1].action).toEqual({kind: 'roll', player: 1});
	expect(copy.seed.number).not.toBe(match.seed.number);
	expect(match.steps).toEqual(steps);
});

test.each([true, false])(
	'with advice %s, a rated game is tried again only once over, and the copy never counts',
	async advice => {
		const lobby = await loopbackLobby();
		const {viewpoint} = lobby.begin(withPreset({...classic, rules: {...classic.rules, advice}}, QUICK, 2), [
			{name: 'Ann'},
			{name: 'Bo', bot: '1'},
		]);
		expect(viewpoint.contest).toMatchObject({beganRated: true});
		const screen = await openApp({lobby, opening: {kind: 'replay', game: {viewpoint}}});
		expect(await screen.press('t')).toContain('Replay, paused');
		expect(screen.text).not.toContain('try again');
		viewpoint.send(viewpoint.steps[0], {kind: 'act', actions: [{kind: 'resign', player: 1}]});
		expect(viewpoint.state.prompt.kind).toBe('over');
		const copy = lobby.retry(viewpoint, {cursor: 0});
		expect(copy.viewpoint.contest).toBeUndefined();
		expect(parseSave(fs.readFileSync(copy.save!.file)).match.contest).toBeUndefined();
	},
);

test('a guest reaches it from the recap, and can use the mouse', async () => {
	const match = finished();
	await reviewOf(match);
	const screen = await openApp({opening: {kind: 'resume', game: {viewpoint: seatViewpoint(match, 1)}}});
	await screen.press(enter, 'r');
	expect(await clickOn(screen, 'Luck')).toContain('Ann went from 50%');
	await clickOn(screen, 'Costliest');
	expect(await clickOn(screen, 'Ann sold')).toContain('Replay, paused');
});

test('the chart is there at once, Escape stops the work, and Space lets it go on', async () => {
	const screen = await openReview(playedLike('greedy', matchOn(classic, {players: 4}), 300));
	expect(screen.text).toMatch(/Working[^]*100%[^]*round 1/);
	expect(await screen.press(escape)).toContain('Stopped');
	expect(await screen.press(' ')).toContain('Working');
	await screen.press(escape);
	await screen.press(escape);
	await screen.closed;
});

test.each([true, false])('the bands have edges finer than a cell only if there are blocks: %s', hasBlocks => {
	const players = ['Ann', 'Bo'].map(name => ({name, token: name[0]}));
	const history = {
		players,
		chances: [
			[0, 0.5, 0.5],
			[0, 0.1, 0.9],
		],
		bands: [1, 2],
		lastRound: 1,
	};
	const look = {...lookFor(256), hasBlocks};
	const chart = chanceChart(history, {moments: []}, {width: 60, height: 11}, look);
	expect(/[▁-▇]/.test(chart.map(plainText).join(''))).toBe(hasBlocks);
});

const wordsOn = (screen: TestScreen) => screen.text.replaceAll(/\s+/g, ' ');

test('a long explanation is whole at 80×24, in the review and in the replay', async () => {
	const spaces = classic.spaces.map(space => ({...space, name: `${space.name} by the Old Canal`}));
	const match = matchOn(
		{...classic, spaces},
		{owner: {16: 1, 18: 1, 19: 1, 21: 1, 23: 1, 24: 1, 1: 2, 12: 2, 11: 2, 13: 2, 14: 2}},
	);
	const review = await reviewOf(run(match, 'trade 2 give 16 18 19 21 23 24 get 1 12,accept,roll,stop'));
	const story = topicsOf(match, review)[1].findings![1].story.join(' ');
	expect(story.length).toBeGreaterThan(4 * 80);
	const screen = await openReview(match);
	await screen.press(right, down);
	expect(wordsOn(screen)).toContain(story);
	await screen.press(enter);
	expect(screen.lines.map(row => row.slice(14, 66).trim()).join(' ')).toContain(story);
});

import {expect, test} from 'vitest';
import {clicked} from '../../scripts/lib/emulator.ts';
import {chanceChart} from '../../source/layout/review/chance-chart.ts';
import {lookFor} from '../../source/layout/style/look.ts';
import {plainText} from '../../source/layout/style/spans.ts';
import {percent} from '../../source/text/words.ts';
import {classic, matchOn, run, seatViewpoint} from '../support/games.ts';
import {givenAway, playedLike, reviewOf} from '../support/reviews.ts';
import {KEYS, openApp, openGame, openReview, type TestScreen} from '../support/screen.tsx';

const {down, left, right, enter, escape} = KEYS;

const finished = () => run(givenAway(), 'stop');

function clickOn(screen: TestScreen, text: string): Promise<string> {
	const row = screen.lines.findIndex(line => line.includes(text));
	return screen.press(clicked(screen.lines[row].indexOf(text), row));
}

test('the end of a game leads to its review, a mistake to the replay there, and Escape all the way back', async () => {
	const screen = await openGame(finished());
	expect(await screen.press(down.repeat(4), enter)).toContain('Review of Classic: Bo wins');
	await screen.see(text => !text.includes('Working'));
	expect(await screen.press(right)).toContain('Better: ');
	expect(await screen.press(enter)).toMatch(/Step 0 of/);
	expect(await screen.press(right, escape)).toContain('[ Costliest decisions ]');
	expect(await screen.press(escape)).toContain('Rematch');
});

test('a guest reaches it from the recap, and can use the mouse', async () => {
	const match = finished();
	await reviewOf(match);
	const screen = await openApp({opening: {kind: 'resume', game: {viewpoint: seatViewpoint(match, 1)}}});
	await screen.press(enter, 'r');
	expect(await clickOn(screen, 'Luck')).toContain('Ann went from 50%');
	await clickOn(screen, 'Costliest');
	expect(await clickOn(screen, 'Ann sold')).toContain('Replay, paused');
});

test('the Luck tab says why the chart does not start level', async () => {
	const match = finished();
	const {rounds} = await reviewOf(match);
	const screen = await openReview(match);
	const text = (await screen.press(left)).replaceAll(/\s+/g, ' ');
	expect(text).toContain('Ann went from 50%');
	expect(text).toContain(`The luck of the seat made it ${percent(rounds[0].chances[1])} at the start.`);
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

test.each([true, false])('the bands have edges finer than a cell only if there are blocks: %s', async hasBlocks => {
	const match = finished();
	const look = {...lookFor(256), hasBlocks};
	const chart = chanceChart(match, await reviewOf(match), {cursors: []}, {width: 60, height: 11}, look);
	expect(/[▁-▇]/.test(chart.map(plainText).join(''))).toBe(hasBlocks);
});

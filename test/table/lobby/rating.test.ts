import {expect, test} from 'vitest';
import {RUNGS} from '../../../source/bots/bot.ts';
import {readDate, readSeats} from '../../../source/commands/flags/values.ts';
import {dailyGame} from '../../../source/table/lobby/contests.ts';
import {BY_THE_BOOK, QUICK, withPreset} from '../../../source/table/lobby/presets.ts';
import {FIRST_RATING, standingAfter} from '../../../source/table/lobby/rating.ts';
import {classic, fortune, london, withRules} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';

const rated = (isWin: boolean, ...rungs) => ({isWin, rungs, isRated: true});

function climb(results: boolean[]) {
	const outcomes: Array<ReturnType<typeof rated>> = [];
	for (const isWin of results) outcomes.push(rated(isWin, standingAfter(outcomes).next));
	return standingAfter(outcomes);
}

test('a newcomer starts on the first rung, and a good player is soon far above it', () => {
	expect(climb([])).toMatchObject({rating: FIRST_RATING, next: '1', games: 0});
	expect(RUNGS.indexOf(climb([true, true, true, true]).next)).toBeGreaterThanOrEqual(3);
	expect(climb(Array(100).fill(false)).rating).toBe(FIRST_RATING - 200);
});

test('a win is worth more, and a loss costs less, against more or stronger rungs', () => {
	const change = (isWin: boolean, ...rungs) => standingAfter([rated(isWin, ...rungs)]).rating - FIRST_RATING;
	expect([change(true, '1'), change(true, '1', '1', '1'), change(false, '1', '1', '1')]).toEqual([120, 180, -60]);
	expect(change(true, '5')).toBeGreaterThan(change(true, '2'));
});

test('an unrated game is only a win or a loss, once for each rung in it', () => {
	const {rating, wins, rungs} = standingAfter([{isWin: true, isRated: false, rungs: ['2', '2', 'expert']}]);
	expect([rating, wins, rungs.map(({games}) => games)]).toEqual([FIRST_RATING, 1, [0, 1, 0, 0, 0, 0, 0, 1]]);
});

test.each([
	[true, withPreset(classic, QUICK, 2), 'Ann,bot:1'],
	[true, withPreset(london, BY_THE_BOOK, 3), 'bot:2,Ann,bot:expert'],
	[false, {...withPreset(classic, QUICK, 2), cards: classic.cards.slice(1)}, 'Ann,bot:1'],
	[false, classic, 'Ann,bot:1'],
	[false, withRules(withPreset(classic, QUICK, 2), {cash: 2000}), 'Ann,bot:1'],
	[false, withPreset(fortune, QUICK, 2), 'Ann,bot:1'],
	[false, withPreset(classic, QUICK, 3), 'Ann,bot:1,bot:hard'],
	[false, withPreset(classic, QUICK, 3), 'Ann,Bo,bot:1'],
])('which games are rated: case %#', async (expected, board, players) => {
	expect((await loopbackLobby()).wouldRate(board, readSeats(players))).toBe(expected);
});

test('each day has its own seed, and eight days have the eight opponents', () => {
	const week = [1, 2, 3, 4, 5, 6, 7, 8].map(day => dailyGame(`2027-01-0${day}`));
	expect(new Set(week.map(({seed}) => seed.number)).size).toBe(8);
	expect(new Set(week.map(({seats}) => seats[1].bot))).toEqual(new Set(RUNGS));
	expect(RUNGS).toContain(dailyGame('1935-02-06').seats[1].bot);
});

test.each(['2027-02-29', '2027-13-01', '2027-1-1', '01/02/2027', 'today'])('%s is no date', text => {
	expect(() => readDate(text)).toThrow(/^--date takes/);
});

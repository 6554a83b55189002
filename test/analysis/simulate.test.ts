import {expect, test} from 'vitest';
import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {simulate as runSimulation} from '../../source/analysis/simulation/pool.ts';
import {reportOn} from '../../source/analysis/simulation/report.ts';
import {inTerminal, monopoly} from '../support/command.ts';
import {istanbul} from '../support/games.ts';
import {monopolyHere} from '../support/in-process.ts';

const simulate = (args: string) => JSON.parse(monopoly(`simulate --json ${args}`).stdout);

test('the figures for a seed are the same for any number of jobs', () => {
	const [one, three] = [1, 3].map(jobs =>
		simulate(`-b istanbul -p bot:easy,bot:hard --games 1001 --seed 5 --jobs ${jobs}`),
	);
	expect({...three, seconds: 0}).toEqual({...one, seconds: 0});
	expect(one.players.map(({name}) => name)).toEqual(['bot:easy', 'bot:hard']);
	expect(one.players[0].wins + one.players[1].wins + one.unfinished).toBe(1001);
	expect(one.lengths.reduce((sum, {games}) => sum + games, one.unfinished)).toBe(1001);
});

test('a turn is one go, and a shared win is split', () => {
	const {turns, players} = simulate('-b seattle -p bot,bot,bot --games 300 --rounds 1 --seed 1');
	expect(turns).toBe(900);
	expect(players.reduce((sum, {wins}) => sum + wins, 0)).toBeCloseTo(300, 9);
	expect(players.some(({wins}) => !Number.isInteger(wins))).toBe(true);
});

test("a seat's share comes with its 95% interval", () => {
	const trial = {board: istanbul, levels: ['greedy', 'greedy'] as const, seed: 1};
	const [{share, interval}] = reportOn(trial, playBatch(trial, 0, 2000), 1).seats;
	expect(interval[1] - interval[0]).toBeCloseTo(2 * 1.96 * Math.sqrt((share * (1 - share)) / 2000), 3);
});

test('the report says when a board favours a seat, or tends not to end', () => {
	const {stdout} = monopoly('simulate -b istanbul -p greedy,greedy --games 10000 --seed 1');
	expect(stdout).toMatch(/95% interval[^]*Seat[^]*Rounds[^]*Esenyurt[^]*favours seat 1/);
	expect(monopoly('simulate -b seattle --games 50 --seed 1').stdout).toMatch(
		/No property was bought[^]*tend not to end/,
	);
});

test('the change that is suggested for endless games makes them end', () => {
	const call = 'simulate -b istanbul --rule salary=200000 --games 40 --seed 1 --json';
	const {unfinished, remedy, verdicts} = JSON.parse(monopoly(call).stdout);
	const flags = Object.entries<number>(remedy.rules).map(([key, value]) => `--rule ${key}=${value}`);
	expect([unfinished > 2, verdicts.at(-1)]).toEqual([true, expect.stringContaining(`Try ${flags.join(' ')}.`)]);
	expect(JSON.parse(monopoly(`${call} ${flags.join(' ')}`).stdout).unfinished).toBeLessThan(2);
});

test('a terminal gets a progress bar, and Ctrl-C prints the figures so far', async () => {
	const session = inTerminal('simulate -b istanbul --games 1000000000', {rows: 80});
	await session.see(/games +[\d,]+ (s|min) left/);
	session.type('\u0003');
	expect(await session.see('Bebek')).toMatch(/Stopped after[^]*bot:normal/);
});

test.each([
	['--games 0', /--games takes a whole number/],
	['--jobs many', /--jobs takes a whole number/],
	['-p Ann,bot', /"Ann" is not one/],
	['-p bot:hrad,bot', /Did you mean hard\?/],
	['-b istanbul -p bot,bot,bot', /takes 2 players/],
])('simulate %s is a wrong call', async (args, message) => {
	expect(await monopolyHere(`simulate ${args}`)).toMatchObject({status: 2, stderr: expect.stringMatching(message)});
});

test('a simulation that was stopped before it began plays nothing', async () => {
	const options = {games: 1000, jobs: 1, signal: AbortSignal.abort(), onProgress() {}};
	expect(await runSimulation({board: istanbul, levels: ['easy', 'easy'], seed: 1}, options)).toMatchObject({games: 0});
});

test('the default board is Classic, where games end', () => {
	expect(simulate('--games 50 --seed 1')).toMatchObject({board: 'Classic', unfinished: 0});
});

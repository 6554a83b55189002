import {expect, test} from 'vitest';
import type {Match} from '../../source/table/match/match.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {inTerminal, monopoly} from '../support/command.ts';
import {fileWith} from '../support/files.ts';
import {classic, matchOn} from '../support/games.ts';
import {monopolyHere} from '../support/in-process.ts';
import {givenAway, playedLike} from '../support/reviews.ts';

const saved = (match: Match) => fileWith('game.jsonl', allLines(match).join(''));

test('--json has the chances of each round in seat order, and the further parts', () => {
	const {status, stdout} = monopoly(['review', saved(givenAway()), '--json']);
	const review = JSON.parse(stdout);
	expect(status).toBe(0);
	expect(review.rounds.map(({round}) => round)).toEqual([1, 2, 3, 4]);
	expect(review.rounds[1].chances).toHaveLength(2);
	expect(review.rounds[1].chances[0]).toBeLessThan(review.rounds[1].chances[1]);
	expect(review.mistakes[0]).toMatchObject({round: 1, step: 0, player: 1});
	expect(review.skills[0]).toEqual({
		player: 1,
		decisions: expect.any(Number),
		skill: expect.any(Number),
		grade: expect.any(String),
	});
	expect(review).toMatchObject({complete: true, winners: [], luck: {players: [{start: 0.5}, {start: 0.5}]}});
});

test('without a terminal it prints sentences', () => {
	expect(monopoly(['review', saved(givenAway())]).stdout).toMatch(
		/^Classic: 4 rounds so far\.[^]*Turning points[^]*Ann's skill: \d+ out of 100[^]*Round 1: Ann sold .*Better: [^]*Luck/,
	);
});

test.each([
	['review', 'There is no saved game'],
	['review nowhere.jsonl', 'cannot be read'],
	['review --plain --json', 'Choose one'],
])('%s is a wrong call', async (call, message) => {
	expect(await monopolyHere(call)).toMatchObject({status: 2, stdout: '', stderr: expect.stringContaining(message)});
});

test('in a terminal it opens the full screen', async () => {
	const session = inTerminal(['review', saved(givenAway())]);
	await session.see('[ Turning points ]');
	session.type('q');
	expect(await session.ended).toMatchObject({exitCode: 0});
});

test('long work shows its progress, and Ctrl-C prints what there is', async () => {
	const session = inTerminal(['review', saved(playedLike('greedy', matchOn(classic, {players: 4}), 300)), '--plain']);
	await session.see('reviewed');
	session.type('\u0003');
	expect(await session.see('Now: ')).not.toContain('Luck');
});

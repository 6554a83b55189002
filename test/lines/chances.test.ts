import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {playOne} from '../../source/lines/plain.ts';
import type {Match} from '../../source/table/match/match.ts';
import {Viewpoint} from '../../source/table/match/viewpoint.ts';
import {jsonLines, monopoly, temporaryFolder} from '../support/command.ts';
import {allButWon, classic, matchOn} from '../support/games.ts';

async function told(match: Match, ...commands: string[]): Promise<string> {
	const lines: string[] = [];
	const channel = {read: async () => commands.shift(), write: (line: string) => void lines.push(line)};
	await playOne({viewpoint: Viewpoint.ofKeyboard(match)}, channel);
	return lines.join('\n');
}

test('piped queries are answered in their order, though the first waits for the expert', () => {
	const {stdout} = monopoly('--plain -b istanbul -p Ann,Bo --dice 1', 'chances\nroll\nhint\nbuy\n');
	expect(stdout).toMatch(/Chances to win: \w+ \d+% and \w+ \d+%\.[^]*Ann rolled 1[^]*Advice: .*\d%[^]*Ann bought/);
});

test('advice is another word for hint', () => {
	expect(monopoly('--plain -b classic -p Ann,Bo', 'advice\n').stdout).toContain('Advice: roll');
});

test('JSON has the chances by seat, on the line that asked for them', () => {
	const [first, asked, next] = jsonLines('-b classic -p Ann,Bo,Cy', ['chances', 'roll']);
	expect([first.chances, asked.chances.length, next.chances]).toEqual([undefined, 3, undefined]);
	expect(asked.chances[0] + asked.chances[1] + asked.chances[2]).toBeCloseTo(1);
});

test('with advice off, each way of asking says so', () => {
	const game = '-b classic -p Ann,Bo --rule advice=false';
	expect(monopoly(`--plain ${game}`, 'hint\nchances\nfinish\n').stdout.match(/turned off/g)).toHaveLength(3);
	expect(jsonLines(game, ['chances'])[1].error).toContain('turned off');
});

test('an offer comes with what it would do to the chances', async () => {
	expect(await told(matchOn(classic, {owner: {19: 2}}), 'trade 2 give $50 get 19')).toMatch(
		/chances to win: Ann's from \d+% to \d+% and Bo's from \d+% to \d+%/,
	);
});

test('playing out is offered once', async () => {
	const text = await told(allButWon(), 'status', 'roll', 'end', 'finish');
	expect(text.match(/Type finish/g)).toHaveLength(1);
	expect(text).toContain('Ann wins!');
});

test('a game that was played out is saved with its people, and can be undone on resuming', () => {
	const file = path.join(temporaryFolder(), 'game.jsonl');
	const [, over] = jsonLines(`-b istanbul -p Ann,bot --seed 1 --rounds 5 --save ${file}`, ['finish']);
	expect([over.prompt.kind, over.players[0].bot]).toEqual(['over', undefined]);
	expect(fs.readFileSync(file, 'utf8')).toContain('"isStandIn":true');
	expect(jsonLines(`resume ${file}`, ['undo'])[1]).toMatchObject({round: 1, prompt: {kind: 'roll', player: 1}});
});

import fs from 'node:fs';
import {expect, test} from 'vitest';
import {legalActions} from '../../../source/game/engine/index.ts';
import {legalCommands} from '../../../source/lines/commands.ts';
import {pastSteps} from '../../../source/table/match/record.ts';
import {allLines} from '../../../source/table/save/writer.ts';
import {recapLines} from '../../../source/terminal/layout/recap.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {recapOf} from '../../../source/view/game/pages/reading.ts';
import {highlightsOf} from '../../../source/view/sentences/recap.ts';
import {fileWith} from '../../support/files.ts';
import {classic, istanbul, matchOn, run, seattle} from '../../support/games.ts';
import {KEYS, openApp, openGame, openReplay, pasted} from '../../support/screen.tsx';

const {up, down, left, right, enter, home, end, escape} = KEYS;

function finished(players: number) {
	const match = matchOn(seattle, {players, seed: 4});
	while (!match.isOver) match.act(legalActions(match)[0]);
	return match;
}

test('undo and redo say what they did, and work from the end screen', async () => {
	const screen = await openGame(run(matchOn(istanbul, {dice: [1]}), 'roll,buy,stop'));
	expect(await screen.press('u')).toContain("Took back Ann's ending of the game.");
	expect(await screen.press('u')).toMatch(/Buy Esenyurt\?[^]*Took back Ann's purchase of Esenyurt./);
	expect(await screen.press('uu')).toContain('There is nothing to undo.');
	expect(await screen.press('r')).toContain("Redid Ann's roll of 1.");
	expect(await screen.press(enter)).not.toContain('Redid');
});

test('a replay moves by step, by round, to either end and by itself', async () => {
	const match = finished(2);
	const last = match.cursor;
	const screen = await openReplay(match);
	expect(await screen.press(right, right, left)).toContain(`Step 1 of ${last}`);
	expect(await screen.press(down, down)).toContain('Round 3');
	expect(await screen.press(up)).toContain('Round 2');
	expect(await screen.press(end)).toContain('wins!');
	expect(await screen.press(home)).toContain('Step 0 of');
	await screen.press(' ');
	await screen.see(`Step ${last} of`);
});

test('the recap fits 80×24, and gives each of many players a row of its chart', async () => {
	const screen = await openGame(finished(6), {colors: 0});
	const text = await screen.press(enter);
	expect(text).toMatch(
		/Cash[^]*round 1 [^]*Best investment +How the dice fell[^]*Worst investment[^]*Largest payment[^]*╰─+╯/,
	);
	expect(text).not.toContain(' more');
	expect(screen.lines.filter(row => /[▁-█]{20}.* [A-F] \w+ +\$/.test(row))).toHaveLength(6);
	expect(await screen.press(escape)).toContain('Standings');
});

test('the highlights come from the payments', () => {
	const match = run(matchOn(istanbul, {dice: [1, 1, 2]}), 'roll,buy,build,pass,roll,roll,buy,pass');
	expect(highlightsOf(match, pastSteps(match)).map(({text}) => text)).toEqual([
		'Ann put $26,000 into Esenyurt, got $4,000 back, and still owns it.',
		'Ann put $16,500 into Tuzla, got nothing back, and still owns it.',
		'Bo paid Ann $4,000 at Esenyurt.',
	]);
});

test('a best investment that has paid for itself is told as one', () => {
	const match = run(matchOn(istanbul, {dice: [1, 1]}), 'roll,buy,build,build,build,roll,sell 1');
	expect(highlightsOf(match, pastSteps(match))[0].text).toBe('Ann put $46,000 into Esenyurt, and got $48,000 back.');
});

test('a save is deleted only after asking', async () => {
	const file = fileWith('saves/game.jsonl', allLines(finished(2)).join(''), process.env.MONOPOLY_HOME);
	const screen = await openApp();
	expect(screen.text).not.toContain('Continue');
	expect(await screen.press(end, up, enter, 'd', enter)).toMatch(/Seattle +Ann, Bo +finished +just now/);
	expect(fs.existsSync(file)).toBe(true);
	await screen.press('d', down, enter);
	await screen.see('None yet.');
	expect(fs.existsSync(file)).toBe(false);
});

test('a deleted save can be brought back, even after leaving the list, and a paste deletes nothing', async () => {
	const content = allLines(finished(2)).join('');
	const file = fileWith('saves/game.jsonl', content, process.env.MONOPOLY_HOME);
	const screen = await openApp();
	const list = await screen.press(end, up, enter);
	expect(await screen.press(pasted('good luck\n'))).toBe(list);
	expect(await screen.press('d', down, enter, escape, end, up, enter)).toContain('u brings back');
	expect(await screen.press('u')).toMatch(/❯ Seattle +Ann, Bo/);
	expect(fs.readFileSync(file, 'utf8')).toBe(content);
});

test("the recap's chart goes by rounds, however many steps each has", () => {
	const match = matchOn(classic, {players: 5, dice: Array(200).fill([4, 6]).flat()});
	for (let offer = 0; offer < 60; offer++) run(match, 'trade 2 give $1,decline');
	while (match.state.round < 9)
		run(match, match.state.round === 3 && match.state.mover === 1 ? 'resign' : legalCommands(match)[0]);
	const row = recapLines(match, recapOf(match), {width: 76, height: 21})
		.map(plainText)
		.find(text => / A Ann/.test(text))!;
	expect(row.search(/ /) / row.indexOf(' A Ann')).toBeLessThan(0.35);
});

import {expect, test} from 'vitest';
import {findCardDoubts} from '../../../source/board/editions/mismatches.ts';
import {playerLines} from '../../../source/terminal/layout/status.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {explainEnding} from '../../../source/view/sentences/events.ts';
import {ctrl, openEditor} from '../../support/editor.ts';
import {classic, matchOn, run, seattle, withRules} from '../../support/games.ts';
import {loopbackLobby} from '../../support/lobby.ts';
import {KEYS, openApp, openGame} from '../../support/screen.tsx';

test('a rated game does not suggest the keys that would unrate it', async () => {
	const screen = await openApp({columns: 160, rows: 50, lobby: await loopbackLobby()});
	await screen.press('p');
	const hints = (await screen.see('Roll the dice')).split('\n').findLast(row => row.includes('Esc menu'));
	expect(hints).toContain('←→ look');
	expect(hints).not.toMatch(/advice|chances|undo/);
});

test('the estate says what each arrow would do to the deed under the cursor', async () => {
	const screen = await openGame(matchOn(classic, {owner: {1: 1, 3: 1, 39: 1}, mortgaged: {39: 1}}));
	expect(await screen.press('m')).toContain('← mortgage  → build');
	expect(await screen.press(KEYS.right)).toContain('← sell  → build');
	expect(await screen.press(KEYS.end)).toContain('→ lift');
});

test('Home and End move through a trade', async () => {
	const screen = await openGame(matchOn(classic, {owner: {1: 2, 3: 2}}));
	expect(await screen.press('t', KEYS.end)).toContain('❯ Make the offer');
	expect(await screen.press(KEYS.home)).toContain('❯ Cash');
});

test("with two players, nobody's worth is compared after a bankruptcy", () => {
	const result = {ending: 'firstOut', measure: 'netWorth', winners: [1]} as const;
	expect(explainEnding(matchOn(classic), result)).toBe('The other player went bankrupt.');
	expect(explainEnding(matchOn(classic, {players: 3}), result)).toContain('highest net worth');
});

test("the leader's net worth stays in a narrow panel", () => {
	const match = matchOn(withRules(seattle, {rounds: 30, winner: 'netWorth'}), {
		players: 6,
		owner: {1: 3},
		cash: {3: 1285},
	});
	const game = {
		cashBefore: match.state.cash,
		board: match.board,
		state: {...match.state, cash: match.state.cash.map((cash, at) => (at === 3 ? cash : 200))},
		seats: match.seats.map(() => ({name: 'Magpie'})),
	};
	expect(playerLines(game, 22).map(plainText).join('\n')).toMatch(/★ ?\$1,285 +\$1,585/);
});

test('a dialog over a folded track cuts no cell in half', async () => {
	const screen = await openGame(matchOn(seattle));
	const text = await screen.press(screen.clickOn('My account'));
	expect(/^(.*)╭─ Ann's account/m.exec(text)![1].length % 7).toBe(0);
});

test("the editor's menus fit the smallest window, and a warning elsewhere leaves a field its help", async () => {
	const screen = await openEditor();
	expect(screen.text).toMatch(/Spaces…[^]*File…[^]*Leave/);
	await screen.press(ctrl('k'), 'Pay $77.', KEYS.enter, ctrl('k'));
	expect(await screen.press(ctrl('r'))).toMatch(/More rules…[^]*The board's name on the start screen/);
	expect(await screen.press(KEYS.end, KEYS.enter)).toContain('Fewest players');
	expect(await screen.press(KEYS.escape)).toContain('❯ More rules…');
	expect(await screen.press(ctrl('f'))).toMatch(/Print it anyway\?[^]*❯ Go to that card/);
});

test('a card that pays where its text collects is told so, whatever the amounts', () => {
	const card = classic.cards.findIndex(({effects}) => effects.length === 1 && effects[0].kind === 'collect');
	const cards = classic.cards.with(card, {...classic.cards[card], text: 'Pay $21.'});
	expect(findCardDoubts({...classic, cards}).map(({fault}) => fault)).toEqual([
		expect.stringMatching(/Pay \$21.*does not do that/),
	]);
});

test('the recap charts what wins', async () => {
	const screen = await openGame(matchOn(seattle, {owner: {1: 1}, cash: {1: 700}}));
	expect(await screen.press('c')).toMatch(/│ Cash [^]*Bo +\$1,500[^]*Ann +\$700/);
});

test('what wins stays in view beside changes in cash, and beside a deed in a ring', async () => {
	const evening = withRules(seattle, {rounds: 30, winner: 'netWorth'});
	const screen = await openGame(run(matchOn(evening, {dice: [1, 2, 2, 3]}), 'roll,buy,roll'), {columns: 120, rows: 30});
	expect([screen.text, await screen.press('v')]).toEqual(Array(2).fill(expect.stringContaining('net worth wins')));
});

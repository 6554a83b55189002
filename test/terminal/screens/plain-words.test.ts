import {expect, test} from 'vitest';
import {explainEnding} from '../../../source/view/sentences/events.ts';
import {classic, matchOn} from '../../support/games.ts';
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

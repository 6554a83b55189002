import {expect, test} from 'vitest';
import {istanbul} from '../support/games.ts';
import {KEYS, openApp} from '../support/screen.tsx';

const {down, right, left, enter, escape, backspace} = KEYS;

test('each board has a preview and a line about its rules', async () => {
	const screen = await openApp();
	expect(screen.text).toMatch(/A lap of Seattle[^]*2 to 6 players/);
	expect(await screen.press(down)).toMatch(/Bosphorus[^]*2 players · 20 spaces · 1 die/);
});

test('a whole setup can arrive in one burst', async () => {
	const screen = await openApp();
	const text = await screen.press(enter, down, enter, 'Ann\rBob\r\r', enter);
	expect(text).toMatch(/Ann's turn[^]*1 Ann[^]*2 Bob[^]*3 Hat/);
});

test('Seattle warns of hoarding, and offers net worth and a round limit', async () => {
	const screen = await openApp();
	expect(await screen.press(enter, enter, enter, enter)).toContain('hoarding');
	expect(await screen.press(down, right, right, down, enter)).not.toContain('hoarding');
	expect(await screen.press(KEYS.home, enter)).toMatch(/Round 1 of 20[^]*net worth wins/);
});

test('a round limit can be typed, and a bad one is explained', async () => {
	const screen = await openApp({plan: {board: istanbul}});
	await screen.press(enter, enter, down, '7x', enter);
	await screen.see('found "7x"');
	await screen.press(backspace, enter, KEYS.home, enter);
	expect(await screen.see("Cap's turn")).toContain('Round 1 of 7');
});

test('Escape goes back a step, and keeps the answers', async () => {
	const screen = await openApp();
	await screen.press(enter, down, enter, 'Ann', enter);
	expect(await screen.press(escape)).toMatch(/❯ +1 +Ann/);
	await screen.press(escape);
	expect(screen.chosen).toBe('3 players');
	expect(await screen.press(escape)).toContain('Choose a board');
});

test.each([
	['an empty', '  ', 'cannot be empty'],
	['a repeated', 'cap', 'is taken'],
	['an overlong', 'x'.repeat(40), 'is too'],
])('%s name is refused at the prompt', async (_, name, complaint) => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press(enter, name, enter)).toContain(complaint);
	expect(await screen.press('\u0015', 'Bo', enter, enter)).toContain('2 Bo');
});

test.each([
	['Backspace takes a whole emoji', ['A👨‍👩‍👧', backspace, 'b😀', backspace, 'c'], 'Abc'],
	['the cursor can go back', ['An', left, 'n', right, 'a'], 'Anna'],
	['Ctrl-U clears', ['xyz\u0015Al'], 'Al'],
	['other control keys type nothing', ['A\u0001\u001B[3~\u001B[1;5Pl'], 'Al'],
])('in a name, %s', async (_, keys, name) => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press(...keys, enter, enter, enter)).toContain(` ${name}'s turn`);
});

import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {example, fileWith} from '../../support/files.ts';
import {istanbul} from '../../support/games.ts';
import {KEYS, openApp, pasted} from '../../support/screen.tsx';

const {down, right, left, enter, escape, backspace} = KEYS;

test('each board has a preview and a line about its rules', async () => {
	const screen = await openApp();
	expect(await screen.press(down, down, down)).toMatch(/A lap of Seattle[^]*2 to 6 players/);
	expect(await screen.press(down)).toMatch(/Bosphorus[^]*2 players · 20 spaces · 1 die/);
});

test('a whole setup can arrive in one burst', async () => {
	const screen = await openApp();
	const text = await screen.press('1', down, enter, 'Ann\rBob\r\r', enter);
	expect(text).toMatch(/Ann's turn[^]*A Ann[^]*B Bob[^]*H Hat/);
});

test('Seattle warns of hoarding, and offers net worth and a round limit', async () => {
	const screen = await openApp();
	expect(await screen.press('1', enter, enter, enter)).toMatch(/❯ Original[^]*An evening[^]*for ever/);
	expect(await screen.press(KEYS.end, enter)).toContain('hoarding');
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
	await screen.press('1', down, enter, 'Ann', enter);
	expect(await screen.press(escape)).toMatch(/❯ +A +Ann/);
	await screen.press(escape);
	expect(screen.chosen).toBe('3 players');
	expect(await screen.press(escape)).toContain('Choose a board');
});

test.each([
	['an empty', '  ', 'cannot be empty'],
	['a repeated', 'cap', 'is taken'],
	['an overlong', 'x'.repeat(40), 'is too'],
])('%s name is refused at the prompt', async (_, name, problem) => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press(enter, name, enter)).toContain(problem);
	expect(await screen.press('\u0015', 'Bo', enter, enter)).toContain('B Bo');
});

test.each([
	['Backspace takes a whole emoji', ['A👨‍👩‍👧', backspace, 'b😀', backspace, 'c'], 'Abc'],
	['the cursor can go back', ['An', left, 'n', right, 'a'], 'Anna'],
	['Ctrl-U clears', ['xyz\u0015Al'], 'Al'],
	['other control keys type nothing', ['A\u0007\u001Bq\u001B[1;5Pl'], 'Al'],
	['Home and Delete work', ['xAnn', KEYS.home, KEYS.delete, 'Jo'], 'JoAnn'],
	['the cursor stops at the start', ['ab', left, left, left, 'X'], 'Xab'],
	['the cursor steps over an emoji', ['a😀b', left, left, 'X', KEYS.delete], 'aXb'],
	['Alt-B goes back a word', ['Ann Lee\u001BbB '], 'Ann B Lee'],
	['words can be cut and put back', ['Lee Ann\u0017\u0001\u0019 \u0005', backspace], 'Ann Lee'],
	['Ctrl-K cuts the rest', ['Anna', left, '\u000B'], 'Ann'],
	['a paste is text, and does not confirm', [pasted('Ann\r\nLee\n'), 's'], 'Ann Lees'],
	['other layouts and capitals type themselves', ['Тея'], 'Тея'],
])('in a name, %s', async (_, keys, name) => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press(...keys, enter, enter, enter)).toContain(` ${name}'s turn`);
});

test('going back keeps the names, even one half typed, and the house rules', async () => {
	const screen = await openApp();
	await screen.press('1', enter, 'Ann', enter, 'Bo', escape, escape, escape, enter, enter);
	expect(await screen.press(enter, 'b')).toMatch(/A +Ann[^]*❯ +B +Bob/);
	await screen.press(enter, KEYS.end, enter, down, right, escape, escape, enter, enter);
	expect(await screen.press(enter, enter)).toMatch(/Round 1 of 10[^]*Ann[^]*Bob/);
});

test("the terminal's own cursor stands in a field, and nowhere else", async () => {
	const screen = await openApp({plan: {board: istanbul}});
	await screen.press('東京x', left);
	const {cursorX, cursorY} = screen.terminal.buffer.active;
	expect(screen.terminal.buffer.active.getLine(cursorY)!.getCell(cursorX)!.getChars()).toBe('x');
	const isShown = () => screen.output.lastIndexOf('\u001B[?25h') > screen.output.lastIndexOf('\u001B[?25l');
	expect(isShown()).toBe(true);
	await screen.press(enter, enter);
	expect(isShown()).toBe(false);
});

test('a number can be typed in the digits of an input method', async () => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press(enter, enter, down, '１２', enter, KEYS.home, enter)).toContain('Round 1 of 12');
});

test.each<[string, (file: string) => string]>([
	['as it is', file => file],
	['with backslashes', file => `${file.replaceAll(/[^\w/.-]/g, '\\$&')} `],
	['in single quotes', file => `'${file.replaceAll("'", "'\\''")}' `],
	['in double quotes', file => `"${file}"`],
	['for PowerShell', file => `& '${file.replaceAll("'", "''")}'`],
	['as an address', file => `${pathToFileURL(file).href}\r\n`],
	['as an address with a host', file => pathToFileURL(file).href.replace('//', '//desk')],
])('a file that is dropped %s opens', async (_, quote) => {
	const file = fileWith("Ann's  town [1] (é) #2.txt", example('streets.txt'));
	const screen = await openApp();
	expect(await screen.press(screen.clickOn('More boards'), KEYS.end, enter, pasted(quote(file)), enter)).toContain(
		'Which rules?',
	);
	expect(await screen.press(escape, enter)).toContain('Which rules?');
});

test('↑ ↓ go between seats and on to their tokens, and ← → go through the levels by strength', async () => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press('Ann', down)).toMatch(/Ann +person[^]*❯ .*Car +‹ person ›/);
	for (const rung of [1, 2, 3, 4, 5, 6, 7, 8, 8]) expect(await screen.press(right)).toContain(`‹ rung ${rung} ›`);
	expect(await screen.press(left.repeat(9))).toMatch(/Car +‹ person ›/);
	expect(await screen.press('bot:6', KEYS.up, left, 'e', down, right)).toMatch(/Anen +person[^]*Fox +‹ rung 7 ›/);
	expect(await screen.press(down, right, down, right)).toMatch(/♠ +Anen[^]*♥ +Fox +rung 7[^]*❯ Token for Fox/);
	expect(await screen.press(enter, enter)).toMatch(/♠ +Anen[^]*Roll the dice/);
});

test('the arrows do not take a name that Enter would refuse', async () => {
	const screen = await openApp({plan: {board: istanbul}});
	expect(await screen.press('Ann', down, 'ann', down)).toContain('is taken');
});

import {describe, expect, test} from 'vitest';
import {BUILT_IN} from '../../../source/board/built-in.ts';
import {Match} from '../../../source/table/match/match.ts';
import {istanbul, matchOn, run, seattle} from '../../support/games.ts';
import {KEYS, openGame} from '../../support/screen.tsx';

const {up, down, right, left, enter, escape, end} = KEYS;
const SEVEN =
	/Roll the dice[^]*My account[^]*My properties[^]*Property deeds[^]*Buy property[^]*Buy house[^]*Sell property/;

describe('the menu', () => {
	test("keeps Istanbul's seven entries in order through a turn, with the cursor on the usual one and Pass under it", async () => {
		const screen = await openGame(matchOn(istanbul, {dice: [1]}));
		expect([screen.text, screen.chosen]).toEqual([expect.stringMatching(SEVEN), 'Roll the dice']);
		expect(await screen.press(enter)).toMatch(/❯ Buy property.*\n.* Pass/);
		expect(screen.text).toMatch(SEVEN);
		expect(await screen.press(enter)).toMatch(/❯ Buy house.*\n.* Pass/);
		expect(screen.text).toMatch(SEVEN);
	});

	test('says why an entry cannot be used, and does nothing for it', async () => {
		const match = matchOn(istanbul);
		const screen = await openGame(match);
		expect(await screen.press(up, enter)).toContain('Ann has nothing to sell.');
		expect(await screen.press(up, enter)).toContain('Roll first');
		expect(match.cursor).toBe(0);
	});

	test('leaves out what the rules never allow', async () => {
		expect((await openGame(matchOn(seattle))).text).not.toMatch(/Buy house|Sell property/);
	});

	test('takes three Downs and Enter in one burst', async () => {
		const screen = await openGame(matchOn(istanbul));
		await screen.press(down, down, down, enter);
		expect(screen.chosen).toMatch(/^Esenyurt/);
	});
});

test('buying and building show the price, the rent and the cash left', async () => {
	const screen = await openGame(matchOn(istanbul, {dice: [1]}));
	expect(await screen.press(enter)).toMatch(/Costs \$16,000[^]*Rent \$800[^]*Leaves \$84,000/);
	expect(await screen.press(enter)).toMatch(/Costs \$10,000[^]*Rent \$800 → \$4,000[^]*Leaves \$74,000/);
});

test('any deed can be read by walking the board or from the list', async () => {
	const screen = await openGame(matchOn(istanbul));
	expect(await screen.press(left)).toMatch(/With 3 houses +\$65,000[^]*House price +\$35,000/);
	expect(await screen.press(escape, down, down, down, enter, down)).toMatch(/With 1 house +\$4,250/);
	const folded = await openGame(matchOn(seattle));
	expect(await folded.press(right)).toMatch(/Connolly Center.*\n.*For sale.*\n.*Price +\$300 +Rent +\$30/);
});

test('the account shows cash, net worth, and money in and out', async () => {
	const screen = await openGame(run(matchOn(istanbul, {dice: [1, 1]}), 'roll,buy,pass,roll'));
	expect(await screen.press(down, enter)).toMatch(
		/Cash +\$84,800[^]*Net worth +\$100,800[^]*Money in +\+\$800[^]*Money out +-\$16,000/,
	);
	expect(await screen.press(right)).toMatch(/Bo's account[^]*Rent paid +-\$800/);
});

test('the log scrolls back to the first move', async () => {
	const match = matchOn(seattle, {dice: [1, 2]});
	while (match.cursor < 60) run(match, match.state.prompt.kind === 'buy' ? 'pass' : 'roll');
	const screen = await openGame(match);
	expect(await screen.press('l')).not.toContain('Ann rolled 1 + 2 and landed on Engineering');
	expect(await screen.press(KEYS.home)).toContain('Ann rolled 1 + 2 and landed on Engineering');
});

test("help gives the keys and this board's rules", async () => {
	const screen = await openGame(matchOn(seattle));
	expect(await screen.press('?')).toContain('Walk the board');
	expect(await screen.press(right)).toMatch(/starts with \$1,500[^]*Nothing can be sold/);
	expect(await screen.press(right)).toMatch(/In the lead[^]*Chance: Roll a die/);
	expect(await screen.press(escape)).toContain('❯ Roll the dice');
});

test.each([...BUILT_IN])('each page of the help for %s is whole at 80×24', async (_, board) => {
	const screen = await openGame(matchOn(board));
	for (const key of ['?', right, right]) expect(await screen.press(key)).not.toMatch(/…|↓ \d+ more/);
});

describe('a stray or held key', () => {
	const inDebt = () =>
		run(matchOn(istanbul, {cash: {1: 0}, owner: {1: 2, 3: 1, 4: 1}, houses: {1: 2}, dice: [1]}), 'roll');

	test.each([enter, '1', '2', 'e', down])('sells nothing and ends nothing: %j', async key => {
		const match = inDebt();
		const screen = await openGame(match);
		await screen.press(enter, enter, key.repeat(25));
		expect([match.cursor, screen.isOpen]).toEqual([1, true]);
	});

	test('but a deliberate sale says what it brings and what is still owed', async () => {
		const screen = await openGame(inDebt());
		expect(await screen.press(enter)).toMatch(/Still to raise \$9,000[^]*Tuzla +\+\$8,250/);
		expect(await screen.press(enter, down, enter)).toMatch(/Still to raise \$750[^]*❯ Arnavutköy/);
		expect(await screen.press(enter, down, enter)).toContain("Bo's turn");
	});

	test('does not make the purchase that would end a Seattle game', async () => {
		const match = matchOn(seattle, {cash: {1: 300}, dice: [1, 2]});
		const screen = await openGame(match);
		expect(await screen.press(enter)).toContain('That ends the game!');
		await screen.press(up, enter.repeat(9));
		expect(match.isOver).toBe(false);
		expect(await screen.press(down, enter)).toContain('Bo wins!');
	});
});

describe('moving', () => {
	test('the token walks', async () => {
		const screen = await openGame(matchOn(istanbul, {dice: [4]}), {speed: 'fast'});
		await screen.press(enter);
		expect(screen.text).toContain('Any key');
		await screen.see('Buy Arnavutköy?');
		expect(screen.output).toContain('Pay $1,500 to the');
	});

	test.each([
		['another key', `${enter}q`],
		['a held Enter', enter.repeat(12)],
	])('%s only finishes the animation', async (_, keys) => {
		const match = matchOn(istanbul, {dice: [4]});
		const screen = await openGame(match, {speed: 'normal'});
		expect(await screen.press(keys)).toContain('Buy Arnavutköy?');
		expect(match.cursor).toBe(1);
	});
});

test('the end shows the winner, the reason, the standings and the board, and offers a rematch', async () => {
	const screen = await openGame(run(matchOn(seattle, {players: 6, dice: [4, 4]}), 'roll'));
	const text = await screen.press('e', down, enter);
	expect(text).toMatch(/share the win[^]*agreed[^]*Standings[^]*Ann +\$1,100[^]*Rematch[^]*New players[^]*Quit/);
	expect(text).toContain('Kolv.');
	expect(await screen.press(down, down, down, enter)).toMatch(/Ann's turn[^]*Flo +\$1,500/);
});

describe('the window', () => {
	test('can shrink to 30×8 and grow again with nothing lost', async () => {
		const screen = await openGame(matchOn(istanbul, {dice: [1]}));
		const before = await screen.press(enter, end, up);
		expect(await screen.resize(30, 8)).toContain('needs 80×24');
		await screen.press(enter, down);
		expect(await screen.resize(467, 145)).toContain('Buy Esenyurt?');
		expect(await screen.resize(80, 24)).toBe(before);
	});

	test('gets few bytes for a move in the menu, and is never cleared', async () => {
		const screen = await openGame(matchOn(seattle), {columns: 160, rows: 50});
		const before = Buffer.byteLength(screen.output);
		await screen.press(down);
		expect(Buffer.byteLength(screen.output) - before).toBeLessThan(300);
		expect(screen.output).not.toMatch(/\[[23]J/);
	});

	test('keeps the grid straight round Turkish, CJK and emoji names', async () => {
		const seats = ['Işıl', '東京太郎', '🎲👨‍👩‍👧'].map(name => ({name}));
		const screen = await openGame(Match.begin({board: seattle, seats, seed: {number: 1, dice: [1, 2, 1, 4, 2, 4]}}));
		await screen.press(enter.repeat(6));
		const edge = row => screen.terminal.buffer.active.getLine(row)!.getCell(56)!.getChars() || ' ';
		expect(Array.from({length: 18}, (_, row) => edge(row)).join('')).toBe(' ╮│▼╯ '.repeat(3));
	});
});

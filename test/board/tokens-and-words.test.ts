import {describe, expect, test} from 'vitest';
import {
	briefMoney,
	exactMoney,
	isCurrency,
	money,
	moneyForms,
	namedSum,
	withoutMoneyWord,
} from '../../source/base/money.ts';
import {fillBlanks} from '../../source/board/card-blanks.ts';
import {findMismatches} from '../../source/board/editions/mismatches.ts';
import {toYaml} from '../../source/board/to-yaml.ts';
import {parseAction} from '../../source/lines/words.ts';
import {completeSeats, tokenChoices} from '../../source/table/lobby/start-seats.ts';
import {plainTokenOf, tokenOf} from '../../source/table/match/tokens.ts';
import {boardFields} from '../../source/view/editor/board-fields.ts';
import {pictureOfCells} from '../../source/web/pictures/board.ts';
import {problemsOf, read} from '../support/files.ts';
import {classic, matchOn, playedByBots} from '../support/games.ts';
import {openGame} from '../support/screen.tsx';

const family = {...classic, currency: '1,500 hugs', tokens: ['🐶', '🎂', '❤️']};
const file = (lines: string) => `format: 1\n${lines}\nspaces: [{name: Go}, {name: Elm}, {name: Oak}, {name: Ash}]\n`;
const typed = (id: string, text: string) =>
	boardFields(classic)
		.find(field => field.id === id)!
		.write(text);

describe("a board's own tokens", () => {
	test('are written and read back, even those that mean something to YAML', async () => {
		const tokens = ['👨‍👩‍👧', '🇹🇷', '❤️', '#', '*', '~', 'Ñ', '李'];
		expect((await read(toYaml({...classic, tokens}))).board.tokens).toEqual(tokens);
	});

	test.each([
		['[dog]', 'found "dog", expected one symbol'],
		['[7]', 'no digit'],
		['[❤️, ❤]', 'is there twice'],
		['[a, b, c, d, e, f, g, h, i]', 'at most 8 symbols'],
		['🐶 🎂', 'such as [♥, 🐶, 🎂]'],
		['[🐶, ★]', 'which the screen uses'],
	])('%s is refused', async (tokens, words) => {
		expect(await problemsOf(file(`tokens: ${tokens}`))).toEqual([expect.stringContaining(words)]);
	});

	test('go to the players in order, after any that were chosen, and then come initials', () => {
		const seats = [{name: 'Ann'}, {name: 'Bo', token: '🐶'}, {name: 'Cy'}, {name: 'Di'}];
		const all = (of: typeof tokenOf) => seats.map((_, at) => of({board: family, seats}, at + 1));
		expect(all(tokenOf)).toEqual(['🎂', '🐶', '❤️', 'D']);
		expect(all(plainTokenOf)).toEqual(['A', 'B', 'C', 'D']);
		expect(tokenChoices(family, seats, 0)).toEqual([undefined, '❤️']);
	});

	test('one that is remembered from another board is dropped', () => {
		const seats = [
			{name: 'Ann', token: '♠'},
			{name: 'Bo', token: '🐶'},
		];
		expect(completeSeats(family, seats).map(({token}) => token)).toEqual([undefined, '🐶']);
		expect(completeSeats(classic, seats).map(({token}) => token)).toEqual(['♠', undefined]);
	});

	test('are drawn where the terminal can, and are initials where it cannot', async () => {
		const match = playedByBots(matchOn(family, {players: 3}), 6);
		expect((await openGame(match)).text).toContain('🐶');
		for (const glyphs of ['ascii', 'console'] as const)
			expect((await openGame(match, {glyphs})).text).not.toMatch(/🐶|🎂|❤|\?\?/u);
	});
});

describe('money as a word', () => {
	test.each([
		['1,500 hugs', '2,000 hugs', '2,000'],
		['hugs', '2,000 hugs', '2,000'],
		['1.500 Küsse', '2.000 Küsse', '2.000'],
		['1 500 gold stars', '2 000 gold stars', '2 000'],
		['1500 hugs', '2000 hugs', '2000'],
		['1 500 kr', '2 000 kr', '2 000 kr'],
		['CHF', 'CHF2,000', 'CHF2,000'],
	])('%s is %s in a sentence and %s in a table', (currency, whole, brief) => {
		expect([money({currency}, 2000), briefMoney({currency}, 2000)]).toEqual([whole, brief]);
	});

	test('is left out of cells and cash, and of an amount of one', () => {
		expect([moneyForms(family, 60), exactMoney(family, 60, 20), money(family, 1)]).toEqual([['60'], '60', '1']);
	});

	test("is left out of the cells of the browser's page", () => {
		const cells = JSON.stringify(pictureOfCells(playedByBots(matchOn(family), 6), true));
		expect(cells).toContain('"+200"');
		expect(cells).not.toContain('hugs');
	});

	test('follows the name of what is paid', () => {
		expect([family, classic].map(board => namedSum(board, 50, 'fine'))).toEqual([
			'the fine of 50 hugs',
			'the $50 fine',
		]);
	});

	test.each(['1,500 very large bear hugs', 'hugs 1,500', '15 hugs'])('%s is no currency', currency => {
		expect(isCurrency(currency)).toBe(false);
	});

	test('can be typed with an amount, but no other word can', async () => {
		const figures = ['50 hugs', '1 Hug', '2k hugs', '5 million'].map(text => withoutMoneyWord(family, text));
		expect(figures).toEqual(['50', '1', '2k', '5 million']);
		expect(parseAction('trade 2 give 1 200 hugs', matchOn(family), [])).toMatchObject({give: {deeds: [1], cash: 200}});
		expect((await read(file('currency: hugs\nrules: {cash: 900 hugs}'))).board.rules.cash).toBe(900);
	});

	test('is checked on a card, and said once', () => {
		const effects = [{kind: 'pay', amount: 50}] as const;
		const doubts = (text: string) =>
			findMismatches({...family, cards: family.cards.with(0, {text, effects, isRelease: false})});
		expect(doubts('Pay 50 hugs.')).toEqual([]);
		expect(doubts('Pay 20 hugs.')[0].message).toContain('says 20 hugs, but is for 50 hugs');
		expect(fillBlanks(family, 'Pay {amount} hugs, yes {amount}.', effects)).toBe('Pay 50 hugs, yes 50 hugs.');
	});
});

describe("the editor's form", () => {
	test.each([
		['tokens', '🐶🎂❤️👨‍👩‍👧🇹🇷', ['🐶', '🎂', '❤️', '👨‍👩‍👧', '🇹🇷']],
		['tokens', '☀, A  ♪,', ['☀', 'A', '♪']],
		['tokens', '', []],
		['playerNames', 'Mum and Dad', ['Mum', 'Dad']],
		['playerNames', 'Mum & Dad, Aunt Jo and Zoë', ['Mum & Dad', 'Aunt Jo', 'Zoë']],
		['playerNames', 'Mum Dad', ['Mum', 'Dad']],
		['playerNames', 'Mum, Aunt Jo,', ['Mum', 'Aunt Jo']],
		['currency', '200 hugs', '1,500 hugs'],
		['currency', 'gold stars', 'gold stars'],
	])('reads %s from %j', (id, text, value) => {
		expect(typed(id, text)).toHaveProperty(id, value);
	});

	test.each([
		['tokens', '🐶dog', '"dog" is not one symbol'],
		['tokens', '🐶 12', '"12" is a number'],
		['tokens', '🐶🐶', 'there twice'],
		['tokens', '♠♥♦♣♪☼☺☀●', 'at most 8 tokens'],
		['tokens', '▲', 'which the screen uses'],
		['playerNames', 'Mum, mum', 'there twice'],
		['playerNames', 'Great Aunt Josephine,', 'at most 16'],
		['currency', 'very large bear hugs', 'a word of up to 16'],
	])('refuses %s of %j', (id, text, words) => {
		expect(() => typed(id, text)).toThrow(words);
	});
});

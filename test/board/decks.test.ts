import {expect, test} from 'vitest';
import {checkBoard} from '../../source/board/editing/check.ts';
import {pasteTexts, removeCard, renameDeck, textsOf} from '../../source/board/editing/decks.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {cardFields} from '../../source/view/editor/card-fields.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';
import {classic} from '../support/games.ts';

const FIRST = {deck: 0, card: 0};

/** Types into a card's fields, each given by its label. */
function filled(card: number, ...typed: Array<[label: string, text: string]>): Board {
	return typed.reduce(
		(board, [label, text]) =>
			cardFields(board, {deck: 0, card})
				.find(field => field.label.trim() === label)!
				.write(text),
		classic,
	);
}

test.each([
	'1. One\r\n\r\n2) Two, too\r\n',
	'• One\n  - Two, too',
	'"One",\n“Two, too”',
	'1\tOne\r2\tTwo, too',
	'\uFEFF(1) ‘One’\n2 - Two, too',
	'One\r\n"Two,\ntoo"\r\n',
])('%j is two texts', paste => {
	expect(textsOf(paste)).toEqual(['One', 'Two, too']);
});

test('figures and quotes that belong to a text stay', () => {
	const texts = ['1.500 € for you', '10 years wed', '-50 for parking', '"Hi," says Gran. "Pay up"', '7:30 already'];
	expect(textsOf(texts.join('\n'))).toEqual(texts);
});

test('a list that will not fit is refused whole', () => {
	expect(() => pasteTexts(classic, FIRST, ['a', 'b'.repeat(201)])).toThrow('text 2 has 201');
	expect(() =>
		pasteTexts(
			classic,
			FIRST,
			Array.from({length: 101}, () => 'a'),
		),
	).toThrow('at most 100');
});

test('every choice gives a card that its file reads back the same, with no warning', () => {
	for (const choice of cardFields(classic, FIRST)[1].choices!) {
		const board = filled(0, ['Does', choice]);
		expect(cardFields(board, FIRST)[1].value).toBe(choice);
		expect(checkBoard(board), choice).toMatchObject({remarks: [], playable: {cards: board.cards}});
	}
});

test('choosing what a card does already keeps its figures', () => {
	expect(filled(5, ['Does', 'advance'])).toBe(classic);
});

test('several effects, a surcharge and a roll can be set', () => {
	const board = filled(0, ['Space', 'nearest rail'], ['Rent there', '3x'], ['And', 'pay the'], ['Text', '']);
	expect(cardText(board, 0)).toMatch(/^Pay \$50 to the bank, then advance to the next of .* 3 times as much/);
	expect(cardText(filled(0, ['Does', 'roll'], ['On a', '1-5']), 0)).toMatch(/On 1, 2, 3, 4 or 5, pay .* On 6, collect/);
});

test("an author's words stay when the card does something else", () => {
	const board = filled(4, ['Text', 'Off to Boardwalk!'], ['Space', 'Baltic'], ['Does', 'Miss turns']);
	expect(board.cards[4].text).toBe('Off to Baltic Avenue!');
});

test.each([
	['Pay $50.', 'Collect from the bank', true],
	['Lucky you. Collect 20', 'Collect from the bank', true],
	['Go back two spaces.', 'Move back', true],
	['Go to jail.', 'Nothing', true],
	['Miss a turn.', 'Pay the bank', true],
	['Advance to Boardwalk.', 'Pay the bank', true],
	['Go back three spaces.', 'Move back', false],
	['Advance to Go. Collect $200.', 'Advance to a space', false],
	['Go to jail. Do not collect $200.', 'Go to jail', false],
])('%j on a card for %j is marked: %s', (text, action, isMarked) => {
	const {remarks} = checkBoard(filled(0, ['Does', action], ['Text', text]));
	expect(remarks.map(({place}) => place)).toEqual(isMarked ? [FIRST] : []);
});

test('a deck keeps a card and a name of its own', () => {
	expect(() => renameDeck(classic, 0, 'Community Chest')).toThrow('already');
	expect(() => classic.decks[0].cards.reduce(board => removeCard(board, FIRST), classic)).toThrow('at least one');
});

test('a heading over a pasted list is no card, and the summary says so', () => {
	const {board, summary} = pasteTexts(classic, FIRST, ['Cards for Mum:', 'One']);
	expect([cardText(board, 0), summary]).toEqual(['One', expect.stringContaining('Left out the heading')]);
});

test('a new action takes the amount that the text gives', () => {
	const board = filled(0, ['Text', 'You forgot the cake. Pay $20.'], ['Does', 'Pay the bank']);
	expect([board.cards[0].effects, checkBoard(board).remarks]).toEqual([[{kind: 'pay', amount: 20}], []]);
});

test('someone whom a card is for is not taken for a place', () => {
	expect(checkBoard(filled(0, ['Text', 'Three cheers for Mum! Back to the start.'])).remarks).toEqual([]);
});

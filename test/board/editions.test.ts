import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {money, moneyForms} from '../../source/base/money.ts';
import {wrap} from '../../source/base/width.ts';
import {currencyFrom} from '../../source/board/amounts.ts';
import {findMismatches} from '../../source/board/editions/mismatches.ts';
import {renameSpace} from '../../source/board/editions/rename.ts';
import {loadBoard, parseBoard} from '../../source/board/load.ts';
import {toYaml} from '../../source/board/to-yaml.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {cardText} from '../../source/view/sentences/spaces.ts';
import {example, fileWith, problemsOf, read} from '../support/files.ts';
import {classic, istanbul, london} from '../support/games.ts';

const like = (text: string, model = classic) => parseBoard(Buffer.from(text), 'town.txt', {model});
const namesAt = ({spaces}: Board, ...at: number[]) => at.map(space => spaces[space].name);
const cardsOf = (board: Board) => board.cards.map((_, card) => cardText(board, card)).join('\n');
const figuresOf = ({spaces, cards, rules}: Board) => [rules, cards, spaces.map(({deed, effects}) => [deed, effects])];

describe('a list on a model', () => {
	test('names go to the streets, the stations and the utilities, and all else stays', async () => {
		const {board, notes} = await like(example('town.txt'));
		expect(namesAt(board, 1, 39, 5, 28)).toEqual(['Gasworks Lane', 'The Promenade', 'Town Station', 'Water Tower']);
		expect(figuresOf(board)).toEqual(figuresOf(classic));
		expect(board.spaces[1].short).toBeUndefined();
		expect(cardsOf(board)).toContain('Stroll to The Promenade.');
		expect(notes.join('\n')).toMatch(/22 streets, 4 stations and 2 utilities[^]*The Promenade for Boardwalk/);
	});

	test('too few names leave the rest, and too many are named', async () => {
		expect(namesAt((await like('Quay')).board, 1, 3)).toEqual(['Quay', 'Baltic Avenue']);
		expect((await like(`${example('town.txt')}Spare Street`)).notes[1]).toContain('"Spare Street" (line 29)');
	});

	test('headings choose a kind or a set, and the narrower is served first', async () => {
		const {board} = await like('Streets:\nQuay\nBraun:\nAlley\nStations:\nHalt\nDark blue:\nPalace\nTaxes:\nToll');
		expect(namesAt(board, 1, 3, 5, 37, 4)).toEqual(['Alley', 'Quay', 'Halt', 'Palace', 'Toll']);
	});

	test('Jail is never a street', async () => {
		const {board} = await like('Go\nQuay\nChance\nPrison\nAlley');
		expect(namesAt(board, 1, 3, 6, 10)).toEqual(['Quay', 'Alley', 'Oriental Avenue', 'Prison']);
	});

	test.each([classic, istanbul])('a name for every space of $name goes round the board', async model => {
		const names = model.spaces.map((_, space) => `Place ${space}x`);
		expect((await like(names.join('\n'), model)).board.spaces.map(({name}) => name)).toEqual(names);
	});

	test("the currency is the list's, or else the model's", async () => {
		expect(cardsOf((await like('Quay, 60 €\nAlley, 80 €\nRow, 90 €')).board)).toContain('Collect 150 €.');
		expect(cardsOf((await like('Quay\nAlley\nRow', london)).board)).toContain('Collect £150.');
	});

	test('a name that is too long is refused at its line', async () => {
		await expect(like(`Quay\n${'x'.repeat(90)}`)).rejects.toThrow('line 2: name');
	});
});

describe('a native edition', () => {
	test('London is Classic in pounds', () => {
		expect(namesAt(london, 1, 38, 39)).toEqual(['Old Kent Road', 'Super Tax', 'Mayfair']);
		expect(cardsOf(london)).toMatch(/Stroll to Mayfair[^]*next station[^]*£150/);
		expect(cardsOf(london)).not.toContain('$');
		expect([...findMismatches(london), ...findMismatches(classic)]).toEqual([]);
	});

	test('it changes rules and renames decks', async () => {
		const {board} = await read('format: 1\nlike: london\nrules: {cash: 900}\nrename: {Chance: 007}');
		expect(board.rules).toEqual({...classic.rules, cash: 900});
		expect([board.name, board.decks[0].name, ...namesAt(board, 7, 36)]).toEqual(['board', '007', '007', '007']);
	});

	test.each(classic.decks.map(({name}) => name))('its own %s replaces only that deck', async name => {
		const {board} = await read(`format: 1\nlike: classic\ndecks: [{name: ${name}, cards: [{collect: 30}]}]`);
		expect(board.decks.map(deck => [deck.name, deck.cards.length])).toEqual(
			classic.decks.map(deck => [deck.name, deck.name === name ? 1 : deck.cards.length]),
		);
	});

	test('a problem far down a chain of models is told once, with its file', async () => {
		const folder = path.dirname(fileWith('a.yaml', 'format: 1\nlike: classic\nname: []'));
		fileWith('b.yaml', 'format: 1\nlike: a', folder);
		await expect(loadBoard(fileWith('c.yaml', 'format: 1\nlike: b', folder))).rejects.toThrow(
			'line 2: like: "a" cannot be played: line 3: name:',
		);
		await expect(loadBoard(fileWith('d.yaml', `format: 1\nlike: b\n${'#\n'.repeat(30_000)}`, folder))).rejects.toThrow(
			'50 kB',
		);
	});

	test('its model may be a file, but not in a circle', async () => {
		const folder = path.dirname(fileWith('village.yaml', example('village.yaml')));
		const {board} = await loadBoard(fileWith('a.yaml', 'format: 1\nlike: village\nstreets: [Quay]', folder));
		expect(namesAt(board, 1, 3)).toEqual(['Quay', 'Duck Pond']);
		fileWith('b.yaml', 'format: 1\nlike: c', folder);
		await expect(loadBoard(fileWith('c.yaml', 'format: 1\nlike: b', folder))).rejects.toThrow('circle');
	});

	test.each([
		['like: clasic', /line 2: like: .*Did you mean "?classic/],
		['like: classic\nrename: {Bordwalk: Quay}', /line 3: rename: .*Did you mean "?Boardwalk/],
		['like: classic\nspaces: []', /line 3: found like and spaces/],
		[
			'like: classic\ndecks: [{name: Chanse, cards: [{pay: 1}]}]',
			/line 3: found the deck "Chanse", expected .*"Chance"/,
		],
		[`like: classic\ndecks:${'\n- {name: Chance, cards: [{pay: 1}]}'.repeat(2)}`, /line 5: .* a second time/],
		['like: classic\ndecks:\n- name: Chance\n  cards:\n  - advance: Moon', /line 6: advance/],
		['like: classic\ndecks:\n- name: Community Chest\n  cards:\n  - advance: Moon', /line 6: advance/],
		['streets: [Quay]', /like is missing/],
		['like: classic\ncurrency: twelve 1 euros', /line 3: currency: .*1\.500 €/],
	])('%j is refused', async (text, problem) => {
		expect(await problemsOf(`format: 1\n${text}`)).toEqual([expect.stringMatching(problem)]);
	});
});

describe('cards and short names', () => {
	test('on a converted board that is renamed by hand, cards follow and a short name gets a warning', async () => {
		const edited = toYaml(classic)
			.replace('name: Boardwalk', 'name: Mayfair')
			.replace('name: Mediterranean Avenue', 'name: Old Kent Road')
			.replace('currency: $', 'currency: 1 500 kr');
		const {board} = await read(edited);
		expect(cardsOf(board)).toMatch(/Stroll to Mayfair[^]*Collect 150 kr\./);
		expect(findMismatches(board)[0].message).toContain('"Old Kent Road" has the short name "Medit."');
	});

	const withCard = async (card: string) => (await read(`${example('village.yaml')}      - ${card}`)).board;

	test('renaming a space rewrites a card that spelt it out', async () => {
		const board = renameSpace(await withCard('{text: Walk to Forge and forget it., advance: Forge}'), 7, 'Smithy');
		expect(cardText(board, 4)).toBe('Walk to Smithy and forget it.');
	});

	test.each([
		['{text: Stroll to Boardwalk., advance: Forge}', 'says "Boardwalk", but leads to "Forge"'],
		['{text: The Bakery calls., advance: Forge}', 'says "Bakery"'],
		['{text: Collect $150., collect: 150}', 'written as £150'],
		['{text: Collect £150., collect: 50}', 'is for £50'],
		['{text: "Walk to {target}.", collect: 50}', 'nothing to fill it with'],
	])('%s gets a warning', async (card, warning) => {
		expect(findMismatches(await withCard(card))).toMatchObject([{message: expect.stringContaining(warning)}]);
	});

	test.each(['{text: Walk to the forge., advance: Forge}', '{text: Your £20 bet wins £50., collect: 50}'])(
		'%s gets none',
		async card => expect(findMismatches(await withCard(card))).toEqual([]),
	);

	test("an author's own short name stays, with a warning if it does not match", async () => {
		const {board} = await read(example('village.yaml').replace('name: Forge,', 'name: Forge, short: Inn,'));
		expect(findMismatches(board)).toMatchObject([{path: ['spaces', 7, 'short']}]);
	});
});

describe('a new name', () => {
	test('that is an ordinary word for a while changes no card', () => {
		const board = ['The', 'The Green', 'are', 'Elm'].reduce((now, name) => renameSpace(now, 1, name), classic);
		expect(cardsOf(board)).toBe(cardsOf(classic));
	});

	test('reaches a card that mentions the street, unless the text would grow too long for a file', () => {
		const texts = ['They dig up Baltic Avenue.', `Baltic Avenue ${'x'.repeat(185)}`];
		const cards = texts.map(text => ({...classic.cards[0], text}));
		const board = renameSpace({...classic, cards}, 3, 'Elmington Park Avenue');
		expect(board.cards.map(({text}) => text)).toEqual(['They dig up Elmington Park Avenue.', texts[1]]);
	});
});

test("like london is the built-in board, and one's own is named by its path", async () => {
	const folder = path.dirname(fileWith('london.yaml', example('village.yaml')));
	const modelOf = async name => (await loadBoard(fileWith('mine.yaml', `format: 1\nlike: ${name}`, folder))).board;
	expect(namesAt(await modelOf('london'), 1)).toEqual(['Old Kent Road']);
	expect(namesAt(await modelOf('london.yaml'), 7)).toEqual(['Forge']);
});

describe('money', () => {
	test.each([
		[['£60'], '-£1,234,500'],
		[['60 €'], '-1.234.500 €'],
		[['60 €', '1 200 €'], '-1 234 500 €'],
		[['60 kr'], '-1 234 500 kr'],
		[['R$ 1.200'], '-R$ 1.234.500'],
	])('%j is written as %s', (amounts, written) => {
		expect(money({currency: currencyFrom(amounts) ?? ''}, -1_234_500)).toBe(written);
	});

	test('short forms keep the marks of the country', () => {
		expect(moneyForms({currency: '1.500 €'}, 16_500)).toEqual(['16.500 €', '16.500€', '16,5k€', '16,5k', '~17k']);
	});

	test('an amount is not broken over two lines', () => {
		expect(wrap('Ann pays 1 500 kr now', 12)).toEqual(['Ann pays', '1 500 kr now']);
	});

	test('a sheet keeps its currency', async () => {
		const {board} = await read('name;price;rent\nGo;0;0\nA;1.200 €;10 €\nB;60 €;5 €\nC;80 €;6 €');
		expect(money(board, 2500)).toBe('2.500 €');
	});
});

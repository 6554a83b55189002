import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amountsIn, parseAmount} from '../../source/board/amounts.ts';
import {boardJsonSchema} from '../../source/board/json-schema.ts';
import {example, read, rowsOf, workbook} from '../support/files.ts';
import {istanbul, seattle} from '../support/games.ts';

const blocks = example('starter.csv').replace('Marina', 'Şişli Çığ');
const campus = example('campus.csv');

const mapRows = (csv: string, change: (cells: string[], row: number) => string[], separator = ',') =>
	rowsOf(csv)
		.map((cells, row) => change(cells, row).join(separator))
		.join('\n');
const mapAmounts = (write: (digits: string) => string) => blocks.replaceAll(/(?<=,)\d{4,}/g, write);
const grouped = (digits: string, mark: string) => `${digits.slice(0, -3)}${mark}${digits.slice(-3)}`;

test.each(fs.readdirSync('boards/examples'))('the example %s loads', async name => {
	expect((await read(fs.readFileSync(`boards/examples/${name}`))).board.spaces).toHaveLength(
		{'town.txt': 29, 'family.yaml': 40}[name] ?? 12,
	);
});

test('the JSON Schema is up to date: write it with `monopoly schema`', () => {
	expect(JSON.parse(fs.readFileSync('boards/board.schema.json', 'utf8'))).toEqual(boardJsonSchema());
});

describe('a blocks sheet', () => {
	test('plays by the Istanbul rules', async () => {
		const {board} = await read(blocks);
		expect(board).toMatchObject({rules: istanbul.rules, playerNames: ['Cap', 'Car']});
		expect(board.spaces[1].deed).toMatchObject({
			price: 18_000,
			rents: [900, 4500, 10_000, 27_000],
			housePrice: 11_000,
			owner: 0,
		});
		expect([board.spaces[2].effects, board.spaces[5].effects]).toEqual([
			[{kind: 'pay', amount: 2000}],
			[{kind: 'wait', turns: 1}],
		]);
	});

	test.each<[string, string | Uint8Array]>([
		['a byte-order mark', `\uFEFF${blocks}`],
		['UTF-16', Buffer.from(`\uFEFF${blocks}`, 'utf16le')],
		['big-endian UTF-16', Buffer.from(`\uFEFF${blocks}`, 'utf16le').swap16()],
		['CRLF', blocks.replaceAll('\n', '\r\n')],
		['CR and no final newline', blocks.trimEnd().replaceAll('\n', '\r')],
		['semicolons', blocks.replaceAll(',', ';')],
		['tabs', blocks.replaceAll(',', '\t')],
		['a sep= line', `sep=~\n${blocks.replaceAll(',', '~')}`],
		['quoted fields with spaces round them', mapRows(blocks, cells => cells.map(cell => ` "${cell}" `))],
		[
			'empty rows and columns',
			mapRows(blocks, cells => ['', cells[0], '', ...cells.slice(1), '']).replaceAll('\n', '\n,,,\n\n'),
		],
		['a title and notes', `My island, second draft\n\n${blocks}\nNotes: prices rose in 2024\nTotal,,,301000,14600`],
		['a code fence', `\`\`\`csv\n${blocks}\`\`\`\n`],
		['headers in another case and spacing', blocks.replace(/.*/, header => header.toUpperCase().replaceAll(' ', '_'))],
		[
			'columns in another order, and an extra one',
			mapRows(blocks, (cells, row) => [...cells.toReversed(), row ? 'fine' : 'Remarks']),
		],
		['rows out of order', [blocks.split('\n')[0], ...blocks.trim().split('\n').slice(1).toReversed()].join('\n')],
		['fees in the price column', blocks.replaceAll(/(tax|punish),0,(\d+)/g, '$1,$2,0')],
		['$16,000', mapAmounts(digits => `"$${grouped(digits, ',')}"`)],
		['16.000', mapAmounts(digits => grouped(digits, '.'))],
		['16 000', mapAmounts(digits => grouped(digits, '\u00A0'))],
		['16000.00', mapAmounts(digits => `${digits}.00`)],
		['1.6E+04', mapAmounts(digits => Number(digits).toExponential().toUpperCase())],
		['a workbook', workbook({Board: rowsOf(blocks)})],
		['a later sheet', workbook({Cover: [['Read me']], Empty: [], Board: rowsOf(blocks)})],
		['formulas with rounding', workbook({Board: rowsOf(mapAmounts(digits => `=${digits}.000000000004`))})],
		['numbers stored as text', workbook({Board: rowsOf(mapAmounts(digits => `'${digits}`))})],
		[
			'formatting down to the last row',
			workbook({Board: rowsOf(blocks)}, '<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
		],
	])('is the same with %s, whatever its extension', async (_, content) => {
		expect((await read(content, 'board.yaml')).board).toEqual((await read(blocks)).board);
	});
});

describe('the .dat format', () => {
	const dat = (...spaces: string[]) => read(spaces.join(',').replaceAll(',', '\n'));
	const chanceTargets = ({board}) =>
		board.spaces.find(({name}) => name === 'Chance').effects[0].outcomes[1].effects[0].targets;

	test('gives the same board as a sheet of its four columns, under the Seattle rules', async () => {
		const {board} = await read(example('campus.dat'));
		expect(board).toEqual((await read(campus)).board);
		expect(board.rules).toEqual(seattle.rules);
	});

	test('has owners, fees, rests, repeated names, and a first space that is Go whatever it says', async () => {
		const {board} = await dat('Chance,0,50,5', 'Hall,2,1200,9', 'Hall,0,1,1', 'Fee,-1,0,40', '1984,-1,0,0');
		expect(board.spaces.map(({deed, effects}) => deed?.owner ?? effects)).toEqual([
			[],
			2,
			0,
			[{kind: 'pay', amount: 40}],
			[],
		]);
	});

	test('sends Chance to the Chapel and the Dean, or else to the other rests except Go', async () => {
		expect(
			chanceTargets(await dat('Go,-1,0,0', 'Chance,-1,0,0', 'Lawn,-1,0,0', 'Old Chapel,-1,0,0', 'Dean Hall,0,9,1')),
		).toEqual([3]);
		expect(chanceTargets(await dat('Go,-1,0,0', 'Chance,-1,0,0', 'Lawn,-1,0,0', 'Pond,-1,0,0'))).toEqual([2, 3]);
		await expect(dat('Go,-1,0,0', 'Chance,-1,0,0', 'A,0,1,1', 'B,0,1,1')).rejects.toThrow(
			'line 5: found a Chance with nowhere to send players',
		);
	});
});

describe('a plain list', () => {
	const pricesOf = async content =>
		(await read(content)).board.spaces.map(({name, deed}) => `${name} ${deed?.price ?? ''}`.trim());

	test('gets a Go, prices and rents, and says so', async () => {
		const {board, notes} = await read(example('streets.txt'));
		expect([board.spaces[0].name, board.spaces[1].deed?.price, board.spaces[11].deed?.price]).toEqual(['Go', 100, 400]);
		expect(notes.join()).toContain('Filled in: a Go, 11 prices, every rent');
	});

	test.each<[string, string | Uint8Array]>([
		['commas', 'Elm Road, 1,200\nRoute 66,300\n"Rome, NY",80'],
		['other separators', 'Elm Road: $1,200\nRoute 66 - 300\nRome, NY\t80'],
		['signs', 'Elm Road $1200\nRoute 66 $300\nRome, NY $80'],
		['signs and thousands', 'Elm Road $1,200\nRoute 66 $300\nRome, NY 80'],
		['spaces alone, with its own Go', 'Go\nElm Road 1,200\nRoute 66 300\nRome, NY 80'],
		['a header set off by spaces', 'Location  Price\nElm Road  1200\nRoute 66  300\nRome, NY  80'],
		['a total', 'name,price\nElm Road,1200\nRoute 66,300\n"Rome, NY",80\n\nTotal cost,1580'],
		['spaces alone', 'Elm Road 1200\nRoute 66 300\nRome, NY 80'],
		['bullets, a comment and its own Go', '# Mine\n- Go\n- Elm Road; 1.200\n- Route 66; 300\n- Rome, NY; 80'],
		['a header', 'Price,Name\n1200,Elm Road\n300,Route 66\n80,"Rome, NY"'],
		[
			'a workbook',
			workbook({
				List: [
					['Elm Road', '1200'],
					['Route 66', '300'],
					['Rome, NY', '80'],
				],
			}),
		],
	])('can give prices with %s', async (_, content) => {
		expect(await pricesOf(content)).toEqual(['Go', 'Elm Road 1200', 'Route 66 300', 'Rome, NY 80']);
	});

	test.each([
		['Elm 16 000\nOak 900\nAsh 1 200', ['Elm 16000', 'Oak 900', 'Ash 1200']],
		['1. Cadde\nElm\n7. Cadde\nOak', ['1. Cadde 100', 'Elm 200', '7. Cadde 300', 'Oak 400']],
		[
			'Name\nHall, 2nd floor\nHall, cellar\nAsh\nFir\n\nNotes: more to come',
			['Hall, 2nd floor 100', 'Hall, cellar 200', 'Ash 300', 'Fir 400'],
		],
	])('reads %j whole', async (content, places) => {
		expect((await pricesOf(content)).slice(1)).toEqual(places);
	});

	test('keeps numbers that belong to the names, and leaves out a title', async () => {
		expect(await pricesOf('Our floor\n\nRoom 101\nRoom 102\nRoom 103\nRoom 104')).toEqual([
			'Go',
			'Room 101 100',
			'Room 102 200',
			'Room 103 300',
			'Room 104 400',
		]);
	});
});

test('a native file reads each value as its key intends, and can start from a built-in board', async () => {
	const {board} = await read(`format: 1
rulesFrom: Seattle
rules: {cash: "$2,000"}
spaces: [{name: 007}, {name: true, price: 16.000, rent: [1.600], color: Sky}, {name: "\\e[31mA\\e[0m"}, {name: B, jump: "007"}]`);
	expect(board.rules).toEqual({...seattle.rules, cash: 2000});
	expect(board.spaces).toMatchObject([
		{name: '007'},
		{name: 'true', color: 'sky', deed: {price: 16_000, rents: [1600]}},
		{name: 'A'},
		{effects: [{targets: [0]}]},
	]);
});

test.each([
	['16.000,00 €', 16_000],
	['₺16.000', 16_000],
	["1'600", 1600],
	['1,00,000', 100_000],
	['16k', 16_000],
	['1,6E+04', 16_000],
	['(1)', -1],
	['$ -', 0],
	['16.5', 16.5],
	['￥１６，０００', 16_000],
	['－６０', -60],
	['١٦٬٠٠٠', 16_000],
	['₹१,६००', 1600],
	['60²', undefined],
	['1.2.3', undefined],
	['0x10', undefined],
	['12 High', undefined],
	['', undefined],
])('the amount %j is %s', (text, amount) => {
	expect(parseAmount(text)).toBe(amount);
});

test('wide digits give the same board as plain ones, and are found in a sentence', async () => {
	const wide = mapAmounts(digits => digits.replaceAll(/\d/g, digit => '０１２３４５６７８９'[Number(digit)]));
	expect((await read(wide)).board).toEqual((await read(blocks)).board);
	expect(amountsIn('Pay $１，５００ now').map(parseAmount)).toEqual([1500]);
});

test('missing blocks get a note', async () => {
	expect((await read(blocks.replace(/^3,[^]*?(?=^6,)/m, ''))).notes.join()).toContain('jump from 2 to 6');
});

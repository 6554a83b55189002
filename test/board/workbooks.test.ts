import {strFromU8, strToU8, unzipSync, zipSync} from 'fflate';
import {describe, expect, test} from 'vitest';
import {stackCells} from '../../source/board/formats/workbooks/stack-cells.ts';
import {example, problemsOf, read, rowsOf, workbook} from '../support/files.ts';

const town = 'name,cost,rent,group,short,color,remarks\nGo,0,0\nElm,100,10,West,E,red\nOak,200,20\nAsh,300,30';
const draft = rowsOf(example('starter.csv'));
const boardOf = async content => (await read(content)).board;

describe('an error cell', () => {
	test.each([
		['Elm', 'A3: name'],
		['100', 'B3: price'],
		['(?<=,)10(?=,)', 'C3: rent'],
		['West', 'D3: set'],
		['(?<=,)E(?=,)', 'E3: short name'],
		['red', 'F3: colour'],
		['Ash', 'A5: name'],
		['300', 'B5: price'],
	])('in place of %s is refused as %s', async (value, place) => {
		for (const error of ['#REF!', '#N/A', '#DIV/0!']) {
			expect(await problemsOf(workbook({Board: rowsOf(town.replace(new RegExp(value), error))}))).toEqual([
				expect.stringContaining(`cell ${place}: found the spreadsheet error "${error}"`),
			]);
		}
	});

	test.each<[string, string | Uint8Array, string]>([
		['a sheet with no header', workbook({List: rowsOf('Elm,100\nOak,#NAME?\nAsh,300')}), 'cell B2'],
		['a list with a header', workbook({List: rowsOf('name,price\nElm,100\nOak,#NUM!\nAsh,300')}), 'cell B3'],
		['a CSV file', town.replace('Oak', '#REF!'), 'line 4, column A'],
		['a plain list', 'Elm\nOak, #VALUE!\nAsh', 'line 2'],
	])('is refused in %s', async (_, content, place) => {
		expect(await problemsOf(content)).toEqual([expect.stringMatching(`^${place}: \\w+: found the spreadsheet error`)]);
	});

	test('includes a formula that was saved without its result', async () => {
		expect(await problemsOf(workbook({Board: rowsOf(town.replace('200', '='))}))).toEqual([
			expect.stringContaining('cell B4: price: found a formula with no stored value'),
		]);
	});

	test('does no harm where nothing is read', async () => {
		const rows = rowsOf(`${town.replace('red', 'red,#REF!')}\n,,,,,,#N/A`);
		expect(await boardOf(workbook({Sums: [['#REF!']], Board: rows}))).toEqual(await boardOf(town));
	});
});

test.each(['Old hidden', 'Old veryHidden', 'A chart'])('the sheet "%s" is passed over', async name => {
	const {board, notes} = await read(workbook({[name]: draft, Board: rowsOf(town)}));
	expect(board).toEqual(await boardOf(town));
	expect(notes.join().includes('Left out 1 hidden sheet')).toBe(name !== 'A chart');
});

test('a board that is only on a hidden sheet is refused with the cure', async () => {
	for (const cover of [[], [['Read me']]])
		await expect(read(workbook({Cover: cover, 'Board hidden': draft}))).rejects.toThrow('unhide it');
});

test.each(['1', 'true'])('a row with hidden="%s" is read, with a note', async hidden => {
	const row = `<row r="6" hidden="${hidden}"><c t="inlineStr"><is><t>Fir</t></is></c><c><v>400</v></c><c><v>40</v></c></row>`;
	const {board, notes} = await read(workbook({Board: rowsOf(town)}, `${row}<row r="7" hidden="1"/>`));
	expect(board.spaces.at(-1)?.name).toBe('Fir');
	expect(notes).toContain('row 6: read 1 hidden row. To leave a row out, delete it.');
});

describe('a far-off cell', () => {
	const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';

	test('is left out with a note', async () => {
		const {board, notes} = await read(workbook({Board: rowsOf(town)}, far));
		expect(board).toEqual(await boardOf(town));
		expect(notes).toContain('cell XFD1048576: left out 1 cell past column CV, the last that is read.');
	});

	test('costs the reader one cell', () => {
		expect(stackCells(`<worksheet><sheetData>${far}</sheetData></worksheet>`)).toEqual({
			xml: '<worksheet><sheetData><row r="1"><c r="A1" t="n"><v>1</v></c></row></sheetData></worksheet>',
			addresses: [{row: 1_048_576, column: 16_383, isHidden: false}],
		});
	});
});

test('a sheet of many cells keeps each in its place, even after a hundred that are blank', async () => {
	const rows = [...Array.from({length: 25}, () => Array(10).fill(' ')), ['name', 'cost', 'rent']];
	for (let index = 0; index < 200; index++) rows.push([`S${index}`, `${index * 10}`, `${index}`]);
	expect(await boardOf(workbook({Board: rows}))).toEqual(await boardOf(rows.join('\n')));
});

test('cells with no address follow the one before, in any namespace', () => {
	const row = '<x:row><x:c/><x:c><x:v>1</x:v></x:c></x:row>';
	expect(stackCells(`<x:worksheet>${row}${row}</x:worksheet>`).addresses).toEqual([
		{row: 1, column: 1, isHidden: false},
		{row: 2, column: 1, isHidden: false},
	]);
});

test.each<[string, (text: string) => string]>([
	['the default style, with no list of styles', text => text.replace('<c r="B3">', '<c r="B3" s="0">')],
	['a name as CDATA', text => text.replace('B&amp;O', '<![CDATA[B&O]]>')],
	['a path that starts with a dot', text => text.replace('Target="', 'Target="./')],
	[
		'backslashes in the archive, as .NET wrote them',
		text => (text.startsWith('xl/') ? text.replaceAll('/', '\\') : text),
	],
])('a workbook from a script may have %s', async (_, change) => {
	const usual = workbook({Board: rowsOf(town.replace('Oak', 'B&amp;O'))});
	const files = Object.entries(unzipSync(usual)).map(([name, xml]) => [change(name), strToU8(change(strFromU8(xml)))]);
	expect(await boardOf(zipSync(Object.fromEntries(files)))).toEqual(await boardOf(usual));
});

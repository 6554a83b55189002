import {describe, expect, test} from 'vitest';
import {locateAll} from '../../source/board/validate.ts';
import {findWarnings} from '../../source/board/warnings.ts';
import {problemsOf, read, rowsOf, workbook} from '../support/files.ts';

const many = <Item>(length: number, make: (index: number) => Item): Item[] => Array.from({length}, (_, at) => make(at));
const refusalOf = async (content: string): Promise<string> => (await read(content).catch(error => error)).message;

describe('a message names the column of its value', () => {
	const long = 'x'.repeat(81);
	const sheets = {
		owners:
			'cost,name,short,color,group,rent,owner\n0,Go,,,,0,-1\n100,Elm,@short,@color,@group,5,0\n200,Oak,,,,5,0\n300,Ash,,,,5,0',
		blocks:
			'price,name,short,color,group,rent,type\n0,Go,,,,0,start\n100,Elm,@short,@color,@group,5,property\n0,Oak,,,,0,rest\n0,Ash,,,,0,rest',
	};

	test.each(Object.entries(sheets))('for each text of a sheet of %s', async (_, sheet) => {
		const csv = sheet.replaceAll(/@\w+|Elm/g, long);
		const places = (problems: string[]) => problems.map(problem => problem.split(': found')[0]).sort();
		const keys = Object.entries({B: 'name', C: 'short', D: 'color', E: 'group'});
		expect(places(await problemsOf(csv))).toEqual(keys.map(([column, key]) => `line 3, column ${column}: ${key}`));
		expect(places(await problemsOf(workbook({Board: rowsOf(csv)})))).toEqual(
			keys.map(([column, key]) => `cell ${column}3: ${key}`),
		);
	});

	const blocks = 'name,type,price,rent,1 house,2 houses,house price,group\nGo,start\nOak,rest\nAsh,rest\n';

	test.each([
		[`${blocks}Elm,property,100,5,20,10,50`, 'F'],
		[`${blocks}Elm,property,100,5,20,30,0`, 'G'],
		[`${blocks}Elm,property,100,5,20,30,50,West`, 'H'],
		[`${blocks}Elm,tax,9000000,0`, 'C'],
		[`${blocks}Elm,tax,0,9000000`, 'D'],
		['name,cost,rent\nGo,0,0\nOak,10,1\nAsh,10,1\nElm,0,9000000', 'C'],
		['name,price,group\nGo\nOak,10\nAsh,10\nElm,10,West', 'C'],
	])('for the warning of %j', async (csv, column) => {
		const reading = await read(csv);
		const warnings = locateAll(reading, findWarnings(reading.board, [1, 1, 1, 1]));
		expect(warnings.filter(({message}) => message.includes('Elm'))).toMatchObject([
			{where: {unit: 'line', number: 5, column}},
		]);
	});

	test('in the order of the items, whatever digits their keys have', async () => {
		const spaces = [
			{name: 'Go'},
			{name: 'Oak', price: 60, rent: 2, rent4: 'lots'},
			{name: 'Ash', price: 'dear', rent: 2, rent4: 9},
			{name: 'Elm', price: 60, rent: 2, rent4: 9},
		];
		const problems = await problemsOf(JSON.stringify(spaces));
		expect(problems.map(problem => problem.split(':')[0])).toEqual(['item 2, key "rent4"', 'item 3, key "price"']);
	});

	test('for a set whose members differ', async () => {
		expect(await problemsOf(`${blocks}Elm,property,9,1,2,3,5,West\nFir,property,9,1,2,,5,West`)).toEqual([
			expect.stringMatching(/^line 6, column H: found rents for 1 houses/),
		]);
	});

	test('for a price in a sheet with no header', async () => {
		expect(await problemsOf(workbook({List: rowsOf(',Elm,100\n,Oak,2.5\n,Ash,300')}))).toEqual([
			expect.stringMatching(/^cell C2: price/),
		]);
	});
});

describe('what is said is bounded', () => {
	const native = (spaces: object[], rest = {}) => JSON.stringify({format: 1, spaces, ...rest}, undefined, 1);

	test('for unknown keys, of which only the first get a suggestion', async () => {
		const keys = Object.fromEntries(many(1000, at => [`pr${'_'.repeat(at % 40)}i${'_'.repeat(at / 40)}se`, 1]));
		const file = native([{name: 'Go', ...keys}, ...many(3, () => ({name: 'A'}))]);
		const lines = (await refusalOf(file)).split('\n');
		expect([lines[0], lines.length, lines.at(-1)]).toEqual([
			'board has 1,000 problems:',
			22,
			'  … and 980 more problems.',
		]);
		expect((await problemsOf(file)).filter(problem => problem.includes('Did you mean price?'))).toHaveLength(200);
	});

	test('for a long loop', async () => {
		expect(await problemsOf(native(many(500, at => ({name: `S${at}`, move: 1}))))).toEqual([
			expect.stringContaining('(S0 → S1 → S2 → 497 more → S0)'),
		]);
	});

	test('for many loops through the same spaces', async () => {
		const decks = [{name: 'D', cards: many(50, at => ({move: at + 1}))}];
		const problems = await problemsOf(
			native(
				many(60, at => ({name: `S${at}`, draw: 'D'})),
				{decks},
			),
		);
		expect(problems.length).toBeLessThanOrEqual(60);
	});

	test("for a library's message", async () => {
		expect((await refusalOf(`format: 1\nspaces: *${'a'.repeat(5000)}`)).length).toBeLessThan(600);
	});

	test('for notes', async () => {
		const {notes} = await read(`name,owner,cost,rent\n${many(51, at => `S${at},-1,5,0\n`).join('')}Elm,0,9,1`);
		expect([notes.length, notes.at(-1)]).toEqual([21, '… and 30 more notes.']);
	});
});

test('a cell beside a note of several lines is found on its own line', async () => {
	const sheet = 'name,price,notes,rent\nElm,6x0,"one\ntwo\nthree",5x\nOak,70,,5\nAsh,80,,5\nFir,90,,5';
	expect(await problemsOf(sheet)).toEqual([
		expect.stringMatching(/^line 2, column B: .*"6x0"/),
		expect.stringMatching(/^line 4, column D: rent/),
	]);
});

test.each([
	['rules:\n  - cash: 100\n  - salary: 5', 'rules: found a list of 2'],
	['rename:\n  - Go: Start', 'rename: found a list of 1'],
])('dashes before the keys in %j are told as a list', async (lines, found) => {
	expect(await problemsOf(`format: 1\nlike: classic\n${lines}`)).toEqual([
		`line 3: ${found}, expected keys and values, with no dashes before them.`,
	]);
});

import {describe, expect, test} from 'vitest';
import {pasteNames} from '../../source/board/editing/pasting.ts';
import {parseBoard} from '../../source/board/load.ts';
import {questionOf, type BoardAnswers} from '../../source/board/questions.ts';
import {meaningOfColumn} from '../../source/board/words/headings.ts';
import {problemsOf, read} from '../support/files.ts';
import {classic} from '../support/games.ts';

const answer = (text: string, answers: BoardAnswers) => parseBoard(Buffer.from(text), 'town', {answers});
const questionFor = async (text: string, answers: BoardAnswers = {}) =>
	answer(text, answers).then(() => undefined, questionOf);
const spacesOf = async (text: string) => (await read(text)).board.spaces;

describe('a heading', () => {
	test.each([
		['price', 'price_buy, Cost to buy, purchasePrice, Price (£), Kaufpreis, precio de compra'],
		['rent2', 'Rent with 2 houses, rent_build_2, RENTHOUSE2, Rent (two houses), 2H, loyer 2 maisons'],
		['housePrice', 'cost_per_house, PriceBuild, housecost, Baukosten, ev fiyatı'],
		['id', 'Board Position, postition, Tile #'],
	])('is known as %s by its words', (role, headings) => {
		expect(new Set(headings.split(', ').map(text => meaningOfColumn(text)?.roles[0]))).toEqual(new Set([role]));
	});

	test.each(['Resale price', 'Rent owed', 'Rent 6', 'Price 2'])('%s is not guessed at', heading => {
		expect(meaningOfColumn(heading)).toBeUndefined();
	});

	test.each(['Name,Price,Rent,Colour', 'Nom,Prix,Loyer,Couleur', 'Street,price_buy,Base rent,Farbe'])(
		'%s gives the same game as any other',
		async header => {
			const {board} = await read(`${header}\nElm,80,3,red\nOak,90,9,red\nAsh,120,11,teal\nYew,140,17,teal`);
			expect(board.rules).toEqual(classic.rules);
			expect(board.spaces.map(({deed}) => deed && [deed.group, deed.price, deed.rents[0]].join())).toEqual([
				undefined,
				'red,80,3',
				'red,90,9',
				'teal,120,11',
				'teal,140,17',
			]);
		},
	);
});

test.each<[string, string, RegExp]>([
	['fields between slashes', 'Go/go/0\nElm/street/80\nJail/jail/0\nOak/street/90', /separator that is not read/],
	['fields between spaces', '2 Go\n1 Elm Row 80 5 0\n1 Oak Row 90 6 0\n1 Ash Row 95 7 1', /separator that is not read/],
	['fields between hyphens', 'START-Go\nLAND-80-RED-Elm\nLAND-90-RED-Oak\nJAIL-Jail', /separator that is not read/],
	['a value on each line', 'Elm\n1\n80\nred\nOak\n1\n90\nred\nAsh\n1\n95\nblue', /values on lines of their own/],
	['numbers of sets', 'Go\nElm, 1\nOak, 1\nJail\nAsh, 2\nYew, 2', /could not place column B/],
	['two numbers of sets', 'Elm, 1\nOak, 1\nAsh\nYew\nFir', /too small to be surely prices/],
	['cards', 'Your hens lay well. Collect $15\nGo back 4 spaces\nAdvance to Elm Row\nPay $5 for eggs', /cards.*"decks"/],
	['cards with figures', 'Text,Amount\nCollect your prize,50\nPay the vet,20\nYou sell a hen,30', /read as cards/],
	['XML', '<?xml version="1.0"?>\n<town>\n<lot name="Elm"/>\n</town>', /XML or HTML, which is not read/],
	[
		'rows that leave fields out',
		'0,Go\n1,Elm,street,red,80\n2,Halt,station,200\n3,Oak,street,red,90',
		/^line 3: .*different fields/,
	],
	[
		'a second header',
		'Name,Price,Rent,Hotel rent\nHalt,Fare,One,Two\nElm,80,5,99\nOak,90,6,99\nAsh,95,7,99',
		/^line 2: .*second header/,
	],
	['a gap in the positions', 'Pos,Name,Price\n0,Go,\n1,Elm,80\n2,Oak,90\n5,Ash,95', /jump from 2 to 5/],
	['a jail too many', 'Go\nElm\nJail\nOak\nGo to Jail\nPrison', /"Prison", expected only one jail/],
	['a tax that is a share', 'Name,Price\nElm,80\nOak,90\nSalt Tax,10%\nAsh,95', /tax: found "10%"/],
	['a price and a rent that could be one amount', 'Elm,80,100\nOak,90,110\nAsh,95,120', /columns B .* and C/],
	[
		'stations that lack a rent',
		`Name,Price,Rent,Rent with set,Rent 1,Rent 2\n${'Old Station,200,25,50,100,200\n'.repeat(4)}`,
		/3 rents/,
	],
	[
		'a row with no name',
		'Name,Price,Rent\n,£,£\nElm,80,5\nOak,90,6\nAsh,95,7',
		/^line 2, column A: name: found nothing/,
	],
	['unknown sets', 'Name,Price,Zone\nElm,80,1\nOak,90,1\nAsh,95,2\nYew,99,2', /column C \("Zone"\)/],
	['an unknown order', 'Name,Price,Step\nElm,80,3\nOak,90,1\nAsh,95,2\nYew,99,4', /column C \("Step"\)/],
	['unknown rents at half the price', 'Name,Price,Toll\nElm,80,40\nOak,90,45\nAsh,100,50', /column C \("Toll"\)/],
	['an unpriced space with no kind', 'Name,Price,Rent\nGo\nElm,80,5\nFängelse\nOak,90,6', /kind of "Fängelse"/],
	['a deed with no set', 'Name,Colour,Price\nElm,red,80\nFerry,,200\nOak,red,90', /kind of "Ferry"/],
	[
		'lists with no order',
		JSON.stringify({north: [{name: 'Elm', price: 80}], south: [{name: 'Oak', price: 90}]}),
		/how they join/,
	],
	['a house number among names', 'Elm\nOak\nAsh Row, 20\nYew', /^line 3: the 20 after "Ash Row".*\$20.*quotes/],
	['addresses', 'Ulmenweg 14\nEichenring 35\nAm Hang 27', /price or a part of the name/],
	['years', 'Oslo, 1995\nBern, 2000\nRiga, 2010', /price or a part of the name/],
	['prices beside a numbered name', 'Elm 60\nOak 80\nAsh 90\nPier 39\nYew', /^line 4: the 39 after "Pier"/],
	['a first line that could be a title', 'The Monopoly Shop\nElm\nOak\nAsh', /^line 1: .*quotes.*"# "/],
	['a first line that stands apart', 'Fir\n\nElm\nOak\nAsh\nYew', /^line 1: "Fir" could be a space/],
	['a last line that stands apart', 'Elm\nOak\nAsh\nYew\n\nFir', /^line 6: "Fir" could be a space/],
	['names on one line', 'Elm Row, Oak Row, Ash Row, Yew Row, Fir Row', /several names on one line/],
	['an amount on a rest', 'Name,Kind,Price,Amount\nElm,street,80\nFair,rest,,40\nOak,street,90', /none on "Fair"/],
	['a prize in words', 'Name,Kind,Notes\nElm,street\nFair,rest,Collect $40\nOak,street', /none on "Fair"/],
	['two salaries', 'Name,Price,Notes\nGo,300,Collect $400\nElm,80\nJail\nOak,90', /salary: .*also gives 300/],
	['units', 'Name,Price (£m),Rent (thousands)\nElm,1,20\nOak,2,30\nAsh,3,40', /unit in the heading "Price \(£m\)"/],
	['names with prices in JSON', '{"Elm": 80, "Oak": 90, "Ash": 95}', /JSON with no list of spaces/],
	[
		'seven rents',
		JSON.stringify(['Elm', 'Oak', 'Ash'].map(name => ({name, price: 80, rent: [2, 4, 10, 30, 90, 160, 250]}))),
		/^item 1, key "rent": found 7 rents/,
	],
	['too many rows', `name,price\n${'Elm,80\n'.repeat(1500)}`, /limit of 500 spaces/],
	['a run of accents', `e${'\u0323\u0301'.repeat(200_000)}`, /hundreds of accents on one letter/],
])('%s get one message', async (_, content, cause) => {
	expect(await problemsOf(content)).toEqual([expect.stringMatching(cause)]);
});

test('JSON with a list for each side is read in the order of its squares', async () => {
	const side = (...squares: number[]) =>
		squares.map(square => ({square, name: `Lot ${'ABCDEF'[square - 1]}`, price: 90}));
	const spaces = await spacesOf(JSON.stringify({north: side(3, 4), east: side(5, 6), south: side(1, 2)}));
	expect(spaces.map(({name}) => name.at(-1)).join('')).toBe('oABCDEF');
});

test.each([
	JSON.stringify({Elm: {cost: 80}, 'Salt Tax': {action: 'Pay $45'}, Oak: {cost: 90}}),
	'Name,Price,Notes\nElm,80,\nSalt Tax,,Pay 10% or 45\nOak,90,',
	'Elm\nSalt Tax (pay $45)\nOak',
	'Street,Elm,red,80,5\nTax,Dues,45,,\nStreet,Oak,red,90,6',
])('the fee is found in %j', async content => {
	expect((await spacesOf(content))[2].effects).toEqual([{kind: 'pay', amount: 45}]);
});

test.each(['sep=,', 'Name', 'Values,'])('%s above a list is no space', async line => {
	expect(await spacesOf(`${line}\nElm,80\nOak,90\nAsh,95`)).toEqual(await spacesOf('Elm,80\nOak,90\nAsh,95'));
});

test.each([
	['"Ulmenweg 14"\n"Oslo, 1995"\n"Elm, 3, Hull"', ['Ulmenweg 14 100', 'Oslo, 1995 250', 'Elm, 3, Hull 400']],
	['Ulmenweg $14\nOslo, $1995\nElm $27', ['Ulmenweg 14', 'Oslo 1995', 'Elm 27']],
	['Elm 60\nOak 80\nAsh 90\nYew', ['Elm 60', 'Oak 80', 'Ash 90', 'Yew 80']],
	['# Trees\n"The Monopoly Shop"\nElm\nOak', ['The Monopoly Shop 100', 'Elm 250', 'Oak 400']],
	['Elm [old]\nOak <3\nAsh, 12, Hull\nYew', ['Elm [old] 100', 'Oak <3 200', 'Ash, 12, Hull 300', 'Yew 400']],
	['Name,Price\nElm,600K\nOak,1M\nAsh,$1.2M', ['Elm 600000', 'Oak 1000000', 'Ash 1200000']],
	['Name,Sale price\nElm,61\nOak,81\nAsh,91', ['Elm 61', 'Oak 81', 'Ash 91']],
	['Nombre;Precio de venta\nElm;61\nOak;81\nAsh;91', ['Elm 61', 'Oak 81', 'Ash 91']],
])('%j has one reading', async (content, places) => {
	expect((await spacesOf(content)).slice(1).map(({name, deed}) => `${name} ${deed?.price}`)).toEqual(places);
});

test.each([
	['Name,Colour,House price\nElm,red,9000\nOak,red,9500\nAsh,teal,9900', 2],
	['Name,Price,Rent,Hotel\nElm,80,5,50\nOak,90,6,50\nAsh,95,7,50', 3],
	['Name,Sale price,Price\nElm,40,80\nOak,45,90\nAsh,50,100', 1],
])('a column is asked about in %j', async (table, at) => {
	expect(await questionFor(table)).toMatchObject({columns: expect.toSatisfy(columns => columns[at].isUnplaced)});
});

test('a paste stops at years, as a file does', () => {
	expect(() => pasteNames(classic, 1, ['Oslo, 1995', 'Bern, 2000'])).toThrow('price or a part of the name');
});

describe('a house price at the top of JSON', () => {
	const names = ['Elm', 'Oak', 'Ash', 'Yew'].map(name => ({name, price: 80}));
	const streets = names.map(street => ({...street, color: 'red'}));
	const withOwn = [{...streets[0], house_price: 90}, ...streets.slice(1), {name: 'Pier', type: 'station', price: 200}];

	test.each([
		[{houseCost: 35, spaces: names}, [35, 35, 35, 35]],
		[{houseCost: '$35', streets}, [35, 35, 35, 35]],
		[{rules: {housePrice: 35}, streets}, [35, 35, 35, 35]],
		[{houseCost: 35, spaces: withOwn}, [90, 35, 35, 35, 0]],
	])('is for each street without its own in %j', async (document, prices) => {
		const spaces = await spacesOf(JSON.stringify(document));
		expect(spaces.flatMap(({deed}) => deed?.housePrice ?? [])).toEqual(prices);
	});

	test.each([{houseCost: 'cheap'}, {houseCost: [50, 100]}, {houseCost: {red: 50}}, {houseCost: 50, housePrice: 60}])(
		'stops the load as %j',
		async top => {
			await expect(read(JSON.stringify({...top, streets}))).rejects.toThrow(/key .house\w+.: house price: found/);
		},
	);
});

describe('sets', () => {
	const streets = (...names: string[]) => names.map(name => ({name, price: 80}));
	const [quay, hill] = [streets('Elm', 'Oak'), streets('Ash', 'Yew')];
	const groups = [
		{name: 'Quay', houseCost: 50, streets: quay},
		{name: 'Hill', houseCost: 70, streets: hill},
	];

	test.each([
		['Quay:\nElm\nOak\nHill:\nAsh\nYew', 100],
		[JSON.stringify({groups}), 70],
		[JSON.stringify({sets: {Quay: {houseCost: 50, streets: quay}, Hill: {houseCost: 70, streets: hill}}}), 70],
	])('are named in %j', async (content, leastHousePrice) => {
		const deeds = (await spacesOf(content)).slice(1).map(({deed}) => deed);
		expect(deeds.map(deed => deed?.group)).toEqual(['Quay', 'Quay', 'Hill', 'Hill']);
		expect(deeds[3]?.housePrice).toBeGreaterThanOrEqual(leastHousePrice);
	});

	test("in a list find a model's sets of those names", async () => {
		const model = (await read(JSON.stringify({groups}))).board;
		const {board} = await parseBoard(Buffer.from('Hill:\nTor\nFell\nQuay:\nDock\nSlip'), 'town', {model});
		expect(board.spaces.map(({name}) => name).join()).toBe('Go,Dock,Slip,Tor,Fell');
	});

	test('under an unknown key are asked about', async () => {
		expect(await questionFor(JSON.stringify({wards: groups}))).toMatchObject({kind: 'columns'});
	});
});

test.each([
	['Name,Price,Notes\nGo,,Collect $450\nElm,80\nJail\nOak,90', {salary: 450}],
	['Go,450,0\nElm,80,5\nOak,90,8\nAsh,100,12', {salary: 450}],
	['Go, $450\nElm, $80\nOak, $90\nAsh, $100', {salary: 450}],
	['Name,Price\nElm,80\nJail,35\nOak,90', {jailFine: 35}],
	[
		JSON.stringify({startingCash: 2500, settings: {go_salary: 450}, streets: ['Elm', 'Oak', 'Ash']}),
		{cash: 2500, salary: 450},
	],
])('the money stated in %j is used', async (content, rules) => {
	const {board, notes} = await read(content);
	expect(board.rules).toMatchObject(rules);
	expect(notes.join()).not.toContain('not used');
});

test('a second jail sends players to the first', async () => {
	const {board} = await read('Name,Type\nGo,go\nElm,street\nThe Keep,jail\nOak,street\nThe Watch,jail');
	expect([board.jail, board.spaces[4].effects]).toEqual([2, [{kind: 'goToJail'}]]);
});

test.each([
	['4,,', 'dice', [4, 10]],
	['25,4,10', 'dice', [4, 10]],
	['20,,', 'owned', [20]],
])("a utility's rents of %s are by %s", async (figures, rentBy, rents) => {
	const spaces = await spacesOf(
		`Name,Kind,Price,Rent,1 house,2 houses\nMill,utility,150,${figures}\nElm,street,80,5\nOak,street,90,6`,
	);
	expect(spaces[1].deed).toMatchObject({rentBy, rents});
});

test('columns are asked about first, then each kind, then each tax, and the answers give the board', async () => {
	const table =
		'Name,Type,Price,Toll\nElm,street,80,5\nNorth Quay,barge,200,20\nDues,tax,100,75\nMill,mill,150,4\nSouth Quay,barge,200,20\nTithe,tax,30,60';
	expect(await questionFor(table)).toMatchObject({
		file: 'town',
		kind: 'columns',
		columns: [{role: 'name'}, {}, {}, {isUnplaced: true}],
	});

	const roles = ['name', 'type', 'price', 'rent'] as const;
	await expect(answer(table, {roles})).rejects.toThrow(/1 problem:\n.*unknown kinds "barge" and "mill"/);
	expect(await questionFor(table, {roles})).toMatchObject({
		kind: 'kind',
		word: 'barge',
		spaces: ['North Quay', 'South Quay'],
	});
	const kinds = new Map().set('barge', 'station');
	expect(await questionFor(table, {roles, kinds})).toMatchObject({kind: 'kind', word: 'mill'});

	kinds.set('mill', 'utility');
	const figures = [
		{heading: 'Price', amount: 100},
		{heading: 'Toll', amount: 75},
	];
	expect(await questionFor(table, {roles, kinds})).toMatchObject({kind: 'tax', row: 4, name: 'Dues', figures});
	const taxes = new Map().set(4, 75);
	expect(await questionFor(table, {roles, kinds, taxes})).toMatchObject({kind: 'tax', row: 7});

	const {board} = await answer(table, {roles, kinds, taxes: taxes.set(7, 30)});
	expect(board.spaces.slice(1).map(({deed, effects}) => deed?.rentBy ?? effects[0])).toEqual([
		'houses',
		'owned',
		{kind: 'pay', amount: 75},
		'dice',
		'owned',
		{kind: 'pay', amount: 30},
	]);
});

test('a space with no word for its kind is asked about by its name', async () => {
	const table = 'Name,Price,Rent\nGo\nElm,80,5\nThe Keep\nOak,90,6';
	expect(await questionFor(table)).toMatchObject({kind: 'kind', word: 'The Keep'});
	expect((await answer(table, {kinds: new Map([['The Keep', 'jail']])})).board.jail).toBe(2);
});

import {describe, expect, test} from 'vitest';
import {parseBoard} from '../../source/board/load.ts';
import {applyRules} from '../../source/board/overrides.ts';
import {findWarnings, wronglySold} from '../../source/board/warnings.ts';
import type {Board} from '../../source/game/engine/index.ts';
import {example, problemsOf, read} from '../support/files.ts';
import {classic, fortune, istanbul, seattle} from '../support/games.ts';
import {classicTable, toText} from '../support/tables.ts';

const kindsOf = ({spaces, jail}: Board) =>
	spaces
		.map(({deed, effects}, space) =>
			deed ? (deed.group ?? 'street') : space === jail ? 'jail' : (effects[0]?.kind ?? 'rest'),
		)
		.join();
const warningsOf = (board: Board) =>
	findWarnings(
		board,
		board.spaces.map(() => 1),
	).map(({message}) => message);

describe('a list', () => {
	test('tells kinds by their names, and plays by Classic', async () => {
		const {board} = await read(
			'Elm Row\nChance\nWindow Tax, 75\nJail\nOak Row\nFree Parking\nNorth Station\nStation Road\nGo to Jail',
		);
		expect(kindsOf(board)).toBe('rest,street,draw,pay,jail,street,jackpot,railroad,street,goToJail');
		expect([board.spaces[3].effects, board.rules]).toEqual([[{kind: 'pay', amount: 75}], classic.rules]);
	});

	test('takes headings, colours, and prices after dashes', async () => {
		const {board} = await read('Our town\nStreets:\nElm - £60\nOak, brown\nAsh, brown, £90\n\nStations:\nNorth\nSouth');
		expect([kindsOf(board), board.currency]).toEqual(['rest,street,brown,brown,railroad,railroad', '£']);
		expect(board.spaces.map(({deed}) => deed?.price)).toEqual([undefined, 60, 60, 90, 200, 200]);
	});

	test('with colours has sets', async () => {
		const list = 'Elm, red\nOak, red\nAsh, brown\nYew, brown';
		expect(kindsOf((await read(list)).board)).toBe('rest,red,red,brown,brown');
		const edition = await parseBoard(Buffer.from(list), 'town.txt', {model: classic});
		expect([1, 21].map(space => edition.board.spaces[space].name)).toEqual(['Ash', 'Elm']);
	});

	test('is understood on a model as people jot it down', async () => {
		const list = [
			'Wyke Monopoly\n\nStreets (cheapest first)\n1. Elm Row\n2. Oak Row (£60)\n3. Ash Row',
			'Stations\n- North\n- Airport',
			'Dark blue: Hill Top, The Mall\nUtilities: Gas, Power\nJail = The Keep',
		].join('\n\n');
		const {board, notes} = await parseBoard(Buffer.from(list), 'town.txt', {model: classic});
		expect([1, 3, 6, 5, 15, 37, 39, 12, 28, 10].map(space => board.spaces[space].name).join()).toBe(
			'Elm Row,Oak Row,Ash Row,North,Airport,Hill Top,The Mall,Gas,Power,The Keep',
		);
		expect(notes[0]).toContain('"Wyke Monopoly" was not taken for a space');
	});

	test('in a sheet keeps its prices', async () => {
		expect((await read('Name;Preis\nElm;61\nOak;81\nAsh;101')).board.spaces[1].deed?.price).toBe(61);
	});

	test('gets no card that has nowhere to lead, or could loop', async () => {
		const {board} = await read('Chance\nElm\nOak\nChance\nAsh');
		expect(new Set(board.cards.flatMap(({effects}) => effects.map(({kind}) => kind)))).toEqual(
			new Set(['advance', 'collect', 'pay', 'payEach', 'repairs']),
		);
	});

	test('needs a jail for Go to Jail', async () => {
		expect(await problemsOf('Elm\nOak\nGo to Jail\nAsh')).toEqual([
			'line 3: found "Go to Jail", expected a Jail on the board too.',
		]);
	});
});

describe('a table', () => {
	test('keeps a tax out of the sale, and only the houses that it gives', async () => {
		const {board} = await read(
			'Name,Space,Price,Rent,RentBuild1\nGo,Go,0,0,0\nElm,Street,60,2,10\nDues,Tax,90,90,0\nOak,Street,100,6,30',
		);
		expect([kindsOf(board), board.spaces[1].deed]).toMatchObject([
			'rest,street,pay,street',
			{rents: [2, 10], housePrice: 50},
		]);
	});

	test('with no header says what each column was taken for', async () => {
		const {board, notes} = await read(
			'1;Elm;red;60;2\n2;Chance;;;\n3;Oak;red;60;4\n4;Ash;gelb;100;6\n5;Fir;gelb;120;8',
		);
		expect(kindsOf(board)).toBe('rest,red,draw,red,yellow,yellow');
		expect(notes[0]).toContain(
			'A for the position, B for the name, C for the colour, D for the price and E for the rent',
		);
	});

	test('of name, owner, cost and rent needs no header', async () => {
		expect((await read(example('campus.csv').replace(/.*\n/, ''))).board).toEqual(
			(await read(example('campus.csv'))).board,
		);
	});

	test('may not give two spaces one position', async () => {
		expect(await problemsOf(toText(classicTable()).replace('\n9,', '\n8,'))).toEqual([
			'line 11, column A: position: found "8", expected each position once.',
		]);
	});

	test('has one error for a column that is wrong throughout', async () => {
		expect(await problemsOf(toText(classicTable().map((row, at) => (at > 0 ? row.with(11, 'lots') : row))))).toEqual([
			expect.stringMatching(/house price: found "lots".* 21 more rows/),
		]);
	});

	test('names the columns that it cannot place, and is read once a person has', async () => {
		const table = 'Name,Outlay,Toll\nElm,60,5\nOak,80,7\nAsh,100,9';
		expect(await problemsOf(table)).toEqual([
			expect.stringContaining('could not place columns B ("Outlay") and C ("Toll")'),
		]);
		const {board} = await parseBoard(Buffer.from(table), 'board', {answers: {roles: ['name', 'price', 'rent']}});
		expect(board.spaces.map(({deed}) => deed && [deed.price, deed.rents[0]])).toEqual([
			undefined,
			[60, 5],
			[80, 7],
			[100, 9],
		]);
	});
});

describe('a plain list and the sheets of the original games keep their rules', () => {
	test.each([
		['a list with stations', 'Elm\nNorth Station\nSouth Station\nHall, Green', 'arrival'],
		['a sheet with owners', 'name,owner,cost,rent\nGo,-1\nJail,-1\nTax,-1,0,20\nElm,0,60,2', seattle.rules.building],
		['blocks with a property called Jail', example('starter.csv').replace('Marina', 'Jail'), istanbul.rules.building],
	])('%s', async (_, content, building) => {
		const {board} = await read(content);
		expect([board.rules.building, board.jail]).toEqual([building, undefined]);
	});

	test('blocks in the order of a Position column', async () => {
		const [header, ...rows] = example('starter.csv').trim().split('\n');
		const content = [header.replace('Block ID', 'Position'), rows[0], ...rows.slice(1).toReversed()].join('\n');
		expect((await read(content)).board).toEqual((await read(example('starter.csv'))).board);
	});
});

describe('a warning', () => {
	test('is given for a Jail that is for sale', async () => {
		const {board} = await read(example('starter.csv').replace('Marina', 'Jail'));
		expect([wronglySold(board), warningsOf(board)]).toEqual([
			['Jail'],
			[expect.stringContaining('"Jail" is for sale')],
		]);
	});

	test('names a cash and a salary that suit the prices, and is not given for them', async () => {
		const {board} = await read(
			'name,type,price,rent\nGo,start\nElm,property,60,2\nOak,property,80,4\nAsh,property,100,6',
		);
		expect(warningsOf(board)).toEqual([expect.stringContaining('--rule cash=200 --rule salary=1')]);
		expect(
			[applyRules(board, [{cash: 200, salary: 1}]), classic, seattle, istanbul, fortune].flatMap(warningsOf).join(),
		).not.toContain('suit');
	});

	test('is given for rules that need sets, where there are none', () => {
		expect(warningsOf(applyRules(istanbul, [{building: 'sets'}]))).toEqual([expect.stringContaining('there are none')]);
	});
});

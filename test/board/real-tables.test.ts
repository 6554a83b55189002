import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {BadBoard} from '../../source/board/problems.ts';
import {LANGUAGES} from '../../source/board/words/meanings.ts';
import {read, workbook} from '../support/files.ts';
import {classic} from '../support/games.ts';
import {classicTable, gameOf, toText} from '../support/tables.ts';

const [HEADER, ...ROWS] = classicTable();
const COLUMNS = [...HEADER.keys()];
const HEADERS = [
	'Board Position,Name,Type,Colour Group,Cost to buy,Base rent,Rent with N houses,Rent (hotel),Cost per house',
	"Numéro,Nom de la case,Catégorie,Couleur,Prix d'achat,Loyer nu,Loyer avec N maisons,Hôtel,Prix d'une maison",
	'Feldnummer,Straßenname,Feldtyp,Farbgruppe,Kaufpreis,Grundmiete,Miete mit N Häusern,Miete Hotel,Hauspreis',
	'Posición,Nombre,Tipo de casilla,Grupo,Precio de compra,Alquiler base,Alquiler con N casas,Hotel,Precio por casa',
	'Sıra No,Mülk Adı,Türü,Renk Grubu,Satış Fiyatı,Kira Bedeli,N Evli Kira,Otel Kirası,Ev Maliyeti',
].map(row =>
	row.split(',').flatMap(text => (/\bN\b/.test(text) ? ['1', '2', '3', '4'].map(n => text.replace('N', n)) : text)),
);
const KINDS = {
	Go: 'go',
	Street: 'street',
	Railroad: 'station',
	Utility: 'utility',
	Tax: 'tax',
	Chance: 'chance',
	'Community Chest': 'chest',
	Jail: 'jail',
	'Go to Jail': 'goToJail',
	'Free Parking': 'parking',
};

const shuffled = <Item>(items: Item[]) => fc.shuffledSubarray(items, {minLength: items.length});
const wordOf = (phrases: string | undefined, pick: number) =>
	phrases?.split(', ').at(pick % phrases.split(', ').length);
const SPELLINGS = [
	(text: string) => text,
	(text: string) => text.toUpperCase(),
	(text: string) => text.replaceAll(' ', '_'),
	(text: string) => text.replaceAll(/ (.)/g, (_, letter) => letter.toUpperCase()),
];

const styles = fc.record({
	rows: shuffled(ROWS),
	columns: fc.oneof(shuffled(COLUMNS), fc.constant(COLUMNS)),
	language: fc.constantFrom(...LANGUAGES),
	picks: fc.array(fc.noBias(fc.nat(99)), {minLength: 2, maxLength: 2}),
	spell: fc.constantFrom(...SPELLINGS),
	first: fc.nat(1),
	blank: fc.constantFrom('', '0', '-'),
	separator: fc.constantFrom(',', ';', '\t', '|', 'xlsx'),
	deedsOnly: fc.boolean(),
});
type Style = typeof styles extends fc.Arbitrary<infer Value> ? Value : never;

function headerIn({language, spell}: Style): string[] {
	return HEADERS[LANGUAGES.indexOf(language)].map(spell);
}

function write(header: string[] | undefined, style: Style, columns = style.columns): string | Uint8Array {
	const {language, picks, spell, first, blank, separator, deedsOnly} = style;
	const rows = style.rows
		.filter(([space]) => !deedsOnly || classic.spaces[Number(space)].deed)
		.map(([space, name, kind, color, ...figures]) => [
			String(Number(space) + first),
			name,
			spell(wordOf(language.kinds[KINDS[kind]], picks[0]) ?? kind),
			spell(wordOf(language.colors[color], picks[1]) ?? color),
			...figures.map(figure => figure || blank),
		]);
	const table = [...(header ? [header] : []), ...rows].map(row => columns.map(column => row[column]));
	return separator === 'xlsx'
		? workbook({Board: table.map(row => row.map(cell => (/^(#|-$)/.test(cell) ? `'${cell}` : cell)))})
		: toText(table, separator);
}

const CLASSIC_OR_ONE_QUESTION = [gameOf(classic), {problems: 1, asks: true}];

async function outcomeOf(content: string | Uint8Array) {
	try {
		return gameOf((await read(content)).board);
	} catch (error) {
		if (!(error instanceof BadBoard)) throw error;
		return {problems: error.problems.length, asks: error.question !== undefined};
	}
}

describe('Classic as a sheet, with its rows and columns shuffled', () => {
	test('is Classic under any known headings, words and separator', async () => {
		await fc.assert(
			fc.asyncProperty(styles, async style => {
				expect(gameOf((await read(write(headerIn(style), style))).board)).toEqual(gameOf(classic));
			}),
		);
	});

	test('is Classic without its kinds, colours, house prices or rents', async () => {
		const omitted = fc.subarray([[2], [3], [11], [6, 7, 8, 9, 10], [5, 6, 7, 8, 9, 10]]).map(lists => lists.flat());
		await fc.assert(
			fc.asyncProperty(styles, omitted, async (style, left) => {
				const columns = style.columns.filter(column => !left.includes(column));
				expect(gameOf((await read(write(headerIn(style), style, columns))).board)).toEqual(gameOf(classic));
			}),
		);
	});

	test('is Classic or one message when some headings are unknown', async () => {
		await fc.assert(
			fc.asyncProperty(styles, fc.subarray(COLUMNS, {minLength: 1}), async (style, unknown) => {
				const header = headerIn(style).map((text, column) =>
					unknown.includes(column) ? `Zork${'xyzwvutsrqpo'[column]}` : text,
				);
				expect(CLASSIC_OR_ONE_QUESTION).toContainEqual(await outcomeOf(write(header, style)));
			}),
		);
	});

	test('is Classic or one message with no header', async () => {
		await fc.assert(
			fc.asyncProperty(styles, async style => {
				expect(CLASSIC_OR_ONE_QUESTION).toContainEqual(await outcomeOf(write(undefined, style)));
			}),
		);
	});
});

const pick = (columns: number[], rows = ROWS) => rows.map(row => columns.map(column => row[column]));
const numbers = (row: string[]) => row.slice(5, 11).filter(Boolean).map(Number);
const item = (row: string[]) => ({name: row[1], position: Number(row[0]), price: Number(row[4]) || null});
const ofKind = (kind: string) => ROWS.filter(row => row[2] === kind);

test.each<[string, string]>([
	['no header', toText(ROWS)],
	['no header and few columns', toText(pick([1, 4, 5]))],
	[
		'a header of two rows',
		`Pos,Space/property,,,Cost,Rent,,,,,,House\n,,Type,Series,,(unimproved),1 House,2 houses,3 houses,4 houses,1 hotel,Cost\n${toText(ROWS)}`,
	],
	[
		'numbers of houses under one heading',
		`Name,Price,Rent,,,,,\n,,0,1,2,3,4,Hotel\n${toText(pick([1, 4, 5, 6, 7, 8, 9, 10]))}`,
	],
	['a Markdown table', [HEADER, HEADER.map(() => '---'), ...ROWS].map(row => `| ${row.join(' | ')} |`).join('\n')],
	[
		'kinds for colours, and remarks for rents',
		`id,Name,Color,Price,Rent\n${toText(ROWS.map(row => [row[0], row[1], row[3] || (/Rail|Util/.test(row[2]) ? row[2] : 'None'), row[4], /Rail|Util/.test(row[2]) ? 'See notes' : row[5]]))}`,
	],
	[
		'loose kinds',
		toText([
			HEADER,
			...ROWS.map(row =>
				row.with(
					2,
					row[2]
						.replace(/Chance|Community Chest/, 'Card')
						.replace('Go to ', '')
						.replace(/Railroad|Utility|Street/, 'Property'),
				),
			),
		]),
	],
	['a list of every name', classic.spaces.map(({name}) => name).join('\n')],
	[
		'a list of deeds under headings',
		['Street', 'Railroad', 'Utility'].map(kind => `${kind}:\n${toText(pick([1], ofKind(kind)))}`).join('\n'),
	],
	['a JSON list', JSON.stringify(ROWS.map(row => ({...item(row), type: row[2], color: row[3], rent: numbers(row)})))],
	[
		'JSON with a list for each kind',
		JSON.stringify({
			game: {
				properties: ofKind('Street').map(row => ({...item(row), rent: {base: row[5], hotel: row[10]}})),
				railroads: ofKind('Railroad').map(item),
				utilities: ofKind('Utility').map(item),
				chance: [{title: 'Advance to Go', action: 'move'}],
			},
		}),
	],
	[
		'JSON keyed by position',
		JSON.stringify({
			spaces: Object.fromEntries(
				ROWS.map(row => [
					row[0],
					{nom: row[1], prix_achat: row[4], base_loyer: row[5], multipliedRent: numbers(row).slice(1)},
				]),
			),
		}),
	],
])('Classic is read from %s', async (_, content) => {
	expect(gameOf((await read(content)).board)).toEqual(gameOf(classic));
});

test('colours in hex make sets, and keep their paint', async () => {
	const groups = [...new Set(ROWS.map(row => row[3]))];
	const {board} = await read(
		toText([HEADER, ...ROWS.map(row => row.with(3, row[3] && `a${groups.indexOf(row[3])}0FF0`))]),
	);
	expect([gameOf(board), board.spaces[1].color]).toEqual([gameOf(classic), '#a10ff0']);
});

test("what is filled in is at the file's scale", async () => {
	const {board, notes} = await read(
		`Nom;Prix\n${toText(
			ROWS.map(row => [row[1], row[4] && `${Number(row[4]) * 100} €`]),
			';',
		)}`,
	);
	expect(board.rules).toEqual({...classic.rules, cash: 150_000, salary: 20_000, jailFine: 5000});
	expect([5, 12, 39].map(space => board.spaces[space].deed?.rents.at(-1))).toEqual([20_000, 1000, 200_000]);
	expect(board.cards.flatMap(({effects}) => effects)).toContainEqual({kind: 'collect', amount: 15_000});
	expect(notes.join()).toContain('at 100 times its amounts');
});

test('a set is one set however its accent is encoded', async () => {
	const {board} = await read(
		'1,Elm,Vallée,60,2\n2,Oak,Vallée,60,4\n3,Ash,red,100,6\n4,Yew,red,120,8'.replace('é', 'e\u0301'),
	);
	expect(board.spaces.map(({deed}) => deed?.group)).toEqual([undefined, 'Vallée', 'Vallée', 'red', 'red']);
});

test('JSON may give a kind as bare names, a colour for a whole group, a title and a currency', async () => {
	const streets = [
		{name: 'Elm', cost: 60},
		{name: 'Oak', cost: 80},
	];
	const {board} = await read(
		JSON.stringify({title: 'Wyke', currency: '£', areas: [{colour: 'red', streets}], stations: ['North', 'South']}),
	);
	expect([board.name, board.currency]).toEqual(['Wyke', '£']);
	expect(board.spaces.map(({deed}) => deed?.group)).toEqual([undefined, 'red', 'red', 'railroad', 'railroad']);
});

test('JSON loses no rents to a null, refuses rents that it cannot read, and sells no buildings', async () => {
	const json = (rent: unknown) =>
		JSON.stringify({
			properties: ['Elm', 'Oak', 'Ash'].map(name => ({name, price: 60, color: 'red', rent})),
			buildings: [
				{name: 'House', price: 50},
				{name: 'Hotel', price: 250},
			],
		});
	const {board} = await read(json([7, 17, 37, 97, 167, null]));
	expect([board.spaces.length, board.spaces[1].deed?.rents.slice(0, 5)]).toEqual([4, [7, 17, 37, 97, 167]]);
	await expect(read(json([{houses: 0, pays: 7}]))).rejects.toThrow('rent');
});

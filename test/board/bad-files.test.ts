import fc from 'fast-check';
import {zipSync} from 'fflate';
import {describe, expect, test} from 'vitest';
import {toDocument} from '../../source/board/document.ts';
import {BadBoard} from '../../source/board/problems.ts';
import {toYaml} from '../../source/board/to-yaml.ts';
import {legalActions} from '../../source/game/engine/index.ts';
import {boards, builtInBoards} from '../support/boards.ts';
import {example, problemsOf, read, rowsOf, workbook} from '../support/files.ts';
import {matchOn} from '../support/games.ts';

const blocks = example('starter.csv');
const native = (...spaces: string[]) =>
	`format: 1\nspaces:\n${['name: Go', ...spaces, 'name: Y', 'name: Z', 'name: End'].map(space => `  - {${space}}\n`).join('')}`;

describe('every problem is reported at once, with its place', () => {
	test('in a native file', async () => {
		const file = native(
			'name: A, prise: 5, colr: red',
			'name: B, price: -1, rent: lots',
			'name: C, advance: Ennd',
			'name: D, move: 0',
		);
		expect(await problemsOf(`${file}rules: {ending: firstout}`)).toEqual([
			expect.stringMatching(/^line 4: found the key "prise", expected one of name, .* Did you mean price\?$/),
			expect.stringMatching(/^line 4: found the key "colr".* Did you mean color\?$/),
			'line 5: price: found -1, expected a whole number from 0 to 1,000,000,000.',
			'line 5: rent: found "lots", expected an amount or a list of amounts.',
			'line 6: advance: found "Ennd", expected the name of a space on this board. Did you mean End?',
			'line 7: found moves that can loop for ever (D → D), expected every move to come to rest.',
			'line 11: ending: found "firstout", expected lastStanding or firstOut. Did you mean firstOut?',
		]);
	});

	test('in a workbook', async () => {
		const rows = rowsOf(blocks.replace('18000', '1.125').replace('tax', 'txa').replace('22000', '='));
		expect(await problemsOf(workbook({Board: rows}))).toEqual([
			expect.stringMatching(/^cell D3: price: found 1.125, expected a whole number/),
			expect.stringMatching(/^cell C4: type: found "txa", expected start, .* Did you mean tax\?$/),
			expect.stringMatching(/^cell D5: price: found a formula with no stored value/),
		]);
	});

	test('in a .dat file, where a missing line is one problem', async () => {
		expect(await problemsOf(example('campus.dat').replace('Gym\n0\n', 'Gym\n').replace('450', '45O'))).toEqual([
			'line 9: found "Gym" and 2 more lines, expected a name and three: owner, cost and rent.',
			expect.stringMatching(/^line 30: cost: found "45O"/),
		]);
	});
});

test.each<[string, string | Uint8Array, RegExp]>([
	['an empty file', ' \n', /empty file/],
	['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not UTF-8/],
	['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as plain xlsx/],
	['another kind of archive', zipSync({'content.xml': Buffer.from('<a/>')}), /not an xlsx/],
	['half a workbook', workbook({Board: rowsOf(blocks)}).subarray(0, 700), /damaged xlsx/],
	['rich text', String.raw`{\rtf1\ansi Elm\par Oak\par Ash}`, /^found rich text \(RTF\)\. Save it as plain text/],
	[
		'a newer format',
		native('name: A, portal: 3').replace('1', '2'),
		/^line 1: format: found 2, expected 1, the newest[^\n]*$/,
	],
	['a repeated key', native('name: A, name: B'), /"name" a second time/],
	['a loop that depends on a die', native('name: A, roll: [{faces: [1], move: 1}]', 'name: B, move: -1'), /A → B → A/],
	['a target beyond the board', native('name: A, jump: 9'), /expected a space from 0 to 4/],
	['an owner who cannot be at the table', native('name: A, price: 1, rent: 1, owner: 7'), /found player 7/],
	['a property with no rent', native('name: A, price: 1'), /rent is missing/],
	['too much money', native('name: A, pay: 1000000001'), /to 1,000,000,000/],
	['three spaces', native().replace('  - {name: Y}\n', ''), /4 to 500 spaces/],
	['501 spaces', native(...Array(497).fill('name: A')), /4 to 500 spaces/],
	['a file over 2 MB', 'a'.repeat(2_000_001), /2 MB/],
	['deep brackets', '['.repeat(100_000), /nesting/],
	['deep indentation', `format: 1\nspaces:\n${'- '.repeat(20_000)}a`, /nesting/],
	['an alias that holds itself', 'format: 1\nspaces: &a [*a]', /nesting/],
	[
		'multiplying aliases',
		`format: 1\na0: &a0 [1]\n${[1, 2, 3, 4, 5, 6, 7, 8]
			.map(
				n =>
					`a${n}: &a${n} [${Array(9)
						.fill(`*a${n - 1}`)
						.join()}]\n`,
			)
			.join('')}`,
		/counting each alias/,
	],
	['a misspelt heading', blocks.replace('3 House', '3 Hose'), /could not place column H \("Block Rent with 3 Hose"\)/],
	['a misspelt rent heading', 'name,cost,rnet\nA,1,1\nB,1,1\nC,1,1', /column C \("rnet"\).* rent,/],
	[
		'a repeated heading',
		'name,price,rent,Price\nGo,0,0,0\nA,1,1,2\nB,1,1,2\nC,1,1,2',
		/column D \("Price"\).*each once/,
	],
	['a repeated ID', blocks.replace('\n4,', '\n3,'), /each position once/],
	['two different fees', blocks.replace('tax,0,', 'tax,5,'), /expected one figure/],
	['an amount with an unquoted comma', blocks.replace('18000', '18,000'), /line 3, column J.*put it in quotes/],
	[
		'a comma that spills into a spare column',
		'name,price,notes\nHall,$1,200\nGym,$300,nice\nPool,$400',
		/line 2.*put it in quotes/,
	],
	[
		'a comma inside an amount in a list',
		native('name: A, price: 1, housePrice: 1, rent: [1,000, 2,500]'),
		/line 4: rent: found a comma inside/,
	],
	[
		'a stray quote that swallows rows',
		'Name\tPrice\n"Quad\t1\nOak\t2\nBig "Ash"\t3\nFir\t4\nElm\t5\nYew\t6',
		/stray quote/,
	],
	['an unclosed quote', blocks.replace('Fog', '"Fog'), /line 7: found a quote that is never closed/],
	['a last row cut short', blocks.replace(/,property,65000.*/, ''), /line 13, column C: type: found nothing/],
	['prose with commas', [1, 2, 3, 4].map(line => `line ${line}, at [b], a road, wet`).join('\n'), /line 1/],
	['a list with prices first', '100,Elm\n200,Oak\n300,Ash', /could not place column A.*Add a header/],
	['a list with a bad price', 'Elm, 100\nOak, 2OO\nAsh, 300', /line 2: price: found "2OO"/],
	['the end of a YAML file', '    price: 100\n    rent: 5\n    color: red\n', /line 1/],
	['a web page', '<html>\n<body>\nHello\n</body>', /XML or HTML/],
])('%s is refused with the cause', async (_, content, cause) => {
	expect((await problemsOf(content)).join('\n')).toMatch(cause);
});

test('every board survives convert and loading unchanged, as YAML and as JSON', async () => {
	await fc.assert(
		fc.asyncProperty(fc.oneof(builtInBoards, {arbitrary: boards(), weight: 9}), async board => {
			expect((await read(toYaml(board))).board).toEqual(board);
			expect((await read(JSON.stringify(toDocument(board)))).board).toEqual(board);
		}),
	);
});

const damage = fc.array(
	fc.tuple(
		fc.noBias(fc.nat(9999)),
		fc.nat(12),
		fc.oneof(
			fc.uint8Array({maxLength: 3}),
			fc.constantFrom('"', '\n', ',', ': ', '-', '*a', '\u001B[2J', '9e99').map(text => Buffer.from(text)),
		),
	),
	{minLength: 1, maxLength: 4},
);

test.each<[string, string | Uint8Array]>([
	['YAML', example('office.yaml')],
	['JSON', JSON.stringify(toDocument((await read(example('office.yaml'))).board), undefined, 1)],
	['.dat', example('campus.dat')],
	['blocks', blocks],
	['owner', example('campus.csv')],
	['list', example('streets.txt')],
	['xlsx', workbook({Board: rowsOf(blocks)})],
])('a damaged %s file gives a playable board or a message, and is never taken for a list', async (format, content) => {
	await fc.assert(
		fc.asyncProperty(damage, async cuts => {
			let bytes = Buffer.from(content);
			for (const [share, length, insert] of cuts) {
				const at = Math.floor((share / 10_000) * bytes.length);
				bytes = Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + length)]);
			}

			const outcome = await read(bytes).catch(error => error);
			if (outcome instanceof Error && !(outcome instanceof BadBoard)) throw outcome;
			const said = outcome instanceof BadBoard ? outcome.message : [...outcome.notes, toYaml(outcome.board)].join('\n');
			expect(said).not.toMatch(/[^\P{Cc}\n]/u);
			expect(format !== 'list' && said.includes('Read as a list')).toBe(false);
			const match = outcome.board && matchOn(outcome.board, {players: outcome.board.rules.maxPlayers});
			for (let step = 0; match && step < 50 && !match.isOver; step++) match.act(legalActions(match)[0]);
		}),
		{numRuns: 250},
	);
});

// Files that would take far too much time or memory if nothing stopped them. The tests check each refusal, and the benchmark checks and times it.
import {strToU8, zipSync} from 'fflate';
import {LIMITS} from '../../source/board/limits.ts';
import type {BoardDocument} from '../../source/board/schema.ts';

type Oversized = readonly [what: string, make: () => string | Uint8Array, refusal: RegExp];

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const ACCENTS = '\u0301\u0316';

function times(count: number, write: (index: number) => string): string {
	return Array.from({length: count}, (_, index) => write(index)).join('');
}

/** As many as a file has room for. */
function filled(piece: string, bytes: number = LIMITS.fileBytes): string {
	return piece.repeat((bytes - 2000) / Buffer.byteLength(piece));
}

function yaml(rest: string): string {
	return `format: 1\nspaces:\n${rest}`;
}

const QUICKLY = {level: 1} as const;

function workbook(sheets: readonly string[], strings = '', styles = ''): Uint8Array {
	const link = (id: string, type: string): string =>
		`<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${id}.xml"/>`;
	const files = [
		[
			'workbook.xml',
			`<workbook xmlns:r="${RELATION}"><sheets>${times(sheets.length, at => `<sheet name="S${at}" r:id="s${at}"/>`)}</sheets></workbook>`,
		],
		[
			'_rels/workbook.xml.rels',
			`<Relationships>${times(sheets.length, at => link(`s${at}`, 'worksheet'))}${link('sharedStrings', 'sharedStrings')}${link('styles', 'styles')}</Relationships>`,
		],
		['sharedStrings.xml', `<sst>${strings}</sst>`],
		['styles.xml', `<styleSheet><cellXfs>${styles}</cellXfs></styleSheet>`],
		...sheets.map((rows, at) => [`s${at}.xml`, `<worksheet><sheetData>${rows}</sheetData></worksheet>`]),
	];
	return zipSync(Object.fromEntries(files.map(([name, xml]) => [`xl/${name}`, strToU8(xml)])), QUICKLY);
}

function grid(rows: number, columns: number, cell = '<c t="s"><v>0</v></c>'): string {
	return `<row>${cell.repeat(columns)}</row>`.repeat(rows);
}

function shared(text: string): string {
	return `<si><t>${text}</t></si>`;
}

/** For a file that is within the limits, and that a reader refuses for what is in it. */
const ANY = /expected|limit/;
const NUMBER = '<c><v>1</v></c>';

export const OVERSIZED_BOARDS: readonly Oversized[] = [
	[
		'merges that double on each line',
		() => yaml(`a0: &a0 {k: 1}\n${times(30, at => `a${at + 1}: &a${at + 1} {<<: [*a${at}, *a${at}]}\n`)}`),
		/50,000 values/,
	],
	['a mapping that merges itself', () => yaml('a: &a {<<: *a}'), /50,000 values/],
	[
		'aliases of one long text',
		() => yaml(`- &a {name: ${'a b'.repeat(600_000)}}\n${'- *a\n'.repeat(400)}`),
		/characters, counting each alias/,
	],
	['anchors', () => yaml('- &a 1\n'.repeat(40_000)), /1,000 aliases or anchors/],
	['2 MB of "? a"', () => yaml(filled('? a\n')), /100,000 lines/],
	['2 MB of "?"', () => yaml(filled('? ')), /50,000 values/],
	['2 MB of "]"', () => yaml(filled(']')), /50,000 values/],
	['2 MB of blank lines', () => yaml(filled('\n')), /100,000 lines/],
	['2 MB of carriage returns', () => yaml(filled('\r')), /100,000 lines/],
	['blank lines within the limit', () => yaml('\n'.repeat(99_000)), /spaces: found nothing/],
	['comments within the limit', () => yaml('  #a\n\n'.repeat(49_000)), /spaces: found nothing/],
	['a line of 2 MB', () => yaml(`- name: ${filled('a ')}`), /name: found/],
	['a line of 2 MB of spaces', () => yaml(`- name: a${filled(' ')}b`), /spaces: found a list of 1/],
	['a text of 99,000 lines', () => yaml(`- name: a\n${'    b c\n'.repeat(99_000)}`), /name: found/],
	['nesting by dashes', () => yaml('- '.repeat(49_000)), /nesting/],
	['nesting by colons', () => yaml('a: '.repeat(49_000)), /nesting/],
	['keys that are mappings', () => yaml(`${'? '.repeat(400)}a`), /nesting/],
	['deep JSON', () => filled('{"a":'), /nesting/],
	['wide JSON', () => `[${filled('1,')}1]`, /50,000 values/],
	['accents as escapes', () => yaml(`- name: "a${filled(String.raw`\u0301\u0316`)}"`), /name: found/],
	['a run of accents', () => `a${filled(ACCENTS)}`, /accents/],
	['many shorter runs of accents', () => `a${ACCENTS.repeat(150)}\n`.repeat(1600), ANY],
	[
		'a CSV file of 1,500 by 200',
		() => `name,price${',a'.repeat(198)}\n${`Elm${',1'.repeat(199)}\n`.repeat(1500)}`,
		/20,000 cells/,
	],
	['a CSV file of 199 by 100', () => `${'12,'.repeat(99)}1\n`.repeat(199), /could not place columns/],
	['a CSV file of empty cells', () => `Elm${','.repeat(199)}1\n`.repeat(1500), ANY],
	['2 MB of commas', () => `name,price\nElm${filled(',')}`, /500,000 characters/],
	['a list with one long name', () => filled('a '), /2,000 characters/],
	[
		'40,000 cells that share a long text',
		() => workbook([grid(200, 200)], shared('a '.repeat(16_000))),
		/20,000 cells/,
	],
	[
		'20,000 cells that share a longer text',
		() => workbook([grid(200, 100)], shared('a '.repeat(2e6))),
		/500,000 characters/,
	],
	[
		'cells that share a run of accents',
		() => workbook([grid(20, 12)], shared(`a${ACCENTS.repeat(1e5)}`)),
		/too long for a name/,
	],
	['shared texts that no cell uses', () => workbook([''], filled('<si/>', LIMITS.unpackedBytes)), /empty workbook/],
	['styles that no cell uses', () => workbook([''], '', filled('<xf/>', LIMITS.unpackedBytes)), /empty workbook/],
	['empty cells', () => workbook([filled('<c/>', LIMITS.unpackedBytes)]), /empty workbook/],
	['far-away cells', () => workbook([times(1500, at => `<row><c r="XFD${at * 600 + 1}"><v>1</v></c></row>`)]), ANY],
	[
		'sheets with cells in the last column',
		() => workbook(Array<string>(13).fill(times(1500, at => `<row><c r="CV${at + 1}"><v>1</v></c></row>`))),
		ANY,
	],
	['5,000 sheets', () => workbook(Array<string>(5000).fill(grid(1, 1, NUMBER))), /500 sheets/],
	['400 sheets of 50 cells', () => workbook(Array<string>(400).fill(grid(5, 10, NUMBER))), /could not place columns/],
	[
		'an archive that unpacks to 40 MB',
		() => zipSync({'xl/big.xml': new Uint8Array(40e6)}, QUICKLY),
		/5 MB once unpacked/,
	],
];

/**
 * Files that pass the first limits, so that they are parsed whole, which takes seconds.
 * @param share How much of the full size to make. A twentieth is refused in the same words.
 */
export function slowBoards(share = 1): readonly Oversized[] {
	return [
		['slips within the limits', () => yaml(`- [${'"a" "b" !c : , '.repeat(24_000 * share)}]`), /line 3/],
		['a slip on every line', () => yaml('\t- "a" b: !c\n'.repeat(44_000 * share)), /found a tab/],
		['colours that were read as comments', () => yaml('- color: #ff8800\n'.repeat(49_000 * share)), /1,500 items/],
		['49,000 keys', () => yaml(times(49_000 * share, at => `key${at}: 1\n`)), /1,500 items/],
		[
			'unknown keys within the limits',
			() => yaml(`- {${times(98, at => `key${at}: 1, `)}}\n`.repeat(500 * share)),
			/found the key/,
		],
		[
			'unknown targets within the limits',
			() => yaml(times(500 * share, at => `- {name: Street ${at}, jump: [${times(95, to => `Road ${to},`)}]}\n`)),
			/name of a space/,
		],
		['JSON with 49,000 spaces', () => `{"format":1,"spaces":[${'{},'.repeat(49_000 * share)}{}]}`, /1,500 items/],
	];
}

/** A board with nearly as many values as a file may hold, in the shape that takes the most lines to write. */
export function largestDocument(): BoardDocument {
	const roll = [1, 2, 3, 4, 5, 6].map(face => ({faces: [face], repairs: {house: 25, hotel: 100}}));
	const spaces = Array.from({length: LIMITS.mostSpaces}, (_, at) => ({name: `Space ${at}`, roll}));
	const cards = Array.from({length: LIMITS.cards}, () => ({text: 'é'.repeat(LIMITS.cardText), roll}));
	const decks = Array.from({length: LIMITS.decks}, (_, at) => ({name: `Deck ${at}`, cards: cards.slice(0, 97)}));
	return {format: 1, spaces, decks};
}

import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {LONG_ACCENTS} from '../../base/clean.ts';
import {atLine, NOWHERE, type FilePlace} from '../file-place.ts';
import {LIMITS, overLimit} from '../limits.ts';
import type {Problem} from '../problems.ts';
import type {BoardAnswers} from '../questions.ts';
import {looksLikeDat, readDat} from './originals/owners.ts';
import {unreadable, type Source} from './source.ts';
import {linesOf, type ListLine} from './tables/list.ts';

const NOT_UTF8 =
	'found text that is not UTF-8. In Excel, save it as "CSV UTF-8". In Notepad, choose Save As, and UTF-8 as the encoding. Retype any letter that then looks wrong.';

/** The text of a file, with its line ends made alike, or why it cannot be read. */
function decode(bytes: Uint8Array): string | Problem {
	const text = legacyHookDecode(bytes, 'utf-8').replaceAll(/\r\r?\n|\r/g, '\n');
	const lineAt = (offset: number): FilePlace => atLine(text.slice(0, offset).split('\n').length);
	const damage = text.search(/[\0\uFFFD]/);
	if (damage !== -1) return {where: lineAt(damage), message: NOT_UTF8};
	if (text.split('\n', LIMITS.lines + 1).length > LIMITS.lines) return overLimit(LIMITS.lines, 'lines');
	const accents = text.search(LONG_ACCENTS);
	return accents === -1 ? text : {where: lineAt(accents), message: 'found hundreds of accents on one letter.'};
}

/** Refuses a table or a list that is far larger than any board, before a reader studies each of its cells. */
function measureTable(text: string): Problem | undefined {
	let cells = 0;
	for (const [cell] of text.matchAll(/[^,;|\t\n]+/g)) {
		if (cell.length > LIMITS.cellText) return overLimit(LIMITS.cellText, 'characters in one cell or name');
		if (++cells > LIMITS.cells) return overLimit(LIMITS.cells, 'cells in use');
	}

	return text.length > LIMITS.tableText ? overLimit(LIMITS.tableText, 'characters in a table or a list') : undefined;
}

type Detected = Source & {readonly isNative?: true};

/** A key that only the native format has, with a value of its kind. A note under a table may well start with "rules:". */
const NATIVE_LINE =
	/^["']?(?:format["']?\s*:\s*["']?\d|(?:spaces|rules)["']?\s*:\s*(?:[[{#]|$))|^like: +\S+$|^- +\{? *name:/;

/** Code fences and comments that came along with pasted text. They are emptied, which keeps the line numbers. */
const WRAPPING = /^(?:```\w*|[ \t]*\/\/.*)$/gm;

const AS_TABLE = 'Save the spaces as CSV, with a header such as Name, Kind, Colour, Price.';

/** Files that are not read, by how their bytes start. */
const OTHER_FORMATS: ReadonlyArray<readonly [start: RegExp, message: string]> = [
	[/^\u00D0\u00CF.\u00E0/, 'found an old or password-protected Excel file. Save it as plain xlsx or CSV.'],
	[
		/^\W{0,8}\\rtf\d/,
		'found rich text (RTF). Save it as plain text. In TextEdit, choose Format, then Make Plain Text.',
	],
	[/^%PDF/, `found a PDF, which is not read. ${AS_TABLE}`],
];

function refuse(message: string): Source {
	return unreadable([{where: NOWHERE, message}]);
}

function looksNative(lines: readonly ListLine[]): boolean {
	const content = lines.map(({text}) => text).filter(text => !/^(#|---|%YAML)/.test(text));
	const [first = ''] = content;
	// A list may open with a heading such as [Streets].
	const isHeading = /^\[[\p{L} ]+\]$/u.test(first) && content.length > 1;
	return (/^[{[]/.test(first) && !isHeading) || content.some(text => NATIVE_LINE.test(text));
}

async function readText(text: string, answers: BoardAnswers): Promise<Detected> {
	const lines = linesOf(text);
	if (lines.length === 0) return refuse('found an empty file, expected a board.');
	if (/^<[?!a-z]/i.test(lines[0].text)) return refuse(`found XML or HTML, which is not read. ${AS_TABLE}`);
	if (looksNative(lines)) {
		const native = (await import('./native/native.ts')).readNative(text);
		const {readForeignJson} = await import('./tables/json.ts');
		return readForeignJson(native.document, /^[{[]/.test(lines[0].text), answers) ?? {...native, isNative: true};
	}

	const excess = measureTable(text);
	if (excess) return unreadable([excess]);
	return looksLikeDat(lines) ? readDat(lines) : (await import('./tables/csv.ts')).readCsv(text, answers);
}

/** Picks the reader by what is in the file, since its name may be wrong. Each reader's library loads only when it is picked. */
export async function readSource(bytes: Uint8Array, answers: BoardAnswers = {}): Promise<Detected> {
	const start = String.fromCodePoint(...bytes.subarray(0, 16));
	if (start.startsWith('PK') && bytes[2] < 0x09) return (await import('./workbooks/xlsx.ts')).readXlsx(bytes, answers);
	const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
	if (other) return refuse(other[1]);

	const decoded = decode(bytes);
	return typeof decoded === 'string' ? readText(decoded.replaceAll(WRAPPING, ''), answers) : unreadable([decoded]);
}

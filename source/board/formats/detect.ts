import {NOWHERE} from '../file-place.ts';
import type {BoardAnswers} from '../questions.ts';
import {looksLikeDat, readDat} from './originals/owners.ts';
import {unreadable, type Source} from './source.ts';
import {linesOf, type ListLine} from './tables/list.ts';
import {decode, measureTable} from './text.ts';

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

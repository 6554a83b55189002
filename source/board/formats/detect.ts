import type {ColumnRoles} from '../../text/board-questions.ts';
import {LIMITS} from '../limits.ts';
import {looksLikeDat, readDat} from './dat.ts';
import type {ListLine} from './lists/line.ts';
import {readList} from './lists/list.ts';
import {unreadable, type Source} from './source.ts';

/** A key that only the native format has, with a value of its kind. A note under a table may well start with "rules:". */
const NATIVE_LINE =
	/^["']?(?:format["']?\s*:\s*["']?\d|(?:spaces|rules)["']?\s*:\s*(?:[[{#]|$))|^like: +\S+$|^- +\{? *name:/;

const BLANK_LINE = /^[\s,;]*$/;
/** Code fences and comments that came along with pasted text. They are emptied, which keeps the line numbers. */
const WRAPPING = /^(?:```\w*|[ \t]*\/\/.*)$/gm;

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
	return signature.every((byte, index) => bytes[index] === byte);
}

/** The lines that have something on them, as far as any format could use them. */
function linesOf(text: string): ListLine[] {
	const lines: ListLine[] = [];
	const all = text.split('\n');
	for (let index = 0; index < all.length && lines.length <= LIMITS.mostSpaces * 8; index++) {
		if (!BLANK_LINE.test(all[index]))
			lines.push({
				text: all[index].trim(),
				where: `line ${index + 1}`,
				followsGap: index > 0 && BLANK_LINE.test(all[index - 1]),
			});
	}

	return lines;
}

function looksNative(lines: readonly ListLine[]): boolean {
	const content = lines.map(({text}) => text).filter(text => !/^(#|---|%YAML)/.test(text));
	const [first = ''] = content;
	// A list may open with a heading such as [Streets].
	const isHeading = /^\[[\p{L} ]+\]$/u.test(first) && content.length > 1;
	return (/^[{[]/.test(first) && !isHeading) || content.some(text => NATIVE_LINE.test(text));
}

/** Picks the reader by what is in the file, since its name may be wrong. Each reader's library loads only when it is picked. */
export async function readSource(bytes: Uint8Array, roles?: ColumnRoles): Promise<Source & {readonly isNative?: true}> {
	if (startsWith(bytes, [0x50, 0x4b]) && bytes[2] < 0x09)
		return (await import('./workbooks/xlsx.ts')).readXlsx(bytes, roles);
	if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
		return unreadable([
			{where: '', message: 'found an old or password-protected Excel file. Save it as plain xlsx or CSV.'},
		]);
	}

	if (/^\W{0,8}\\rtf\d/.test(Buffer.from(bytes.subarray(0, 16)).toString())) {
		const message = 'found rich text (RTF). Save it as plain text. In TextEdit, choose Format, then Make Plain Text.';
		return unreadable([{where: '', message}]);
	}

	const {decode, measureTable} = await import('./text.ts');
	const decoded = decode(bytes);
	if (typeof decoded !== 'string') return unreadable([decoded]);
	const text = decoded.replaceAll(WRAPPING, '');
	const lines = linesOf(text);
	if (lines.length === 0) return unreadable([{where: '', message: 'found an empty file, expected a board.'}]);
	if (looksNative(lines)) {
		const native = (await import('./native/native.ts')).readNative(text);
		const foreign = (await import('./tables/json.ts')).readForeignJson(native, /^[{[]/.test(lines[0].text), roles);
		return foreign ?? {...native, isNative: true};
	}

	const excess = measureTable(text);
	if (excess) return unreadable([excess]);
	if (looksLikeDat(lines)) return readDat(lines);
	return (await import('./sheets/csv.ts')).readCsv(text, () => readList(lines), roles);
}

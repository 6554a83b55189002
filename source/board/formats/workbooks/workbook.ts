import path from 'node:path';
import {strFromU8, strToU8, Unzip, UnzipInflate, zipSync} from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import {InputError} from '../../../base/errors.ts';
import {sumBy} from '../../../base/numbers.ts';
import {LIMITS, overLimit} from '../../limits.ts';
import {attributesOf, stackCells, stackedAt, tagsNamed, type CellAddress} from './stack-cells.ts';

/** Deflate gives at most a thousand bytes for one, so a slice this size cannot overshoot the limit by much. */
const SLICE = 4096;

function tooLarge(limit: number, things: string): InputError {
	return new InputError(`${overLimit(limit, things).message} Copy the board to a workbook of its own.`);
}

/** The files inside a workbook, by their paths. Bytes are counted as they come out, because an archive can declare false sizes. */
function unpackWorkbook(bytes: Uint8Array): Map<string, Uint8Array> {
	const files = new Map<string, Uint8Array[]>();
	let [total, parts] = [0, 0];
	const archive = new Unzip(file => {
		if (++parts > LIMITS.workbookParts) throw tooLarge(LIMITS.workbookParts, 'sheets and other parts');
		const chunks: Uint8Array[] = [];
		// Older .NET wrote paths as Windows does, and Excel opens those.
		files.set(file.name.replaceAll('\\', '/'), chunks);
		file.ondata = (error, chunk) => {
			if (error) throw error;
			total += chunk.length;
			if (total > LIMITS.unpackedBytes) throw tooLarge(LIMITS.unpackedBytes / 1e6, 'MB once unpacked');
			chunks.push(chunk);
		};

		file.start();
	});
	archive.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += SLICE)
		archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
	if (![...files.keys()].some(name => name.startsWith('xl/'))) {
		throw new InputError(
			'found an archive that is not an xlsx workbook. Save a sheet as xlsx or CSV, or a document as plain text.',
		);
	}

	return new Map([...files].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

export type Worksheet = {readonly name: string; readonly cells: ReadonlyArray<CellAddress & {readonly text: string}>};

/** The sheets of cells that a person sees, and how many others are hidden. */
export type Workbook = {readonly sheets: readonly Worksheet[]; readonly hidden: number};

const INDEX = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';

function textOf(value: unknown): string {
	// In scientific notation a fraction such as 1.125 cannot be mistaken for thousands. Twelve figures hide a formula's rounding.
	if (typeof value === 'number') {
		const rounded = Number(value.toPrecision(12));
		return /\.\d{3}$/.test(String(rounded)) ? rounded.toExponential() : String(rounded);
	}

	if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
	// Only a remark can be so long, since the limits on names and cards are far lower.
	return typeof value === 'string' || typeof value === 'boolean' ? String(value).slice(0, LIMITS.cellText).trim() : '';
}

function openingTags(xml: string, name: string): Array<Partial<Record<string, string>>> {
	return [...xml.matchAll(tagsNamed(name))].filter(([, slash]) => !slash).map(([tag]) => attributesOf(tag));
}

/** The file of each sheet of cells. A chart, a dialog or a macro sheet is related by another type. */
function worksheetFiles(relations: string): Map<string | undefined, string> {
	return new Map(
		openingTags(relations, 'Relationship')
			.filter(({Type}) => Type?.endsWith('/worksheet'))
			.map(({Id, Target = ''}) => [Id, path.posix.resolve('/xl', Target).slice(1)]),
	);
}

/** The same document with its CDATA sections as ordinary text. */
function withoutCdata(xml: string): string {
	return xml.replaceAll(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text: string) =>
		text.split('&').join('&amp;').split('<').join('&lt;'),
	);
}

/** The reader skips CDATA, and takes a path that starts with `./` to the letter. */
function legible(name: string, content: Uint8Array): Uint8Array {
	if (name === RELATIONS) return strToU8(strFromU8(content).replaceAll(/(?<=Target=["'])\.\//g, ''));
	return Buffer.from(content).includes('<![CDATA[') ? strToU8(withoutCdata(strFromU8(content))) : content;
}

/** The reader does not know hidden sheets from others, and fails on a chart, so it is told which sheets to read. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
	const files = new Map([...unpackWorkbook(bytes)].map(([name, content]) => [name, legible(name, content)]));
	const xmlOf = (file: string): string => {
		const content = files.get(file);
		if (!content) throw new Error(`${file} is missing`);
		return strFromU8(content);
	};

	const fileOf = worksheetFiles(xmlOf(RELATIONS));
	const listed = openingTags(xmlOf(INDEX), 'sheet').flatMap(({id, state = 'visible'}, index) => {
		const file = fileOf.get(id);
		return file === undefined ? [] : [{file, number: index + 1, isVisible: state === 'visible'}];
	});
	const visible = listed.filter(({isVisible}) => isVisible);
	const hidden = listed.length - visible.length;
	if (visible.length === 0) return {sheets: [], hidden};
	if (new Set(visible.map(({file}) => file)).size < visible.length) throw new Error('two sheets share a file');

	let room: number = LIMITS.cells;
	const addresses = visible.map(({file}) => {
		const stack = stackCells(xmlOf(file));
		room -= stack.addresses.length;
		if (room < 0) throw tooLarge(LIMITS.cells, 'cells in use');
		files.set(file, strToU8(stack.xml));
		return stack.addresses;
	});
	const archive = new Blob([new Uint8Array(zipSync(Object.fromEntries(files), {level: 0}))]);
	const options = {trim: false, sheets: visible.map(({number}) => number)};
	const sheets = (await readWorkbook(archive, options)).map(({sheet: name, data}, sheet) => {
		const cells = addresses[sheet].map((address, cell) => {
			const [down, across] = stackedAt(cell);
			return {...address, text: textOf(data.at(down)?.[across])};
		});
		return {name, cells: cells.filter(({text}) => text !== '')};
	});
	// Cells can share one text, so a small file can hold any amount.
	if (sumBy(sheets, ({cells}) => sumBy(cells, ({text}) => text.length)) > LIMITS.tableText)
		throw tooLarge(LIMITS.tableText, 'characters in its cells');
	return {sheets, hidden};
}

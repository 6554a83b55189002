import {strFromU8, strToU8, Unzip, UnzipInflate, zipSync} from 'fflate';
import {Mistake} from '../../text/mistake.ts';
import {groupDigits} from '../../text/words.ts';
import {LIMITS} from '../limits.ts';

/** Deflate gives at most a thousand bytes for one, so a slice this size cannot overshoot the limit by much. */
const SLICE = 4096;
/** The reader pads each sheet to a full rectangle of cells. */
const MOST_CELLS = 2_000_000;

/** Counts the bytes as they come out, because the sizes that an archive declares can be false. */
function unzip(bytes: Uint8Array): Map<string, Uint8Array[]> {
	const files = new Map<string, Uint8Array[]>();
	let total = 0;
	const archive = new Unzip(file => {
		const chunks: Uint8Array[] = [];
		files.set(file.name, chunks);
		file.ondata = (error, chunk) => {
			if (error) throw error;
			total += chunk.length;
			if (total > LIMITS.unpackedBytes)
				throw new Mistake(`found more than the limit of ${LIMITS.unpackedBytes / 1e6} MB once unpacked.`);
			chunks.push(chunk);
		};

		file.start();
	});
	archive.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += SLICE)
		archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
	return files;
}

/** Formatting a whole column leaves empty cells down to row 1,048,576, and the reader would make a row for each. */
function withoutEmptyCells(xml: string): string {
	return xml
		.replaceAll(/<(?:\w+:)?(?:c|dimension) [^<>]*\/>/g, '')
		.replaceAll(/<(?:\w+:)?row\b[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '');
}

function areaOf(xml: string): number {
	let [rows, columns] = [0, 1];
	for (const [, letters, digits] of xml.matchAll(/\br=["']([A-Za-z]*)(\d+)["']/g)) {
		rows = Math.max(rows, Number(digits));
		columns = Math.max(
			columns,
			letters
				.toUpperCase()
				.split('')
				.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
		);
	}

	return rows * columns;
}

/** The same workbook, known to be small enough for the reader to open. */
export function boundWorkbook(bytes: Uint8Array): Uint8Array {
	const files = unzip(bytes);
	if (![...files.keys()].some(name => name.startsWith('xl/'))) {
		throw new Mistake('found an archive that is not an xlsx workbook. Save the sheet as xlsx or CSV.');
	}

	let cells = 0;
	const parts = [...files].map(([name, chunks]) => {
		const content = Buffer.concat(chunks);
		if (!name.endsWith('.xml')) return [name, content] as const;
		const xml = withoutEmptyCells(strFromU8(content));
		if (xml.includes('sheetData')) cells += areaOf(xml);
		return [name, strToU8(xml)] as const;
	});
	if (cells > MOST_CELLS)
		throw new Mistake(`found sheets that span more than the limit of ${groupDigits(MOST_CELLS)} cells.`);
	return zipSync(Object.fromEntries(parts), {level: 0});
}

import {Unzip, UnzipInflate} from 'fflate';
import {InputError} from '../../../base/errors.ts';
import {LIMITS, overLimit} from '../../limits.ts';

/** Deflate gives at most a thousand bytes for one, so a slice this size cannot overshoot the limit by much. */
const SLICE = 4096;

export function tooLarge(limit: number, things: string): InputError {
	return new InputError(`${overLimit(limit, things).message} Copy the board to a workbook of its own.`);
}

/** The files inside a workbook, by their paths. Bytes are counted as they come out, because an archive can declare false sizes. */
export function unpackWorkbook(bytes: Uint8Array): Map<string, Uint8Array> {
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

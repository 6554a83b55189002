import {Unzip, UnzipInflate} from 'fflate';
import {InputError} from '../../../text/input-error.ts';
import {LIMITS} from '../../limits.ts';

/** Deflate gives at most a thousand bytes for one, so a slice this size cannot overshoot the limit by much. */
const SLICE = 4096;

/** Counts the bytes as they come out, because the sizes that an archive declares can be false. */
function unzip(bytes: Uint8Array): Map<string, Uint8Array[]> {
	const files = new Map<string, Uint8Array[]>();
	let total = 0;
	const archive = new Unzip(file => {
		const chunks: Uint8Array[] = [];
		// Older .NET wrote paths as Windows does, and Excel opens those.
		files.set(file.name.replaceAll('\\', '/'), chunks);
		file.ondata = (error, chunk) => {
			if (error) throw error;
			total += chunk.length;
			if (total > LIMITS.unpackedBytes)
				throw new InputError(`found more than the limit of ${LIMITS.unpackedBytes / 1e6} MB once unpacked.`);
			chunks.push(chunk);
		};

		file.start();
	});
	archive.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += SLICE)
		archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
	return files;
}

/** The files inside a workbook, by their paths. */
export function unpackWorkbook(bytes: Uint8Array): Map<string, Uint8Array> {
	const files = unzip(bytes);
	if (![...files.keys()].some(name => name.startsWith('xl/'))) {
		throw new InputError(
			'found an archive that is not an xlsx workbook. Save a sheet as xlsx or CSV, or a document as plain text.',
		);
	}

	return new Map([...files].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

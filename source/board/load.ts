import fs from 'node:fs';
import path from 'node:path';
import {clean, markControls} from '../text/clean.ts';
import {explainFileError} from '../text/file-errors.ts';
import {InputError} from '../text/input-error.ts';
import {BUILT_IN} from './built-in.ts';
import {readSource} from './formats/detect.ts';
import {LIMITS} from './limits.ts';
import {BadBoard} from './problems.ts';
import {accept, type Reading} from './reading.ts';

/** A board from a file. Only a native file can state its own rules. */
export type Loaded = Reading & {readonly isNative: boolean; readonly file?: string};

/** Reads one byte past the limit and no further, which also ends a pipe or a device that never would. */
function readBounded(file: string): Uint8Array {
	const buffer = Buffer.allocUnsafe(LIMITS.fileBytes + 1);
	const descriptor = fs.openSync(file, 'r');
	try {
		let length = 0;
		for (let read = 1; read > 0 && length < buffer.length; length += read) {
			read = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
		}

		return buffer.subarray(0, length);
	} finally {
		fs.closeSync(descriptor);
	}
}

export async function parseBoard(bytes: Uint8Array, file: string): Promise<Loaded> {
	if (bytes.length > LIMITS.fileBytes) {
		throw new BadBoard(file, [
			{where: '', message: `found more than the limit of ${LIMITS.fileBytes / 1e6} MB for a file.`},
		]);
	}

	const source = await readSource(bytes);
	const name = clean(clean(path.parse(file).name).slice(0, LIMITS.nameLength)) || 'Board';
	return {...accept(file, source, {name, presets: BUILT_IN}), isNative: source.isNative ?? false, file};
}

export async function loadBoard(file: string): Promise<Loaded> {
	let bytes: Uint8Array;
	try {
		bytes = readBounded(file);
	} catch (error) {
		throw new InputError(`${markControls(file)} cannot be read: ${explainFileError(error)}.`);
	}

	return parseBoard(bytes, file);
}

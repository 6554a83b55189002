import fs from 'node:fs';
import path from 'node:path';
import {crc32} from 'node:zlib';
import {patiently, rewriteFile} from '../../base/replace-file.ts';
import {lock, type Lock} from './lock.ts';

/** The first of "name", "name-2", "name-3" and so on that is not taken. */
export function freeName(file: string): string {
	const {dir, name, ext} = path.parse(file);
	let candidate = file;
	for (let number = 2; fs.existsSync(candidate); number++) candidate = path.join(dir, `${name}-${number}${ext}`);
	return candidate;
}

function claimOf(file: string): Lock {
	const claim = lock(file);
	if (!claim) throw new Error('another game has it open');
	return claim;
}

/** A locked file that is appended to, and that can tell when someone else has been at it. */
export class SaveFile {
	/** An empty file at the path, or beside it if that is taken. */
	static create(wanted: string): SaveFile {
		fs.mkdirSync(path.dirname(wanted), {recursive: true});
		const file = freeName(wanted);
		fs.writeFileSync(file, '', {flag: 'wx'});
		return new SaveFile(file, claimOf(file), Buffer.alloc(0), 0);
	}

	readonly path: string;
	#lock: Lock;
	#descriptor: number | undefined;
	/** The bytes known to be sound, and their checksum. Anything after them is a torn line, to be cut off. */
	#length: number;
	#checksum: number;
	/** Not known after a write that failed. */
	#size: number | undefined;
	#isPrivate = false;

	constructor(file: string, claim: Lock, contents: Buffer, soundLength: number) {
		this.path = file;
		this.#lock = claim;
		this.#length = soundLength;
		this.#checksum = crc32(contents.subarray(0, soundLength));
		this.#size = contents.length;
	}

	/** Writes to a file that has been deleted or moved succeed, and are lost. This is quick enough to ask before each. */
	get seemsIntact(): boolean {
		const size = this.#lock.sizeAt(this.path);
		return size !== undefined && (this.#size === undefined ? size >= this.#length : size === this.#size);
	}

	/** Reads it all back. */
	get isIntact(): boolean {
		return this.seemsIntact && crc32(fs.readFileSync(this.path).subarray(0, this.#length)) === this.#checksum;
	}

	/** Only its owner can read it from now on, if the disk has such a thing. */
	makePrivate(): void {
		try {
			if (!this.#isPrivate) fs.chmodSync(this.path, 0o600);
		} catch {
			// A game that anyone at this machine can read is better than one that is lost.
		}

		this.#isPrivate = true;
	}

	append(text: string): void {
		const descriptor = (this.#descriptor ??= fs.openSync(this.path, 'r+'));
		const isTorn = this.#size !== this.#length;
		this.#size = undefined;
		if (isTorn) fs.ftruncateSync(descriptor, this.#length);
		const bytes = Buffer.from(text);
		for (let done = 0; done < bytes.length;)
			done += fs.writeSync(descriptor, bytes, done, bytes.length - done, this.#length + done);
		this.#checksum = crc32(bytes, this.#checksum);
		this.#size = this.#length += bytes.length;
	}

	/** Puts a new file in the place of one that has not been appended to. A failure or a kill leaves the old one as it was. */
	replace(text: string): void {
		// Renaming asks only the folder, and would get round a file that is read-only.
		fs.accessSync(this.path, fs.constants.W_OK);
		try {
			fs.accessSync(path.dirname(fs.realpathSync(this.path)), fs.constants.W_OK);
		} catch {
			throw new Error('this older save must be rewritten, and its folder is read-only. Resume it with --save');
		}

		rewriteFile(this.path, text, (partial, file) => {
			// Otherwise a power cut could take the whole game, and not only its last seconds.
			fs.appendFileSync(partial, '', {flush: true});
			// The lock goes by the file and not its name, so the new one is claimed before anyone can find it.
			let spare = claimOf(partial);
			try {
				this.#lock.allowReplacing();
				patiently(() => fs.renameSync(partial, file));
				[this.#lock, spare] = [spare, this.#lock];
			} finally {
				spare.release();
			}
		});
		this.#checksum = crc32(text);
		this.#size = this.#length = Buffer.byteLength(text);
	}

	/** Empties the record of a file that has itself been emptied. Any other change is someone's work, and is left alone. */
	reuseIfEmpty(): boolean {
		if (this.#lock.sizeAt(this.path) !== 0) return false;
		[this.#length, this.#checksum, this.#size] = [0, 0, 0];
		return true;
	}

	close(): void {
		if (this.#descriptor !== undefined) fs.closeSync(this.#descriptor);
		this.#lock.release();
	}
}

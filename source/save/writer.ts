import fs from 'node:fs';
import path from 'node:path';
import type {Change, Journal, Match} from '../match/match.ts';
import {explainFileError} from '../text/file-errors.ts';
import {allLines, lineFor} from './lines.ts';
import {lock, type Unlock} from './lock.ts';

/** A save that is being resumed: its lock, how many of its bytes are sound, and whether they end a line. */
export type Existing = {readonly unlock: Unlock; readonly length: number; readonly lacksNewline: boolean};

/** The first of "name", "name-2", "name-3" and so on that is not taken. */
export function freeName(file: string): string {
	const {dir, name, ext} = path.parse(file);
	let candidate = file;
	for (let number = 2; fs.existsSync(candidate); number++) candidate = path.join(dir, `${name}-${number}${ext}`);
	return candidate;
}

/** Appends a match's changes to its file. What cannot be written waits, and goes out with the next attempt. */
export class SaveWriter implements Journal {
	file: string;
	trouble: string | undefined;
	readonly #match: Match;
	#descriptor: number | undefined;
	#lock: Promise<Unlock | undefined> | undefined;
	/** The bytes known to be sound. Anything after them is a torn line, to be cut off. Nothing while there is no file. */
	#length: number | undefined;
	#mayBeTorn = true;
	#waiting = '';

	constructor(match: Match, file: string, existing?: Existing) {
		this.#match = match;
		this.file = file;
		this.#lock = existing && Promise.resolve(existing.unlock);
		this.#length = existing?.length;
		if (existing?.lacksNewline) this.#waiting = '\n';
		if (existing?.length === 0) this.#waiting = allLines(match).join('');
		// Merely opening a save does not change it.
		if (!existing) this.flush();
	}

	record(change: Change): void {
		this.#waiting += lineFor(this.#match, change);
		this.flush();
	}

	flush(): void {
		try {
			const descriptor = this.#open();
			const length = this.#length ?? 0;
			if (this.#mayBeTorn) fs.ftruncateSync(descriptor, length);
			const bytes = Buffer.from(this.#waiting);
			for (let done = 0; done < bytes.length;)
				done += fs.writeSync(descriptor, bytes, done, bytes.length - done, length + done);
			[this.#length, this.#waiting, this.#mayBeTorn, this.trouble] = [length + bytes.length, '', false, undefined];
		} catch (error) {
			this.#mayBeTorn = true;
			this.trouble = explainFileError(error);
		}
	}

	async close(): Promise<void> {
		if (this.trouble !== undefined) this.flush();
		await this.#release();
	}

	async #release(): Promise<void> {
		const [descriptor, held] = [this.#descriptor, this.#lock];
		this.#descriptor = this.#lock = undefined;
		if (descriptor !== undefined) fs.closeSync(descriptor);
		(await held)?.();
	}

	#open(): number {
		// Writes to a file that has been deleted succeed, and are lost. Such a save is made again in full.
		const isGone =
			this.#descriptor === undefined ? !fs.existsSync(this.file) : fs.fstatSync(this.#descriptor).nlink === 0;
		if (this.#length !== undefined && !isGone) return (this.#descriptor ??= fs.openSync(this.file, 'r+'));

		void this.#release();
		this.#length = undefined;
		this.#waiting = '';
		fs.mkdirSync(path.dirname(this.file), {recursive: true});
		this.file = freeName(this.file);
		this.#descriptor = fs.openSync(this.file, 'wx');
		this.#lock = lock(this.file);
		this.#length = 0;
		this.#waiting = allLines(this.#match).join('');
		return this.#descriptor;
	}
}

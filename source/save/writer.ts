import type {Change, Journal, Match} from '../match/match.ts';
import {explainFileError} from '../text/file-errors.ts';
import {allLines, lineFor} from './lines.ts';
import {SaveFile} from './save-file.ts';

/** A save that is being resumed, and what it lacks: the end of its last line, say. */
export type Existing = {readonly file: SaveFile; readonly lacking: string};

/** Appends a match's changes to its file. What cannot be written waits, and goes out with the next attempt. */
export class SaveWriter implements Journal {
	file: string;
	trouble: string | undefined;
	readonly #match: Match;
	#opened: SaveFile | undefined;
	#waiting: string;

	constructor(match: Match, file: string, existing?: Existing) {
		this.#match = match;
		this.file = file;
		this.#opened = existing?.file;
		this.#waiting = existing?.lacking ?? '';
		// Merely opening a save does not change it.
		if (!existing) this.#write(() => false);
	}

	record(change: Change): void {
		this.#waiting += lineFor(this.#match, change);
		this.#write(file => file.seemsIntact);
	}

	secure(): void {
		this.#write(file => file.isIntact);
	}

	close(): void {
		this.secure();
		this.#opened?.close();
		this.#opened = undefined;
	}

	#write(isSound: (file: SaveFile) => boolean): void {
		try {
			const file = this.#opened && isSound(this.#opened) ? this.#opened : this.#startAgain();
			if (this.#waiting.trim() !== '') {
				file.append(this.#waiting);
				this.#waiting = '';
			}

			this.trouble = undefined;
		} catch (error) {
			this.trouble = explainFileError(error);
		}
	}

	/** A save that has been deleted, moved or changed is made again in full. */
	#startAgain(): SaveFile {
		this.#waiting = '';
		if (!this.#opened?.reuseIfEmpty()) {
			this.#opened?.close();
			this.#opened = undefined;
			this.#opened = SaveFile.create(this.file);
		}

		this.file = this.#opened.path;
		this.#waiting = allLines(this.#match).join('');
		return this.#opened;
	}
}

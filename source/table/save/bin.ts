import fs from 'node:fs';
import {explainFileError, InputError} from '../../base/errors.ts';
import type {Bin, SaveSummary} from '../lobby/lobby.ts';
import type {LadderRecord} from './ladder-record.ts';
import {summarize} from './listing.ts';
import {lock} from './lock.ts';
import {freeName} from './save-file.ts';

type Deleted = {
	readonly file: string;
	readonly bytes: Buffer;
	readonly modified: Date;
	readonly mode: number;
	/** The id of the rated game that this lost. */
	readonly lost?: string;
};

/** Deletes saves, and keeps them in memory, so that they can be brought back until the program ends. */
export class SaveBin implements Bin {
	readonly #deleted: Deleted[] = [];
	readonly #record: LadderRecord;

	constructor(record: LadderRecord) {
		this.#record = record;
	}

	isLoss(file: string): boolean {
		return this.#stakeIn(file) !== undefined;
	}

	get size(): number {
		return this.#deleted.length;
	}

	remove(file: string): void {
		if (!fs.existsSync(file)) return;
		try {
			const claim = lock(file);
			if (!claim) throw new Error('that game is open elsewhere');
			try {
				const {mtime: modified, mode} = fs.statSync(file);
				const deleted = {file, bytes: fs.readFileSync(file), modified, mode};
				const stake = this.#stakeIn(file);
				fs.rmSync(file);
				if (stake) this.#record.forfeit(stake.id, stake.rungs);
				this.#deleted.push({...deleted, lost: stake?.id});
			} finally {
				claim.release();
			}
		} catch (error) {
			throw new InputError(`It was not deleted: ${explainFileError(error)}.`);
		}
	}

	restore(): string {
		const {file: wanted, bytes, modified, mode, lost} = this.#deleted[this.#deleted.length - 1];
		const file = freeName(wanted);
		try {
			fs.writeFileSync(file, bytes, {flag: 'wx', mode});
			// The umask has had its say in the mode so far.
			if (fs.statSync(file).mode !== mode) fs.chmodSync(file, mode);
			fs.utimesSync(file, modified, modified);
		} catch (error) {
			throw new InputError(`It could not be brought back: ${explainFileError(error)}.`);
		}

		this.#deleted.pop();
		if (lost !== undefined) this.#record.takeBackForfeit(lost);
		return file;
	}

	#stakeIn(file: string): SaveSummary['contest'] {
		const contest = summarize(file)?.contest;
		return contest?.isAtStake && this.#record.isOpen(contest.id) ? contest : undefined;
	}
}

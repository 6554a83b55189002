import {randomUUID} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {clean, markControls, quote} from '../../../base/clean.ts';
import {explainFileError, InputError} from '../../../base/errors.ts';
import {moveFile, rewriteFile} from '../../../base/replace-file.ts';
import {BUILT_IN} from '../../../board/built-in.ts';
import type {BoardDraft} from '../../../board/editing/workbench.ts';
import {toYaml} from '../../../board/to-yaml.ts';
import type {Board} from '../../../game/engine/index.ts';
import {isIntact, writeDraft, type Claim, type DraftRecord} from './draft-file.ts';

type DraftFolders = {readonly boards: string; readonly drafts: string};

const LONGEST_STEM = 50;
/** A printout has its board's name, and does not take that name from it. */
const PRINTOUT = /\.(?:html|pdf)$/i;

function stemFor(title: string): string {
	const words = title
		.toLowerCase()
		.replaceAll(/['’]/g, '')
		.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['board'];
	return Array.from(words.join('-')).slice(0, LONGEST_STEM).join('');
}

/** Every change goes to a file among the drafts, and every sound one to the board's own file as well. */
export class OpenDraft implements BoardDraft {
	readonly board: Board;
	readonly notes: readonly string[];
	readonly id: string;
	error: string | undefined;
	readonly #boards: string;
	readonly #isResumed: boolean;
	#record: DraftRecord;
	#hasChanged: boolean;
	#isDiscarded = false;

	/** A draft that is resumed moves to a new file, since the editor that left it may still be running. */
	constructor(
		folders: DraftFolders,
		{origin, claim, isSaved, board}: DraftRecord,
		notes: readonly string[],
		resumes?: string,
	) {
		this.board = board;
		this.notes = notes;
		this.id = path.join(folders.drafts, `${randomUUID()}.json`);
		this.#boards = folders.boards;
		this.#record = {origin, claim, isSaved, board};
		this.#isResumed = resumes !== undefined;
		this.#hasChanged = this.#isResumed;
		if (resumes !== undefined) this.#attempt(() => moveFile(resumes, this.id));
	}

	get file(): string | undefined {
		return this.#record.claim?.file;
	}

	get suggestedName(): string {
		const {origin, board} = this.#record;
		const file = path.dirname(origin) === this.#boards && origin.endsWith('.yaml') ? origin : this.file;
		return file === undefined ? stemFor(board.name) : path.parse(file).name;
	}

	keep(board: Board, isReady: boolean): void {
		if (this.#isDiscarded) return;
		const isSame = board === this.#record.board;
		if (isSame && (!this.#hasChanged || ((this.#record.isSaved || !isReady) && this.error === undefined))) return;
		// Typing that is taken back before anything was saved leaves no file behind.
		this.#hasChanged = board !== this.board || this.#isResumed || this.file !== undefined;
		this.#record = {...this.#record, board, isSaved: false};
		this.error = undefined;
		if (!this.#hasChanged) return void this.#attempt(() => fs.rmSync(this.id, {force: true}));
		if (isReady) this.#attempt(() => this.#save(board));
		this.#attempt(() => writeDraft(this.id, this.#record));
	}

	saveAs(board: Board, typed: string, mayReplace: boolean): boolean {
		const stem = clean(typed).replace(/\.ya?ml$/i, '');
		if (stem === '' || /^[.~]|[/\\:*?"<>|]/.test(stem))
			throw new InputError(`${quote(typed)} will not do. Type a plain name, for a file in your boards folder.`);
		const file = path.join(this.#boards, `${stem}.yaml`);
		const {claim} = this.#record;
		const isOurs = claim?.file === file && isIntact(claim);
		if (!isOurs && !mayReplace && fs.existsSync(file)) return false;
		try {
			this.#write(board, file, false);
		} catch (error) {
			throw new InputError(`${markControls(file)} cannot be written: ${explainFileError(error)}.`);
		}

		[this.#hasChanged, this.error] = [true, undefined];
		this.#attempt(() => writeDraft(this.id, this.#record));
		return true;
	}

	discard(): void {
		[this.#isDiscarded, this.#hasChanged] = [true, false];
		this.#attempt(() => fs.rmSync(this.id, {force: true}));
	}

	/** Says what became of the work. The draft stays unless the board's file has all of it. */
	close(): 'untouched' | 'saved' | 'drafted' | 'lost' {
		if (!this.#hasChanged) return 'untouched';
		const {isSaved, claim} = this.#record;
		if (isSaved && claim && isIntact(claim)) {
			this.#attempt(() => fs.rmSync(this.id, {force: true}));
			return 'saved';
		}

		return this.#attempt(() => writeDraft(this.id, {...this.#record, isSaved: false})) ? 'drafted' : 'lost';
	}

	#attempt(work: () => void): boolean {
		try {
			work();
			return true;
		} catch (error) {
			this.error = explainFileError(error);
			return false;
		}
	}

	#ownClaim(): Claim | undefined {
		const {claim} = this.#record;
		return claim && isIntact(claim) ? claim : undefined;
	}

	/** A name that no other board answers to, whatever its extension or its capitals. */
	#freeFile(title: string): string {
		const own = path.basename(this.#ownClaim()?.file ?? '');
		const others = fs.existsSync(this.#boards)
			? fs.readdirSync(this.#boards).filter(name => name !== own && !PRINTOUT.test(name))
			: [];
		const taken = new Set([...BUILT_IN.keys(), ...others.map(name => path.parse(name).name.normalize().toLowerCase())]);
		let stem = stemFor(title);
		for (let number = 2; taken.has(stem); number++) stem = `${stemFor(title)}-${number}`;
		return path.join(this.#boards, `${stem}.yaml`);
	}

	#save(board: Board): void {
		const claim = this.#ownClaim();
		if (claim && !claim.followsTitle) this.#write(board, claim.file, false);
		else this.#write(board, this.#freeFile(board.name), true);
	}

	#write(board: Board, file: string, followsTitle: boolean): void {
		const [old, text] = [this.#ownClaim(), toYaml(board)];
		// A file that was made and named here moves, so that no half-finished copy stays behind.
		if (old?.followsTitle && old.file !== file) moveFile(old.file, file);
		rewriteFile(file, text);
		this.#record = {...this.#record, board, isSaved: true, claim: {file, text, followsTitle}};
	}
}

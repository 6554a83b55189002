import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {replaceFile} from '../../../base/replace-file.ts';
import {readDecks, readSpaces, toDocument} from '../../../board/document.ts';
import {boardSchema, type BoardDocument} from '../../../board/schema.ts';
import {validate} from '../../../board/validate.ts';
import type {Board} from '../../../game/engine/index.ts';
import {parseFields} from '../format.ts';

const DRAFT_FORMAT = 1;

/** The file that a board is saved in. It is ours to replace only while it still holds `text`. */
const claimSchema = v.object({file: v.string(), text: v.string(), followsTitle: v.boolean()});
const draftSchema = v.object({
	format: v.literal(DRAFT_FORMAT),
	/** The built-in name or the file that it was opened from. */
	origin: v.string(),
	claim: v.optional(claimSchema),
	/** Whether the board's file has all of it. */
	isSaved: v.boolean(),
	board: boardSchema,
});

export type Claim = v.InferOutput<typeof claimSchema>;
export type DraftRecord = Omit<v.InferOutput<typeof draftSchema>, 'format' | 'board'> & {readonly board: Board};
export type StoredDraft = DraftRecord & {readonly id: string};

/** Replacing a file needs no right to the file itself, so its author's wish has to be asked after. */
export function isWritable(file: string): boolean {
	return (fs.statSync(file).mode & fs.constants.S_IWUSR) !== 0;
}

export function isIntact({file, text}: Pick<Claim, 'file' | 'text'>): boolean {
	try {
		return fs.readFileSync(file, 'utf8') === text;
	} catch {
		return false;
	}
}

export function writeDraft(file: string, {board, ...rest}: DraftRecord): void {
	replaceFile(file, `${JSON.stringify({format: DRAFT_FORMAT, ...rest, board: toDocument(board)})}\n`);
}

/** Problems and all. Validation alone would drop every way to a jail that is missing for now. */
function boardIn(document: BoardDocument): Board {
	const {spaces, decks = []} = document;
	const scope = {
		names: spaces.map(({name}) => name),
		decks: decks.map(({name}) => name),
		ids: [],
		hasJail: true,
		findings: [],
	};
	const {board} = validate(document, {name: 'Board', presets: new Map()});
	return {...board, spaces: readSpaces(spaces, scope), ...readDecks(decks, scope)};
}

function readDraft(id: string): Array<StoredDraft & {readonly modified: number}> {
	try {
		const {board, origin, claim, isSaved} = v.parse(draftSchema, parseFields(fs.readFileSync(id, 'utf8')), {
			abortEarly: true,
		});
		// A file that has been changed since it took all of this work is the newer of the two.
		if (isSaved && claim && !isIntact(claim)) return [];
		return [{id, origin, claim, isSaved, board: boardIn(board), modified: fs.statSync(id).mtimeMs}];
	} catch {
		// It is left where it is, for a newer version or for mending by hand.
		return [];
	}
}

/** The latest first. */
export function listDrafts(folder: string): StoredDraft[] {
	const names = fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder) : [];
	return names
		.filter(name => name.endsWith('.json'))
		.flatMap(name => readDraft(path.join(folder, name)))
		.sort((a, b) => b.modified - a.modified);
}

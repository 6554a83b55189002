import path from 'node:path';
import {BUILT_IN} from '../board/built-in.ts';
import {suitedMeans} from '../board/suited-money.ts';
import type {Board} from '../engine/index.ts';
import type {OpenedBoard} from '../lobby/lobby.ts';
import type {BoardAnswers} from '../text/board-questions.ts';
import {attempt, InputError} from '../text/input-error.ts';
import {findBoard} from './boards.ts';
import {withTitle} from './titles.ts';

/** How to open a board again, and the board as it was before any house rule. */
export type Origin = {readonly id: string; readonly like?: string; readonly board: Board};

type Context = {
	readonly adjust: (board: Board) => Board;
	readonly origins: WeakMap<Board['spaces'], Origin>;
	/** What the person has said of each table's columns, by its file's whole path. */
	readonly tables: ReadonlyMap<string, BoardAnswers>;
};

/** The model that the start screen offers for a list. */
const USUAL_MODEL = 'classic';

/** A name that finds the same board from any folder. */
function idOf(name: string, file: string | undefined): string {
	return file === undefined ? name.toLowerCase() : path.resolve(file);
}

/** Opens a board for a front end, under the flags' rules, and records where it came from. */
export async function openBoard(
	name: string,
	like: string | undefined,
	{adjust, origins, tables}: Context,
): Promise<OpenedBoard> {
	const {board, notes, briefNotes, isNative, file, namesOn} = await findBoard(
		name,
		like,
		tables.get(path.resolve(name)),
	);
	const id = idOf(name, file);
	origins.set(board.spaces, {id, like: like && idOf(like, (await findBoard(like)).file), board});
	const opened = {
		board: withTitle(adjust(board), file),
		notes: briefNotes ?? notes,
		file,
		borrowsRules: !isNative,
		isList: namesOn !== undefined,
		suitedMeans: suitedMeans(adjust(board)),
	};
	const model = BUILT_IN.get(USUAL_MODEL);
	if (!namesOn || !model) return opened;

	// The flags' rules may suit the list and not the model, which is then not offered.
	const edition = attempt(() => {
		const reading = namesOn(model);
		origins.set(reading.board.spaces, {id, like: USUAL_MODEL, board: reading.board});
		return {board: withTitle(adjust(reading.board), file), notes: reading.briefNotes, file};
	});
	return edition instanceof InputError ? opened : {...opened, edition};
}

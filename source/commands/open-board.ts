import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../base/clean.ts';
import {attempt, explainFileError, InputError} from '../base/errors.ts';
import {BUILT_IN} from '../board/built-in.ts';
import {questionOf, type BoardAnswers} from '../board/questions.ts';
import {suitedMeans} from '../board/suited-money.ts';
import type {Board} from '../game/engine/index.ts';
import type {Lobby, OpenedBoard} from '../table/lobby/lobby.ts';
import {freeName} from '../table/save/save-file.ts';
import {findBoard, nameForOwnBoard} from './boards.ts';
import {commandLine, userFolders} from './launch.ts';
import {pathWord} from './saves.ts';
import {withTitle} from './titles.ts';

/** How to open a board again, and the board as it was before any house rule. */
export type Origin = {readonly id: string; readonly like?: string; readonly board: Board};

type Context = {
	readonly adjust: (board: Board) => Board;
	readonly origins: WeakMap<Board['spaces'], Origin>;
	/** What the person has said of each table, by its file's whole path. */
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
	const answers = tables.get(path.resolve(name));
	const {board, notes, briefNotes, isNative, file, namesOn} = await findBoard(name, like, answers);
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

/** A pipe cannot be read twice, and so has none. */
async function digestOf(file: string): Promise<string | undefined> {
	if (!fs.statSync(file).isFile()) return undefined;
	return (await import('node:crypto')).createHash('sha256').update(fs.readFileSync(file)).digest('hex');
}

/** A file that would raise a question opens as the board that it was kept as, for as long as it is unchanged. */
export async function openKeptInstead(error: unknown, {settings}: Lobby, context: Context): Promise<OpenedBoard> {
	const file = questionOf(error)?.file;
	const kept = file === undefined ? undefined : settings().keptBoards?.[(await digestOf(file)) ?? ''];
	if (typeof kept !== 'string' || !fs.existsSync(kept)) throw error;
	const opened = await openBoard(kept, undefined, context);
	return {...opened, notes: [`This is the board that you kept as ${markControls(kept)}.`]};
}

/** Writes the board of a file among the user's own, without the flags' rules and under a name that is free, and opens it. */
export async function keepBoard(
	file: string,
	like: string | undefined,
	{settings, remember}: Lobby,
	context: Context,
): Promise<OpenedBoard> {
	const {board} = await findBoard(file, like, context.tables.get(path.resolve(file)));
	const {toYaml} = await import('../board/to-yaml.ts');
	const folder = userFolders().boards;
	const kept = freeName(path.join(folder, `${path.parse(file).name.replace(/^[.~]+/, '') || 'board'}.yaml`));
	try {
		fs.mkdirSync(folder, {recursive: true});
		fs.writeFileSync(kept, toYaml(board), {flag: 'wx'});
	} catch (error) {
		throw new InputError(`It could not be kept in ${markControls(folder)}: ${explainFileError(error)}.`);
	}

	const digest = await digestOf(file);
	if (digest !== undefined) remember({keptBoards: {...settings().keptBoards, [digest]: kept}});
	const opened = await openBoard(kept, undefined, context);
	const command = commandLine(`--board ${pathWord(nameForOwnBoard(kept))}`);
	return {...opened, notes: [`It is in the list of boards now. To play it from the command line: ${command}`]};
}

import fs from 'node:fs';
import path from 'node:path';
import {clean, markControls, quote} from '../base/clean.ts';
import {explainFileError, InputError} from '../base/errors.ts';
import {didYouMean} from '../base/words.ts';
import type {Board} from '../game/engine/index.ts';
import {BUILT_IN} from './built-in.ts';
import {editionOf, sourceOfNames} from './editions/edition.ts';
import {expandEdition, isEdition, modelNameOf} from './editions/native-edition.ts';
import {readSource} from './formats/detect.ts';
import type {Source} from './formats/source.ts';
import {LIMITS, overLimit} from './limits.ts';
import {BadBoard, formatProblem} from './problems.ts';
import type {BoardAnswers} from './questions.ts';
import {validateSource, type Reading} from './validate.ts';

/** A board from a file. Only a native file can state its own rules. */
export type Loaded = Reading & {
	readonly isNative: boolean;
	readonly file?: string;
	/** For a list: its names on a model. */
	readonly namesOn?: (model: Board) => Reading;
};

type LoadOptions = {
	/** The board to put the file's names on. */
	readonly model?: Board;
	/** How many editions led to this file, each `like` the next. */
	readonly depth?: number;
	readonly answers?: BoardAnswers;
};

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

/** The file that an edition's `like` names: by its path from the edition, or as a neighbour without its extension. */
function findModelFile(like: string, edition: string): string | undefined {
	const folder = path.dirname(edition);
	try {
		const neighbours = fs
			.readdirSync(folder)
			.filter(name => path.parse(name).name.toLowerCase() === like.toLowerCase());
		return [like, ...neighbours.sort()]
			.map(name => path.resolve(folder, name))
			.find(file => file !== path.resolve(edition) && fs.statSync(file, {throwIfNoEntry: false})?.isFile());
	} catch {
		return undefined;
	}
}

/** Why an edition's model cannot be had. It passes up a chain of editions, so that the cause is told once. */
class BadModel extends InputError {}

/** The board that a native file of this size is `like`, or why there is none. */
async function findModel(like: string, file: string, size: number, depth: number): Promise<Board | string> {
	const builtIn = BUILT_IN.get(like.toLowerCase());
	if (builtIn) return builtIn;
	const [found, known] = [findModelFile(like, file), [...BUILT_IN.keys()]];
	if (found === undefined)
		return `found ${quote(like)}, expected ${known.join(', ')} or another board's file.${didYouMean(like, known)}`;
	if (size > LIMITS.editionBytes)
		return overLimit(LIMITS.editionBytes / 1000, 'kB for a file that is like another file').message;
	if (depth >= LIMITS.models)
		throw new BadModel(`found a circle, or more than ${LIMITS.models} boards that are each like the next.`);
	try {
		return (await loadBoard(found, {depth: depth + 1})).board;
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		const cause =
			error instanceof BadBoard
				? `${quote(like)} cannot be played: ${formatProblem(error.problems[0])}`
				: error.message;
		if (depth > 0) throw new BadModel(cause);
		return cause;
	}
}

/** One board's names on another. */
export function boardLike(board: Board, model: Board, file = board.name): Reading {
	return validateSource(file, editionOf(sourceOfNames(board, model), model), {name: board.name, presets: BUILT_IN});
}

export async function parseBoard(
	bytes: Uint8Array,
	file: string,
	{model, depth = 0, answers}: LoadOptions = {},
): Promise<Loaded> {
	if (bytes.length > LIMITS.fileBytes) throw new BadBoard(file, [overLimit(LIMITS.fileBytes / 1e6, 'MB for a file')]);
	const source = await readSource(bytes, answers);
	const name = clean(clean(path.parse(file).name).slice(0, LIMITS.nameLength)) || 'Board';
	const read = (whole: Source): Reading => validateSource(file, whole, {name, presets: BUILT_IN});
	const namesOn = (board: Board): Reading => read(editionOf(source, board));
	// An edition has its model's rules, so it borrows none.
	if (model && source.names?.length) return {...namesOn(model), isNative: true, file};

	const reading = read(
		isEdition(source)
			? expandEdition(source, await findModel(modelNameOf(source) ?? '', file, bytes.length, depth))
			: source,
	);
	if (model) return {...boardLike(reading.board, model, file), isNative: true, file};
	return {...reading, isNative: source.isNative ?? false, file, ...(source.isList && {namesOn})};
}

export async function loadBoard(file: string, options?: LoadOptions): Promise<Loaded> {
	let bytes: Uint8Array;
	try {
		bytes = readBounded(file);
	} catch (error) {
		throw new InputError(`${markControls(file)} cannot be read: ${explainFileError(error)}.`);
	}

	return parseBoard(bytes, file, options);
}

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {markControls, quote} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import {didYouMean, list} from '../base/words.ts';
import {BUILT_IN} from '../board/built-in.ts';
import {NOWHERE} from '../board/file-place.ts';
import {LIMITS} from '../board/limits.ts';
import type {Loaded} from '../board/load.ts';
import type {BoardAnswers} from '../board/questions.ts';
import type {Board} from '../game/engine/index.ts';
import type {Flags} from './flags/flags.ts';
import {readMinutes, readNumber} from './flags/values.ts';
import {userFolders} from './launch.ts';

export const [DEFAULT_BOARD] = BUILT_IN.keys();

/** The files in the user's own folder of boards, without hidden ones, printouts and editors' leftovers. */
export function ownBoardFiles(): string[] {
	const folder = userFolders().boards;
	try {
		const entries = fs.readdirSync(folder, {withFileTypes: true});
		const names = entries
			.filter(
				entry =>
					(entry.isFile() || entry.isSymbolicLink()) && !/^[.~]|~$|\.schema\.json$|\.(?:html|pdf)$/i.test(entry.name),
			)
			.map(({name}) => name);
		return names.sort().map(name => path.join(folder, name));
	} catch {
		return [];
	}
}

function isFile(file: string): boolean {
	return fs.existsSync(file) && !fs.statSync(file).isDirectory();
}

/** No shell has seen a path that was typed or dropped on the start screen. */
async function findPath(typed: string): Promise<string> {
	if (isFile(typed)) return typed;
	const paths = (await import('./typed-path.ts'))
		.unquotedPaths(typed)
		.map(file => (/^~[/\\]/.test(file) ? path.join(os.homedir(), file.slice(2)) : file));
	return paths.find(isFile) ?? (/^["'~]|^file:/i.test(typed) ? paths.at(0) : undefined) ?? typed;
}

export function isCalled(file: string, name: string): boolean {
	return [path.parse(file).name, path.basename(file)].some(known => known.toLowerCase() === name.toLowerCase());
}

/** The shortest name that opens a file of the user's own folder. */
export function nameForOwnBoard(file: string): string {
	const {name, base} = path.parse(file);
	const opens = (word: string): boolean =>
		!BUILT_IN.has(word.toLowerCase()) && ownBoardFiles().find(other => isCalled(other, word)) === file;
	return [name, base].find(opens) ?? file;
}

/** A built-in board by its name, else a file by its path, else one of the user's own by its name. With `like`, its names on that board. */
export async function findBoard(name: string, like?: string, answers?: BoardAnswers): Promise<Loaded> {
	const model = like === undefined ? undefined : (await findBoard(like)).board;
	const builtIn = BUILT_IN.get(name.toLowerCase());
	if (builtIn && model) return {...(await import('../board/load.ts')).boardLike(builtIn, model), isNative: true};
	if (builtIn) return {board: builtIn, notes: [], locate: () => NOWHERE, isNative: true};

	const file = await findPath(name);
	const own = ownBoardFiles();
	const isMeant = (candidate: string): boolean => isCalled(candidate, name);
	const found = isFile(file)
		? file
		: (own.find(isMeant) ?? (/[/\\.]/.test(name) || fs.existsSync(file) ? file : undefined));
	if (found !== undefined) return (await import('../board/load.ts')).loadBoard(found, {model, answers});

	const names = [...BUILT_IN.keys(), ...own.map(candidate => markControls(path.parse(candidate).name))];
	throw new InputError(
		`There is no board ${quote(name)}.${didYouMean(name, names)} Give the path of a file, or ${list(names, 'or')}.`,
	);
}

/** For a command with a default board, whose names nobody means to put on another. */
export function refuseLikeWithoutBoard({like, board}: Flags): void {
	if (like !== undefined && board === undefined)
		throw new InputError('--like needs your names too, as in --board town.txt --like classic.');
}

/** What the flags change in whichever board is played. */
export async function houseRules({rule = [], rounds, minutes}: Flags): Promise<(board: Board) => Board> {
	if (rounds !== undefined) readNumber('rounds', rounds, 1, LIMITS.rounds);
	const texts = rounds === undefined ? rule : [...rule, `rounds=${rounds}`];
	const time = minutes === undefined ? [] : [{minutes: readMinutes(minutes)}];
	if (texts.length + time.length === 0) return board => board;
	const {applyRules, readRuleFlag} = await import('../board/overrides.ts');
	const changes = [...texts.map(readRuleFlag), ...time];
	return board => applyRules(board, changes);
}

/** The board that a command names, under the house rules of its flags. */
export async function boardFor(name: string, flags: Flags): Promise<Loaded> {
	const adjust = await houseRules(flags);
	const loaded = await findBoard(name, flags.like);
	return {...loaded, board: adjust(loaded.board)};
}

import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {markControls} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import type {OpenGame, Save, SaveEntry, SaveFolder} from '../table/lobby/lobby.ts';
import type {Match} from '../table/match/match.ts';
import {isPerson} from '../table/match/seat.ts';
import {SaveBin} from '../table/save/bin.ts';
import type {LadderRecord} from '../table/save/ladder-record.ts';
import {latestUnfinished, listSaves, saveName} from '../table/save/listing.ts';
import {freeName} from '../table/save/save-file.ts';
import {SaveWriter} from '../table/save/writer.ts';
import {programFlag} from '../view/sentences/table.ts';
import type {Flags} from './flags/flags.ts';
import {commandLine, shellWord, userFolders} from './launch.ts';

export function pathWord(file: string): string {
	return shellWord(file, process.platform === 'win32');
}

/** What a command calls the save. One in the usual folder is found by its name alone. */
export function saveWord(file: string): string {
	return pathWord(path.dirname(path.resolve(file)) === userFolders().saves ? path.parse(file).name : file);
}

export function refuseToOverwrite({save}: Flags): void {
	if (save === undefined || !fs.existsSync(save)) return;
	if (fs.statSync(save).isDirectory())
		throw new InputError(`--save takes the name of a new file, but ${markControls(save)} is a folder.`);
	throw new InputError(
		`${markControls(save)} already exists, and is never overwritten. To go on with it: ${commandLine(`resume ${pathWord(save)}`)}`,
	);
}

/** Gives a new match its file. Unless they are told where, `--json` saves nothing, and `--plain` no game of bots alone. */
export function startSaving(match: Match, {save, plain, json}: Flags): Save | undefined {
	if (save === undefined && (json || (plain && !match.seats.some(isPerson)))) return undefined;
	return new SaveWriter(match, save ?? path.join(userFolders().saves, saveName(match.board.name, new Date())));
}

export function recoveryName(file: string): string {
	const {dir, name, ext} = path.parse(file);
	return freeName(path.join(dir, `${name}-recovered${ext}`));
}

export function listOwnSaves(): SaveEntry[] {
	return listSaves(userFolders().saves);
}

export function saveFolderFor(record: LadderRecord, attach: (match: Match) => void): SaveFolder {
	return {
		list: listOwnSaves,
		latestUnfinished,
		resume: async file => (await import('../table/save/open.ts')).resumeSave(file, attach),
		recover: async file => (await import('../table/save/open.ts')).copySave(file, recoveryName(file), attach),
		read: async file => (await import('../table/save/open.ts')).readSave(file),
		bin: new SaveBin(record),
	};
}

/** What to say on leaving a game: how to go on with it, or that it could not be saved. */
export function partingMessage(game: OpenGame | undefined, {plain}: Flags = {}): string | undefined {
	if (!game?.save) return undefined;
	game.save.secure();
	const {file, error} = game.save;
	if (error !== undefined) return `The latest moves could not be saved to ${markControls(file)}: ${error}.`;
	const word = plain ? `${saveWord(file)} --plain` : saveWord(file);
	const {seats, isHosted} = game.viewpoint;
	// A save keeps only a program's name.
	const programs = [...new Set(seats.flatMap(({program}) => program ?? []))].map(name => ` ${programFlag(name)}`);
	return game.viewpoint.state.prompt.kind === 'over'
		? `To watch it again: ${commandLine(`replay ${word}`)}`
		: `Saved. To go on: ${commandLine(`${isHosted ? 'host' : 'resume'} ${word}${programs.join('')}`)}`;
}

import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../../base/clean.ts';
import {attempt, explainFileError, InputError} from '../../base/errors.ts';
import {DamagedSave, type OpenGame} from '../lobby/lobby.ts';
import type {Match} from '../match/match.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import {SAVE_FORMAT} from './format.ts';
import {lock} from './lock.ts';
import {parseSave, type ParsedSave} from './parse.ts';
import {SaveFile} from './save-file.ts';
import {allLines, lineFor, SaveWriter} from './writer.ts';

function reading<Value>(file: string, work: () => Value): Value {
	try {
		return work();
	} catch (error) {
		throw new InputError(`${markControls(file)} cannot be read: ${explainFileError(error)}.`);
	}
}

function read(file: string): ParsedSave & {readonly bytes: Buffer} {
	// A device or a pipe might never end.
	const bytes = reading(file, () => (fs.statSync(file).isFile() ? fs.readFileSync(file) : Buffer.alloc(0)));
	const parsed = attempt(() => parseSave(bytes));
	if (parsed instanceof InputError) throw new InputError(`${markControls(file)} ${parsed.message}`);
	return {...parsed, bytes};
}

/** What to tell the player about a save that is whole, or that lost only a torn last line. */
function notesOn(file: string, {damage, match}: ParsedSave): string[] {
	if (!damage) return [];
	if (damage.isTorn) return ['The last line of the save was cut short, so the game is back at the step before.'];
	throw new DamagedSave(`${markControls(file)} is damaged at line ${damage.line}: ${damage.reason}`, match.state.round);
}

/** The game in a save, to look at. Nothing will be written. */
export function readSave(file: string): OpenGame {
	const parsed = read(file);
	return {viewpoint: Viewpoint.ofKeyboard(parsed.match), notes: notesOn(file, parsed)};
}

/** The save of the latest game at a hosted table, from that of any earlier one. It may since have been deleted. */
export function latestOfTable(file: string, earlier: readonly string[] = []): string {
	if (!fs.existsSync(file)) return file;
	const {isOver, hosting} = read(file).match;
	if (!isOver || hosting?.next === undefined) return file;
	const next = path.resolve(path.dirname(file), hosting.next);
	return earlier.includes(next) ? file : latestOfTable(next, [...earlier, next]);
}

/** The game in a save, which goes on saving to the same file. */
export function resumeSave(file: string, attach?: (match: Match) => void): OpenGame {
	const claim = reading(file, () => lock(file));
	if (!claim)
		throw new InputError(
			`${markControls(file)} is already open in another game. Quit that one first, so that neither overwrites the other.`,
		);
	try {
		const parsed = read(file);
		const notes = notesOn(file, parsed);
		const {match, format, bytes, length} = parsed;
		const {contest} = match;
		attach?.(match);
		// The record may know of an aid or a result from another copy, and there is no writer yet to hear of it.
		const news = match.contest === contest ? '' : lineFor(match, 'contest');
		const isOutdated = format < SAVE_FORMAT;
		const lacking =
			length === 0 && !isOutdated ? allLines(match).join('') : (bytes[length - 1] === 0x0a ? '' : '\n') + news;
		const existing = {file: new SaveFile(file, claim, bytes, length), lacking, isOutdated};
		return {viewpoint: Viewpoint.ofKeyboard(match), save: new SaveWriter(match, file, existing), notes};
	} catch (error) {
		claim.release();
		throw error;
	}
}

/** The game in a save as far as it is sound, which goes on saving to a new file. */
export function copySave(file: string, copy: string, attach?: (match: Match) => void): OpenGame {
	const {match, damage} = read(file);
	attach?.(match);
	const writer = new SaveWriter(match, copy);
	const extent = damage ? `The game up to line ${damage.line - 1}` : 'The game';
	return {
		viewpoint: Viewpoint.ofKeyboard(match),
		save: writer,
		notes: [`${extent} goes on in ${markControls(writer.file)}.`],
	};
}

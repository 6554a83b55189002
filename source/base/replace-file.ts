import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {errorCode} from './errors.ts';

/** In milliseconds. A virus scanner or an indexer lets go within moments, and the screen stands still meanwhile. */
const PAUSES = [5, 10, 20, 40, 80];

/** Windows refuses to rename a file, or to rename over one, while another program has it open. */
function isHeld(error: unknown): boolean {
	return process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
}

/** Does the work, and tries it again for a moment while another program holds the file. */
export function patiently<Result>(work: () => Result): Result {
	for (const pause of PAUSES) {
		try {
			return work();
		} catch (error) {
			if (!isHeld(error)) throw error;
			Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
		}
	}

	return work();
}

/** Cut to length afterwards, so that the file is never empty. */
function overwrite(file: string, contents: Buffer): void {
	fs.writeFileSync(file, contents, {flag: fs.existsSync(file) ? 'r+' : 'w'});
	fs.truncateSync(file, contents.length);
}

/** Renames a file. If another program goes on holding either one, the contents are copied, and a held original stays. */
export function moveFile(from: string, to: string): void {
	try {
		patiently(() => fs.renameSync(from, to));
	} catch (error) {
		// Writing to a link would change the file that it leads to.
		if (!isHeld(error) || fs.lstatSync(to, {throwIfNoEntry: false})?.isFile() === false) throw error;
		patiently(() => overwrite(to, fs.readFileSync(from)));
		removeUnlessHeld(from);
	}
}

function removeUnlessHeld(file: string): void {
	try {
		fs.rmSync(file, {force: true});
	} catch (error) {
		if (!isHeld(error)) throw error;
	}
}

/**
 * Puts a new file in the place of whatever has that name. A kill leaves the old contents or the new, and never part of
 * either. The exception is a file that is held open on Windows, which can only be written in place. `move` puts the
 * finished file there.
 */
export function replaceFile(file: string, text: string, mode?: number, move = moveFile): void {
	const partial = path.join(path.dirname(file), `.${process.pid}.partial`);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	try {
		// One that an earlier process left behind would keep its own mode.
		patiently(() => fs.rmSync(partial, {force: true}));
		fs.writeFileSync(partial, text, {mode, flag: 'wx'});
		// The umask has had its say in the mode so far.
		if (mode !== undefined) fs.chmodSync(partial, mode);
		move(partial, file);
	} finally {
		removeUnlessHeld(partial);
	}
}

/** The same for a file that the user may have arranged: it keeps its mode and its owner, and a link goes on leading to it. */
export function rewriteFile(file: string, text: string, move = moveFile): void {
	const old = fs.statSync(file, {throwIfNoEntry: false});
	if (!old) return replaceFile(file, text, undefined, move);
	replaceFile(fs.realpathSync(file), text, old.mode, (partial, target) => {
		const {uid, gid} = fs.statSync(partial);
		// Only root can give a file away. A disk that has no owners refuses even that, but gives every file the same one.
		if (process.getuid?.() === 0 && (uid !== old.uid || gid !== old.gid)) fs.chownSync(partial, old.uid, old.gid);
		move(partial, target);
	});
}

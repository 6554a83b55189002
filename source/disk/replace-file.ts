import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';

/** Puts a new file in the place of whatever has that name. A kill leaves the old contents or the new, and never part of either. */
export function replaceFile(file: string, text: string, mode?: number): void {
	const partial = path.join(path.dirname(file), `.${process.pid}.partial`);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	try {
		// One that an earlier process left behind would keep its own mode.
		fs.rmSync(partial, {force: true});
		fs.writeFileSync(partial, text, {mode, flag: 'wx'});
		// The umask has had its say in the mode so far.
		if (mode !== undefined) fs.chmodSync(partial, mode);
		fs.renameSync(partial, file);
	} finally {
		fs.rmSync(partial, {force: true});
	}
}

/** The same for a file that the user may have arranged: it keeps its mode, and a link goes on leading to it. */
export function rewriteFile(file: string, text: string): void {
	if (fs.existsSync(file)) replaceFile(fs.realpathSync(file), text, fs.statSync(file).mode);
	else replaceFile(file, text);
}

import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../../base/clean.ts';
import {explainFileError, InputError} from '../../base/errors.ts';
import {rewriteFile} from '../../base/replace-file.ts';
import type {BoardDraft} from '../../board/editing/workbench.ts';
import {userFolders} from '../launch.ts';

const SEAL = '\n<!-- Written by the board editor. ';

/** The page with a digest of itself at the end, by which the editor knows a file that is still its own work. */
function sealed(html: string): string {
	return `${html}${SEAL}${createHash('sha256').update(html).digest('hex')} -->\n`;
}

function isFree(file: string): boolean {
	const stats = fs.lstatSync(file, {throwIfNoEntry: false});
	if (!stats?.isFile()) return stats === undefined;
	const text = fs.readFileSync(file, 'utf8');
	return text === sealed(text.slice(0, text.lastIndexOf(SEAL)));
}

/** Writes the page beside the board's file, or where that would be, and gives its path. */
export function writePrintout(draft: BoardDraft, html: string): string {
	const {dir, name} = path.parse(draft.file ?? path.join(userFolders().boards, `${draft.suggestedName}.yaml`));
	let file = path.join(dir, `${name}.html`);
	try {
		for (let number = 2; !isFree(file); number++) file = path.join(dir, `${name}-${number}.html`);
		rewriteFile(file, sealed(html));
		return file;
	} catch (error) {
		throw new InputError(`${markControls(file)} cannot be written: ${explainFileError(error)}.`);
	}
}

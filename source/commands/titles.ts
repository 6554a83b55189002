import fs from 'node:fs';
import path from 'node:path';
import {clean} from '../base/clean.ts';
import {capitalize} from '../base/words.ts';
import type {Board} from '../game/engine/index.ts';

/** A native file gives its name in its first lines. */
const OPENING_BYTES = 1024;
const NAME_LINE = /^name: +(?:"([^"\\\n]+)"|'([^'\n]+)'|([^\s"'|>&*!#[{].*?))(?: +#.*| *)$/m;

/** A file called my-town.txt is "My town". Capitals show that a name was written as it is meant. */
function asTitle(name: string, file: string): string {
	const isFileName = name === clean(path.parse(file).name) && name === name.toLowerCase();
	return (isFileName && capitalize(clean(name.replaceAll(/[-_]/g, ' ')))) || name;
}

/** For a screen, where a board that has only its file's name should not look like a file. */
export function withTitle(board: Board, file: string | undefined): Board {
	return file === undefined ? board : {...board, name: asTitle(board.name, file)};
}

function openingOf(file: string): string {
	try {
		// Opening a pipe would wait for its writer.
		if (!fs.statSync(file).isFile()) return '';
		const [descriptor, buffer] = [fs.openSync(file, 'r'), Buffer.alloc(OPENING_BYTES)];
		try {
			return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer));
		} finally {
			fs.closeSync(descriptor);
		}
	} catch {
		return '';
	}
}

/** A file's title at a glance, since a menu cannot wait for the readers to load. */
export function titleOf(file: string): string {
	const [, ...forms] = NAME_LINE.exec(/\.ya?ml$/i.test(file) ? openingOf(file) : '') ?? [];
	return asTitle(clean(forms.find(Boolean) ?? path.parse(file).name), file);
}

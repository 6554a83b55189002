import {fileURLToPath} from 'node:url';
import {split} from 'shlex';

function unlessItFails(read: () => string): string[] {
	try {
		return [read()];
	} catch {
		return [];
	}
}

/** The paths that some text may stand for, since a terminal quotes a dropped file in any of several ways. */
export function unquotedPaths(typed: string): string[] {
	const text = typed.trim();
	const [, quote, quoted] = /^(?:& +)?(["'])(.*)\1$/.exec(text) ?? [];
	const paths = [
		...unlessItFails(() => split(text).join(' ')),
		// On Windows a backslash quotes nothing, and PowerShell doubles an apostrophe.
		...(quote ? [quoted, quoted.replaceAll("''", "'")] : []),
		text.replaceAll(/\\(.)/g, '$1'),
		text,
	];
	// Some file managers name this machine in the address.
	return paths.flatMap(path =>
		/^file:/i.test(path) ? unlessItFails(() => fileURLToPath(path.replace(/^file:\/\/[^/]+/i, 'file://'))) : [path],
	);
}

// Compiling the bundle is over a third of a start, so the build keeps what V8 compiled. Node 20 has no such cache of its own.
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';

/** Build options that make a bundle one function, since V8 caches a script with all that it has run, but not a module. */
export const AS_ONE_FUNCTION = {
	banner: {js: '(function (require, importMeta) {"use strict";'},
	footer: {js: '})'},
	define: {'import.meta': 'importMeta'},
	supported: {'dynamic-import': false},
};

/**
 * V8 refuses a cache from another of its versions, or one made with other flags, but does not check the machine.
 * @param {string} folder
 */
export function cacheFileIn(folder) {
	return path.join(folder, `main.${process.platform}-${process.arch}.cache`);
}

/** @param {string} folder */
function readCache(folder) {
	try {
		return fs.readFileSync(cacheFileIn(folder));
	} catch {
		// It only saves time.
		return undefined;
	}
}

/** @param {string} folder */
export function compileBundle(folder) {
	const filename = path.join(folder, 'main.js');
	return new Script(fs.readFileSync(filename, 'utf8'), {filename, cachedData: readCache(folder)});
}

/** @param {string} folder */
export function runBundle(folder) {
	const script = compileBundle(folder);
	const {href: url} = pathToFileURL(path.join(folder, 'main.js'));
	const main = /** @type {(load: NodeJS.Require, importMeta: {url: string}) => void} */ (script.runInThisContext());
	main(createRequire(url), {url});
	return script;
}

// Builds a program to start from a code cache. The benchmark's baselines are built in the same way as the game.
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {build} from 'esbuild';
import {BUNDLING, mustMatch} from '../bundling.js';

/** @type {import('esbuild').BuildOptions & {metafile: true}} */
export const SCRIPT = {...BUNDLING, format: 'cjs', metafile: true};

/**
 * Makes `main.js` in the folder, and the `cli.js` that starts it.
 * @param {string} entry
 * @param {string} outdir
 * @param {import('esbuild').Plugin[]} plugins
 */
export async function buildCommand(entry, outdir, plugins) {
	const [bundle] = await Promise.all([
		// It is one function, since V8 caches a script with all that it has run, but not a module.
		build({
			...SCRIPT,
			entryPoints: {main: entry},
			outdir,
			plugins: plugins.map(mustMatch),
			banner: {js: '(function (require, importMeta) {"use strict";'},
			footer: {js: '})'},
			define: {...SCRIPT.define, 'import.meta': 'importMeta'},
			// The escapes below would change the text of a raw template, so templates become strings.
			supported: {'dynamic-import': false, 'template-literal': false},
		}),
		// A Node that is too old must be able to read this much, to be told so.
		build({...SCRIPT, entryPoints: ['scripts/launch/cli.js'], outdir, target: 'es2015'}),
	]);
	// A bundle in ASCII is read several times as fast, and esbuild escapes all but regular expressions.
	const main = path.join(outdir, 'main.js');
	fs.writeFileSync(main, fs.readFileSync(main, 'utf8').replaceAll(/[\u0080-\uFFFF]/g, escaped));
	fs.writeFileSync(path.join(outdir, 'package.json'), '{"type": "commonjs"}\n');
	fs.chmodSync(path.join(outdir, 'cli.js'), 0o755);
	return bundle;
}

/** @param {string} character */
function escaped(character) {
	return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * Gives what went wrong, if anything did.
 * @param {string} folder
 */
export function makeCodeCache(folder) {
	// Its games must stay out of the user's own saves.
	const home = fs.mkdtempSync(path.resolve(folder, 'home-'));
	const env = {...process.env, MONOPOLY_HOME: home, TERM: 'xterm-256color'};
	const {status, stderr} = spawnSync(process.execPath, ['scripts/launch/warm-up.js', folder], {env, timeout: 60_000});
	fs.rmSync(home, {recursive: true, force: true});
	return status === 0 ? undefined : `No code cache was made.\n${stderr.toString()}`;
}

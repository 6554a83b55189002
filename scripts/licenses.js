// The bundle holds other people's code, and their licences ask that their notices go with it.
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

/** Holds NAME.txt for each package that was published without a text that it should have. */
const SUPPLIED = fileURLToPath(new URL('licenses', import.meta.url));
const LICENSE_FILE = /^(?:licen[cs]es?|copying)(?:-\w+)?(?:\.md|\.txt)?$/i;
const NOTICE_FILE = /^(?:notices?|third.?party[\w-]*)(?:\.md|\.txt)?$/i;

/**
 * @param {string} folder
 * @returns {{name: string, license?: string, licenses?: Array<{type: string}>, dependencies?: object}}
 */
function manifestIn(folder) {
	return JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
}

/**
 * Where the package in the folder would find one that it depends on.
 * @param {string} name
 * @param {string} folder
 * @returns {string}
 */
function installedFor(name, folder) {
	const [candidate, parent] = [path.posix.join(folder, 'node_modules', name), path.posix.dirname(folder)];
	if (fs.existsSync(candidate)) return candidate;
	if (parent === folder) throw new Error(`${name} is not installed, so its licence cannot be read.`);
	return installedFor(name, parent);
}

/**
 * Each package's folder, with all of its folders that lead to a bundled file. A package that was itself bundled, as
 * meow was, keeps the licences of what it holds beside that code.
 * @param {string[]} files
 */
function packagesOf(files) {
	/** @type {Map<string, Set<string>>} */
	const packages = new Map();
	/** @type {(root: string, folder: string) => unknown} */
	const add = (root, folder) => packages.set(root, (packages.get(root) ?? new Set([root])).add(folder));
	for (const file of files) {
		const root = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];
		if (root === undefined) continue;
		const {dependencies = {}} = manifestIn(root);
		add(root, root);
		for (let folder = path.posix.dirname(file); folder !== root; folder = path.posix.dirname(folder)) {
			add(root, folder);
			// A folder named after a dependency is a copy of it, as saxen is in read-excel-file.
			const name = path.posix.basename(folder);
			const copied = Object.hasOwn(dependencies, name) ? installedFor(name, root) : undefined;
			if (copied) add(copied, copied);
		}
	}

	return packages;
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function textsIn(folder, pattern) {
	return fs
		.readdirSync(folder)
		.filter(name => pattern.test(name))
		.map(name => fs.readFileSync(`${folder}/${name}`, 'utf8').trim())
		.filter(Boolean);
}

/**
 * @param {string} root
 * @param {Set<string>} folders
 */
function noticeFor(root, folders) {
	const {name, licenses, license = licenses?.map(({type}) => type).join(' OR ')} = manifestIn(root);
	if (typeof license !== 'string' || license === '') throw new Error(`${name} does not name its licence.`);
	const file = path.join(SUPPLIED, `${name}.txt`);
	const supplied = fs.existsSync(file) ? [fs.readFileSync(file, 'utf8').trim()] : [];
	if (textsIn(root, LICENSE_FILE).length + supplied.length === 0)
		throw new Error(`${name} comes with no licence text. Put its text in scripts/licenses/${name}.txt.`);
	const texts = [...folders]
		.sort()
		.flatMap(folder => [LICENSE_FILE, NOTICE_FILE].flatMap(kind => textsIn(folder, kind)));
	return `${[`${name} (${license})`, ...texts, ...supplied].join('\n\n')}\n`;
}

/**
 * The notices of every package that these files come from. Throws if one has no licence, or no text for it.
 * @param {string[]} files With forward slashes, as esbuild lists its inputs.
 */
export function noticesFor(files) {
	return [...packagesOf(files)]
		.sort(([a], [b]) => (a < b ? -1 : 1))
		.map(([root, folders]) => noticeFor(root, folders))
		.join('\n----\n\n');
}

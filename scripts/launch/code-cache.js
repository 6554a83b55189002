// Compiling the bundle is over a third of a start, so the build keeps what V8 compiled. Node 20 has no such cache of its own.
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';
import zlib from 'node:zlib';

const SEAL_BYTES = 4;

/** @param {string} folder */
export function cacheFileIn(folder) {
	return path.join(folder, 'main.cache');
}

/**
 * Ties cached code to its bundle and to this very Node. V8 checks only the bundle's length and its own version, which
 * Node 20.19 and 20.20 share. Code from the other of those, or with a damaged byte, crashes the process.
 * @param {Buffer} code
 * @param {Buffer} bundle
 */
function sealFor(code, bundle) {
	// The size tells apart two builds of one release.
	const node = [process.version, process.platform, process.arch, fs.statSync(process.execPath).size].join(' ');
	const seal = Buffer.alloc(SEAL_BYTES);
	seal.writeUInt32LE(zlib.crc32(code, zlib.crc32(bundle, zlib.crc32(node))));
	return seal;
}

/**
 * @param {string} folder
 * @param {Script} script
 */
export function writeCache(folder, script) {
	const code = script.createCachedData();
	const seal = sealFor(code, fs.readFileSync(path.join(folder, 'main.js')));
	fs.writeFileSync(cacheFileIn(folder), Buffer.concat([code, seal]));
}

/**
 * @param {string} folder
 * @param {Buffer} bundle
 */
function readCache(folder, bundle) {
	try {
		const cache = fs.readFileSync(cacheFileIn(folder));
		const code = cache.subarray(0, -SEAL_BYTES);
		return sealFor(code, bundle).equals(cache.subarray(-SEAL_BYTES)) ? code : undefined;
	} catch {
		// It only saves time.
		return undefined;
	}
}

/** @param {string} folder */
export function compileBundle(folder) {
	const filename = path.join(folder, 'main.js');
	const bundle = fs.readFileSync(filename);
	return new Script(bundle.toString(), {filename, cachedData: readCache(folder, bundle)});
}

/**
 * @param {string} folder
 * @param {Script} script
 */
export function runBundle(folder, script = compileBundle(folder)) {
	const {href: url} = pathToFileURL(path.join(folder, 'main.js'));
	const main = /** @type {(load: NodeJS.Require, importMeta: {url: string}) => void} */ (script.runInThisContext());
	main(createRequire(url), {url});
}

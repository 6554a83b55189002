import {isAscii} from 'node:buffer';
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import manifest from '../package.json' with {type: 'json'};
import {cacheFileIn} from '../scripts/launch/code-cache.js';
import {cleanEnvironment} from '../scripts/lib/pty.ts';
import {inTerminal, temporaryFolder} from './support/command.ts';
import {fileWith} from './support/files.ts';

function node(...args: string[]) {
	return spawnSync(process.execPath, args, {encoding: 'utf8', env: cleanEnvironment()});
}

function copyOfBuild(): string {
	const copy = path.join(temporaryFolder(), 'a copy #1');
	fs.cpSync('dist', copy, {recursive: true});
	return copy;
}

function usesCache(folder: string, before = ''): boolean {
	const check = `import {compileBundle} from './scripts/launch/code-cache.js';
		${before};
		console.log(compileBundle(${JSON.stringify(folder)}).cachedDataRejected === false);`;
	return JSON.parse(node('--input-type=module', '--eval', check).stdout) === true;
}

test('the build leaves a code cache that this Node accepts, wherever it is installed', () => {
	expect([usesCache('dist'), usesCache(copyOfBuild())]).toEqual([true, true]);
});

test('the bundle is all ASCII, which is quicker to read', () => {
	expect(isAscii(fs.readFileSync('dist/main.js'))).toBe(true);
});

test.each(['version', 'platform', 'arch'])('a Node with the same V8 but another %s leaves the cache alone', key => {
	expect(usesCache('dist', `Object.defineProperty(process, '${key}', {value: 'other'})`)).toBe(false);
});

test.each<[string, (cache: string) => void]>([
	['missing', cache => fs.rmSync(cache)],
	['empty', cache => fs.truncateSync(cache)],
	['cut short', cache => fs.truncateSync(cache, 100_000)],
	["another Node's", cache => fs.writeFileSync(cache, fs.readFileSync(cache).fill(1, 4, 8))],
	['damaged', cache => fs.writeFileSync(cache, fs.readFileSync(cache).fill(0, 100_000, 200_000))],
])('the command runs when its code cache is %s', (_, spoil) => {
	const copy = copyOfBuild();
	spoil(cacheFileIn(copy));
	const {stdout, stderr} = node(path.join(copy, 'cli.js'), 'simulate', '--board', 'istanbul', '--games', '3', '--json');
	expect([stderr, JSON.parse(stdout).games]).toEqual(['', 3]);
});

test('a bundle that has changed, but not in length, runs in place of the cached one', () => {
	const copy = copyOfBuild();
	const [bundle, other] = [path.join(copy, 'main.js'), manifest.version.replaceAll(/\d/g, '9')];
	fs.writeFileSync(bundle, fs.readFileSync(bundle, 'utf8').replaceAll(`"${manifest.version}"`, `"${other}"`));
	expect(node(path.join(copy, 'cli.js'), '--version').stdout).toBe(`${other}\n`);
});

test('a game loads no large library, web server or thread', async () => {
	const list = path.join(temporaryFolder(), 'loaded');
	const spy = fileWith(
		'spy.cjs',
		`const {Module} = require('node:module');
		const load = Module.prototype.require;
		Module.prototype.require = function (name) {
			load.call(this, 'node:fs').appendFileSync(${JSON.stringify(list)}, name + '\\n');
			return load.call(this, name);
		};`,
	);
	const session = inTerminal('--board classic --players Ann,Bo', {env: {NODE_OPTIONS: `--require ${spy}`}});
	await session.see('Roll the dice');
	const loaded = fs.readFileSync(list, 'utf8').split('\n');
	expect(loaded).toContain('node:fs');
	expect(loaded.filter(name => /libraries|http|worker_threads/.test(name))).toEqual([]);
});

// Starts the bundle in a folder a few times, on terminals that lead nowhere, and stores the code that V8 compiled for it.
import {once} from 'node:events';
import path from 'node:path';
import {PassThrough} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import v8 from 'node:v8';
import {compileBundle, runBundle, writeCache} from './code-cache.js';

const [ENTER, DOWN, UP] = ['\r', '\u001B[B', '\u001B[A'];

/** The start screen and its game, and then the boards that are drawn in other ways. */
const STARTS = [
	{flags: '', columns: 80, rows: 24, keys: [DOWN, UP, ENTER, DOWN, UP, ENTER, ENTER, ENTER]},
	{flags: '--board classic --players Ann,bot', columns: 160, rows: 50, keys: [DOWN, UP, ENTER]},
	{flags: '--board seattle --players Ann,Bo', columns: 160, rows: 50, keys: [DOWN, UP, ENTER]},
	{flags: '--board istanbul --players Ann,Bo', columns: 80, rows: 24, keys: [DOWN, UP, ENTER]},
];

/** No real terminal keeps this process alive, so it is about to end whenever the game has nothing left to do. */
async function untilIdle() {
	await once(process, 'beforeExit');
	await setImmediate();
}

const folder = path.resolve(process.argv[2]);
const script = compileBundle(folder);
// A cache is made for the flags of the moment, and will be read with those that Node starts with.
v8.setFlagsFromString = () => {};

for (const {flags, columns, rows, keys} of STARTS) {
	const keyboard = Object.assign(new PassThrough(), {isTTY: true, setRawMode: () => keyboard, ref() {}, unref() {}});
	const screen = Object.assign(new PassThrough().resume(), {isTTY: true, columns, rows});
	Object.defineProperties(process, {stdin: {value: keyboard}, stdout: {value: screen}});
	process.argv.splice(2, Infinity, ...`--seed 1 --speed instant ${flags}`.trim().split(' '));
	runBundle(folder, script);
	await untilIdle();
	for (const key of keys) {
		keyboard.write(key);
		await untilIdle();
	}
}

writeCache(folder, script);

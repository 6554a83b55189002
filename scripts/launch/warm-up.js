// Plays the start of a first game on a terminal that leads nowhere, and stores the code that V8 compiled for it.
import path from 'node:path';
import {PassThrough} from 'node:stream';
import v8 from 'node:v8';
import {runBundle, writeCache} from './code-cache.js';

const DIST = path.resolve('dist');
const [ENTER, DOWN, UP] = ['\r', '\u001B[B', '\u001B[A'];

const keyboard = Object.assign(new PassThrough(), {isTTY: true, setRawMode: () => keyboard});
const screen = Object.assign(new PassThrough().resume(), {isTTY: true, columns: 80, rows: 24});

/** @param {string[]} keys */
function pressing(...keys) {
	return keys.map(key => () => keyboard.write(key));
}

const moves = [
	...pressing(DOWN, UP, ENTER, DOWN, UP),
	() => Object.assign(screen, {columns: 160, rows: 50}).emit('resize'),
	...pressing(ENTER, ENTER, ENTER),
	() => writeCache(DIST, script),
];

// No real terminal keeps this process alive, so it is about to end whenever the game has nothing left to do.
process.on('beforeExit', () => {
	const move = moves.shift();
	if (move) setImmediate(move);
});

// A cache is made for the flags of the moment, and will be read with those that Node starts with.
v8.setFlagsFromString = () => {};
Object.defineProperties(process, {stdin: {value: keyboard}, stdout: {value: screen}});
process.argv.push('--seed', '1', '--speed', 'instant');
const script = runBundle(DIST);

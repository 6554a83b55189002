// The build replaces this module with the boards that it exports, so that starting a game parses no YAML.
import fs from 'node:fs';
import type {Board} from '../engine/index.ts';
import {readNative} from './formats/native/native.ts';
import {accept} from './reading.ts';

function read(name: string): Board {
	const text = fs.readFileSync(new URL(`../../boards/${name}.yaml`, import.meta.url), 'utf8');
	return accept(name, readNative(text), {name, presets: new Map()}).board;
}

export const BUILT_IN: ReadonlyMap<string, Board> = new Map(
	['seattle', 'istanbul', 'fortune', 'classic'].map(name => [name, read(name)]),
);

// The build replaces this module with the boards that it exports, so that starting a game parses no YAML.
import fs from 'node:fs';
import type {Board} from '../game/engine/index.ts';
import {expandEdition, modelNameOf} from './editions/native-edition.ts';
import {readNative} from './formats/native/native.ts';
import {validateSource} from './validate.ts';

function readAll(names: readonly string[]): Map<string, Board> {
	const boards = new Map<string, Board>();
	for (const name of names) {
		const source = readNative(fs.readFileSync(new URL(`../../boards/${name}.yaml`, import.meta.url), 'utf8'));
		const like = modelNameOf(source);
		const whole = like === undefined ? source : expandEdition(source, boards.get(like) ?? 'expected an earlier board.');
		boards.set(name, validateSource(name, whole, {name, presets: boards}).board);
	}

	return boards;
}

export const BUILT_IN: ReadonlyMap<string, Board> = readAll(['seattle', 'istanbul', 'fortune', 'classic', 'london']);

import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {LEVEL_WORDS} from '../../table/lobby/seating.ts';
import {PROGRAM_NAME, type Program} from '../../table/match/seat.ts';
import type {Flags} from './flags.ts';
import {readNumber} from './values.ts';

const USUAL_SECONDS = 5;
const MOST_SECONDS = 86_400;

function readProgram(text: string, seconds: number): Program {
	const [, typedName, command] = /^([^=]*)=\s*(\S.*)$/s.exec(text) ?? [];
	if (command === undefined)
		throw new InputError(`--program takes NAME=COMMAND, as in --program "mine=node bot.mjs", not ${quote(text)}.`);
	const name = typedName.trim().toLowerCase();
	if (!PROGRAM_NAME.test(name))
		throw new InputError(
			`${quote(typedName)} cannot name a program. Use up to 14 letters, digits, dots, dashes and underscores, with a letter or a digit first.`,
		);
	// A rung's number is free, and the program then wins over the rung.
	if (LEVEL_WORDS.has(name) && !/^\d$/.test(name))
		throw new InputError(`${quote(name)} is a built-in bot. Give the program another name.`);
	return {name, command, seconds};
}

export function readPrograms({program = [], timeout}: Flags): Program[] {
	if (program.length === 0 && timeout !== undefined)
		throw new InputError('--timeout is for programs, and there is no --program.');
	const seconds = timeout === undefined ? USUAL_SECONDS : readNumber('timeout', timeout, 1, MOST_SECONDS);
	const programs = program.map(text => readProgram(text, seconds));
	const repeated = programs.find(({name}, index) => programs.findIndex(other => other.name === name) < index);
	if (repeated) throw new InputError(`--program gave ${quote(repeated.name)} twice. Each needs a name of its own.`);
	return programs;
}

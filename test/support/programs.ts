import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {quote} from 'shlex';
import {monopoly, temporaryFolder} from './command.ts';

export const NODE = quote(process.execPath);

/** The command of a program that gives these answers first, and a way to see the lines that it has read. */
export function scripted(...answers: string[]) {
	const log = path.join(temporaryFolder(), 'log');
	return {
		command: `LOG=${quote(log)} ${NODE} test/fixtures/programs/scripted.mjs ${answers.map(quote).join(' ')}`,
		lines: () => parseLines(fs.readFileSync(log, 'utf8')),
	};
}

function parseLines(text: string) {
	return text
		.split('\n')
		.filter(Boolean)
		.map(line => JSON.parse(line));
}

/** The lines of `--json`, with the command as the program `mine`. */
export function playWith(command: string, args: string, input = '') {
	return parseLines(monopoly([...args.split(' '), '--json', '--program', `mine=${command}`], input).stdout);
}

import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {PATIENT_SECONDS} from '../../scripts/lib/patience.ts';
import {monopoly, temporaryFolder} from './command.ts';
import {fileWith} from './files.ts';

/** A program's usual five seconds may not be enough to start Node on a busy machine. */
export const PATIENTLY = ['--timeout', `${PATIENT_SECONDS}`];

/** The command that runs Node with these words, in double quotes, which both sh and cmd.exe take. */
export function node(...words: string[]): string {
	return [process.execPath, ...words].map(word => `"${word}"`).join(' ');
}

/** The command of a program with this JavaScript as its source. */
export function program(source: string): string {
	return node(fileWith('program.cjs', source));
}

/** The command of a program that writes this text for as long as anyone reads, and reads nothing itself. */
export function repeating(text: string): string {
	return program(
		`const more = error => error ? process.exit() : process.stdout.write(${JSON.stringify(text)}.repeat(1000), more); more();`,
	);
}

/** The command of a program that gives these answers first, and a way to see the lines that it has read. */
export function scripted(...answers: string[]) {
	const log = path.join(temporaryFolder(), 'log');
	return {
		command: node('test/fixtures/programs/scripted.mjs', fileWith('answers.json', JSON.stringify(answers)), log),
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
	const timeout = args.includes('--timeout') ? [] : PATIENTLY;
	return parseLines(monopoly([...args.split(' '), ...timeout, '--json', '--program', `mine=${command}`], input).stdout);
}

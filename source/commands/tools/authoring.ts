import {toEditableDocument} from '../../board/document.ts';
import {boardJsonSchema} from '../../board/json-schema.ts';
import {firstFew, formatProblem} from '../../board/problems.ts';
import {locateAll} from '../../board/reading.ts';
import {findWarnings, wronglySold} from '../../board/warnings.ts';
import {landingOdds} from '../../odds/landing.ts';
import {quote} from '../../text/clean.ts';
import {summarizeRules} from '../../text/game/rules.ts';
import {count} from '../../text/words.ts';
import {boardFor} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {print, printNotes} from '../output.ts';

export async function check({operand = '', flags}: Call): Promise<void> {
	const reading = await boardFor(operand, flags);
	const {board, notes} = reading;
	const warnings = locateAll(reading, [...(reading.doubts ?? []), ...findWarnings(board, landingOdds(board))]);
	print(`${board.name}: ${summarizeRules(board)}`);
	for (const note of notes) print(`note: ${note}`);
	if (reading.namesOn) print('note: To put these names on Classic, with its sets and cards, add --like classic.');
	for (const line of firstFew(warnings, 'warning', warning => `warning: ${formatProblem(warning)}`)) print(line);
	const [sold] = wronglySold(board);
	if (sold !== undefined) print(`It can be played, but ${quote(sold)} is for sale.`);
	else print(warnings.length === 0 ? 'Ready to play.' : `Ready to play, with ${count(warnings.length, 'warning')}.`);
}

export async function convert({operand = '', flags}: Call): Promise<void> {
	const {board, notes} = await boardFor(operand, flags);
	printNotes(notes);
	print(
		flags.json
			? JSON.stringify(toEditableDocument(board), undefined, 2)
			: (await import('../../board/to-yaml.ts')).toYaml(board).trimEnd(),
	);
}

export async function schema(): Promise<void> {
	print(JSON.stringify(boardJsonSchema(), undefined, 2));
}

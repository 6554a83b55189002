import {quote} from '../../base/clean.ts';
import {count} from '../../base/words.ts';
import {fillBlanks} from '../../board/card-blanks.ts';
import {toEditableDocument} from '../../board/document.ts';
import {boardJsonSchema} from '../../board/json-schema.ts';
import {LIMITS} from '../../board/limits.ts';
import {firstFew, formatProblem} from '../../board/problems.ts';
import {locateAll} from '../../board/validate.ts';
import {findWarnings, wronglySold} from '../../board/warnings.ts';
import type {Board} from '../../game/engine/index.ts';
import {landingOdds} from '../../game/odds/landing.ts';
import {summarizeRules} from '../../view/sentences/rules.ts';
import {boardFor} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {print, printNotes} from '../output.ts';

export async function check({operand = '', flags}: Call): Promise<void> {
	const reading = await boardFor(operand, flags);
	const {board, notes} = reading;
	const warnings = locateAll(reading, findWarnings(board, landingOdds(board)));
	print(`${board.name}: ${summarizeRules(board)}`);
	for (const note of notes) print(`note: ${note}`);
	if (reading.namesOn) print('note: To put these names on Classic, with its sets and cards, add --like classic.');
	for (const line of firstFew(warnings, 'warning', warning => `warning: ${formatProblem(warning)}`)) print(line);
	const [sold] = wronglySold(board);
	if (sold !== undefined) print(`It can be played, but ${quote(sold)} is for sale.`);
	else print(warnings.length === 0 ? 'Ready to play.' : `Ready to play, with ${count(warnings.length, 'warning')}.`);
}

/** A program shows a card's `text` as it finds it. One that would be too long to load again keeps its blanks. */
function withBlanksFilled(board: Board): Board {
	const cards = board.cards.map(card => {
		const text = card.text && fillBlanks(board, card.text, card.effects);
		return text && text.length <= LIMITS.cardText ? {...card, text} : card;
	});
	return {...board, cards};
}

export async function convert({operand = '', flags}: Call): Promise<void> {
	const {board, notes} = await boardFor(operand, flags);
	printNotes(notes);
	print(
		flags.json
			? JSON.stringify(toEditableDocument(withBlanksFilled(board)), undefined, 2).replaceAll(
					'\uFFFD',
					String.raw`\uFFFD`,
				)
			: (await import('../../board/to-yaml.ts')).toYaml(board).trimEnd(),
	);
}

export async function schema(): Promise<void> {
	print(JSON.stringify(boardJsonSchema(), undefined, 2));
}

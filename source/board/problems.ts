import {markControls} from '../base/clean.ts';
import {count, didYouMean} from '../base/words.ts';
import {describePlace, type FilePlace} from './file-place.ts';
import {LIMITS} from './limits.ts';
import {BoardFileError, type Doubt} from './questions.ts';

/** The way to a value in a board document, such as ['spaces', 3, 'price']. */
export type Path = ReadonlyArray<string | number>;

/** Something wrong with a document. The file's reader turns the path into a line or a cell. */
export type Finding = {readonly path: Path; readonly message: string};

/** Something wrong with a file. */
export type Problem = {readonly where: FilePlace; readonly message: string};

export function formatProblem({where, message}: Problem): string {
	// A library's message can hold any amount of the file.
	const text = message.length > LIMITS.messageLength ? `${message.slice(0, LIMITS.messageLength)}…` : message;
	const place = describePlace(where);
	return markControls(place === '' ? text : `${place}: ${text}`);
}

/** A line for each of the first few, and one that counts the rest. */
export function firstFew<Item>(items: readonly Item[], noun: string, write: (item: Item) => string): string[] {
	const lines = items.slice(0, LIMITS.shown).map(item => write(item));
	const rest = items.length - lines.length;
	return rest > 0 ? [...lines, `… and ${count(rest, `more ${noun}`)}.`] : lines;
}

/** A suggestion for the next finding, unless there are already far more than will be shown. */
export function suggestionFor(word: string, known: readonly string[], findings: readonly Finding[]): string {
	return findings.length < LIMITS.suggestions ? didYouMean(word, known) : '';
}

export class BadBoard extends BoardFileError {
	readonly problems: readonly Problem[];

	constructor(file: string, problems: readonly Problem[], clues: readonly string[] = [], doubt?: Doubt) {
		const lines = [
			...firstFew(problems, 'problem', formatProblem),
			...firstFew(clues, 'note', clue => `note: ${clue}`),
		];
		super(`${markControls(file)} has ${count(problems.length, 'problem')}:`, lines, doubt && {file, ...doubt});
		this.problems = problems;
	}
}

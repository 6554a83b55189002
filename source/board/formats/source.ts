import type {AskedColumn} from '../../text/board-questions.ts';
import {LIMITS} from '../limits.ts';
import type {Path, Problem} from '../problems.ts';

/** A name as a list or a sheet gives it. `heading` is the one that it stood under, or else its cell of a column of kinds. */
export type ListedName = {readonly name: string; readonly where: string; readonly heading?: string};

/** What every format's reader gives: a document to validate, and the way back from it to the file. */
export type Source = {
	/** Missing when the file is too broken to make one. */
	readonly document?: unknown;
	readonly locate: (path: Path) => string;
	readonly problems: readonly Problem[];
	/** What the reader filled in or left out, so that nothing happens in silence. */
	readonly notes: readonly string[];
	/** The notes for a screen, where they are too long for one. */
	readonly briefNotes?: readonly string[];
	/** For a list or a sheet, its own names in order, without any space that was filled in. Even too few for a board are given. */
	readonly names?: readonly ListedName[];
	/** For a plain list, the reading whose names go on a model. */
	readonly forEdition?: Source;
	/** Whether the file gives no rents, so that its figures and rules were made up for it. */
	readonly isList?: boolean;
	/** For a table that was refused, what was made of its columns, if saying what they are could mend it. */
	readonly columns?: readonly AskedColumn[];
	/** Notes that could explain a refusal, such as a sheet that was left out. They are shown either way. */
	readonly clues?: readonly string[];
	/** Slips that garble all round them. If the file is refused, they are reported in place of what follows from them. */
	readonly causes?: readonly Problem[];
};

export function unreadable(problems: readonly Problem[]): Source {
	return {locate: () => '', problems, notes: []};
}

export function withClues(source: Source, clues: readonly string[]): Source {
	return {...source, clues: [...clues, ...(source.clues ?? [])]};
}

export function tooManySpaces(): Source {
	return unreadable([{where: '', message: `found more than the limit of ${LIMITS.mostSpaces} spaces.`}]);
}

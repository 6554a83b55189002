import {LIMITS} from '../limits.ts';
import type {Path, Problem} from '../problems.ts';

/** What every format's reader gives: a document to validate, and the way back from it to the file. */
export type Source = {
	/** Missing when the file is too broken to make one. */
	readonly document?: unknown;
	readonly locate: (path: Path) => string;
	readonly problems: readonly Problem[];
	/** What the reader filled in or left out, so that nothing happens in silence. */
	readonly notes: readonly string[];
};

export function unreadable(problems: readonly Problem[]): Source {
	return {locate: () => '', problems, notes: []};
}

export function tooManySpaces(): Source {
	return unreadable([{where: '', message: `found more than the limit of ${LIMITS.mostSpaces} spaces.`}]);
}

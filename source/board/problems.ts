import {defuse} from '../text/clean.ts';
import {Mistake} from '../text/mistake.ts';
import {count} from '../text/words.ts';

/** The way to a value in a board document, such as ['spaces', 3, 'price']. */
export type Path = ReadonlyArray<string | number>;

/** Something wrong with a document. The file's reader turns the path into a line or a cell. */
export type Finding = {readonly path: Path; readonly message: string};

/** Something wrong with a file. */
export type Problem = {readonly where: string; readonly message: string};

export function formatProblem({where, message}: Problem): string {
	return defuse(where === '' ? message : `${where}: ${message}`);
}

export class BadBoard extends Mistake {
	readonly problems: readonly Problem[];

	constructor(file: string, problems: readonly Problem[]) {
		const lines = problems.map(problem => `  ${formatProblem(problem)}`);
		super([`${defuse(file)} has ${count(problems.length, 'problem')}:`, ...lines].join('\n'));
		this.problems = problems;
	}
}

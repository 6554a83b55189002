import type {Board} from '../game/engine/index.ts';
import type {Source} from './formats/source.ts';
import {BadBoard, firstFew, type Finding, type Problem} from './problems.ts';
import {validate, type BoardDefaults} from './validate.ts';

/** A board that is fit to play, with what its reader had to say. */
export type Reading = Pick<Source, 'locate' | 'notes' | 'briefNotes'> & {readonly board: Board};

/** Validates what a reader made of a file, or throws with every problem in the order of the file. */
export function validateSource(file: string, source: Source, context: BoardDefaults): Reading {
	const {causes = [], clues = []} = source;
	const refusal = (problems: readonly Problem[]): BadBoard =>
		new BadBoard(
			file,
			(causes.length > 0 ? causes : problems).toSorted((a, b) => (a.where.number ?? 0) - (b.where.number ?? 0)),
			clues,
			source.doubt,
		);
	if (source.document === undefined) throw refusal(source.problems);
	const {board, findings} = validate(source.document, context);
	const problems = [...source.problems, ...locateAll(source, findings)];
	if (problems.length > 0) throw refusal(problems);
	const told = (notes: readonly string[]): string[] => firstFew([...clues, ...notes], 'note', note => note);
	return {
		board,
		locate: source.locate,
		notes: told(source.notes),
		briefNotes: source.briefNotes && told(source.briefNotes),
	};
}

export function locateAll({locate}: Pick<Source, 'locate'>, findings: readonly Finding[]): Problem[] {
	return findings.map(({path, message}) => ({where: locate(path), message}));
}

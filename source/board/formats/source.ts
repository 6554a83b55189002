import {quote} from '../../base/clean.ts';
import {count} from '../../base/words.ts';
import {parseAmount} from '../amounts.ts';
import {checkValue} from '../check-value.ts';
import {amount, type wholeNumber} from '../fields.ts';
import {NOWHERE, type FilePlace} from '../file-place.ts';
import {BOARD_FORMAT, LIMITS} from '../limits.ts';
import type {Finding, Path, Problem} from '../problems.ts';
import type {Doubt} from '../questions.ts';
import type {BoardDocument, SpaceDocument} from '../schema.ts';

/** A name as a list or a sheet gives it. `heading` is the kind or the set that the file gives it. */
export type ListedName = {readonly name: string; readonly where: FilePlace; readonly heading?: string};

/** What every format's reader gives: a document to validate, and the way back from it to the file. */
export type Source = {
	/** Missing when the file is too broken to make one. */
	readonly document?: unknown;
	readonly locate: (path: Path) => FilePlace;
	readonly problems: readonly Problem[];
	/** What the reader filled in, so that nothing happens in silence. */
	readonly notes: readonly string[];
	/** The notes for a screen, where they are too long for one. */
	readonly briefNotes?: readonly string[];
	/** For a list or a sheet, its own names in order, without any space that was filled in. Even too few for a board are given. */
	readonly names?: readonly ListedName[];
	/** Whether the file gives no rents, so that its figures and rules were made up for it. */
	readonly isList?: boolean;
	/** For a file that was refused, what a person could settle to mend it. */
	readonly doubt?: Doubt;
	/** Notes on how the file was taken, such as a line that was left out. They are shown with a refusal too. */
	readonly clues?: readonly string[];
	/** Slips that garble all round them. If the file is refused, they are reported in place of what follows from them. */
	readonly causes?: readonly Problem[];
};

export function unreadable(problems: readonly Problem[]): Source {
	return {locate: () => NOWHERE, problems, notes: []};
}

export function withClues(source: Source, clues: readonly string[]): Source {
	return {...source, clues: [...clues, ...(source.clues ?? [])]};
}

export const TOO_MANY_SPACES: Problem = {
	where: NOWHERE,
	message: `found more than the limit of ${LIMITS.mostSpaces} spaces.`,
};

/** A value of a sheet or a line of a file, and where it stands. One from a table has the heading of its column. */
export type Cell = {readonly text: string; readonly where: FilePlace; readonly heading?: string};

/** A space made of cells. `places` says where each of its keys came from, with `rent1` for the rent with one house. */
export type SpaceEntry = {
	readonly space: SpaceDocument;
	readonly heading?: string;
	readonly places: {readonly name: FilePlace} & Readonly<Record<string, FilePlace>>;
};

/** Stands in a cell for a formula that was saved without its result. */
export const NO_STORED_VALUE = '#NO_VALUE!';

// Known by their text, since a CSV file keeps no more of them than that. The last are LibreOffice's.
const SHEET_ERROR =
	/^(?:#(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!|#NAME\?|#N\/A|#GETTING_DATA|Err:5\d\d)$/;

/** Whether this is what a spreadsheet puts in place of a formula's result. */
export function isErrorCell(text: string): boolean {
	return text === NO_STORED_VALUE || SHEET_ERROR.test(text);
}

/** More faults than this in one field are a fault of its whole column. */
const MOST_REPEATS = 3;

/** The rules that a table or someone else's JSON can state. */
export type MoneyRule = 'cash' | 'salary' | 'jailFine';

/** Collects what a reader has to say while it turns cells into spaces. */
export class ReaderLog {
	readonly notes: string[] = [];
	readonly clues: string[] = [];
	readonly rules: Partial<Record<MoneyRule, number>> = {};
	/** What the file gives for every street that has no house price of its own. */
	housePrice: number | undefined;
	doubt: Doubt | undefined;
	readonly #byField = new Map<string, Problem[]>();

	get hasProblems(): boolean {
		return this.#byField.size > 0;
	}

	get problems(): Problem[] {
		return [...this.#byField.values()].flatMap(problems => {
			if (problems.length <= MOST_REPEATS) return problems;
			const [{where, message}] = problems;
			return {where, message: `${message} The same goes for ${count(problems.length - 1, 'more row')}.`};
		});
	}

	add(problem: Problem, field = ''): void {
		const problems = this.#byField.get(field) ?? [];
		problems.push(problem);
		this.#byField.set(field, problems);
	}

	/** Refuses the file for something that a person could settle. */
	ask(problem: Problem, doubt: Doubt): void {
		this.add(problem);
		this.doubt = doubt;
	}

	refuse(cell: Cell, field: string, expected: string, cure = ''): void {
		if (this.refuseError(cell, field)) return;
		const found = cell.text === '' ? 'nothing' : quote(cell.text);
		this.add({where: cell.where, message: `${field}: found ${found}, expected ${expected}.${cure}`}, field);
	}

	/** Keeps an amount that the file gives for a rule, unless it has given another. */
	state(rule: MoneyRule, value: number, cell: Cell): void {
		const kept = (this.rules[rule] ??= value);
		if (kept !== value) this.refuse(cell, rule, `one figure, but the file also gives ${kept}`, ' Keep one.');
	}

	/** Complains if the cell holds an error in place of a value, and says whether it does. */
	refuseError({text, where}: Cell, field: string): boolean {
		if (!isErrorCell(text)) return false;
		const found =
			text === NO_STORED_VALUE
				? 'a formula with no stored value. Open the workbook in a spreadsheet and save it'
				: `the spreadsheet error ${quote(text)}, expected a value. Mend the formula`;
		this.add({where, message: `${field}: found ${found}, or type the value.`}, field);
		return true;
	}

	/** The cell's number. After a problem it has none, and reading goes on to find the other problems. */
	number(cell: Cell, field: string, schema: ReturnType<typeof wholeNumber> = amount): number | undefined {
		if (this.refuseError(cell, field)) return undefined;
		const findings: Finding[] = [];
		const value = checkValue(schema, parseAmount(cell.text) ?? cell.text, [field], findings);
		for (const {message} of findings) this.add({where: cell.where, message}, field);
		return value;
	}

	toRefusal(): Source {
		return {...unreadable(this.problems), clues: this.clues, doubt: this.doubt};
	}

	toSource(entries: readonly SpaceEntry[], head: Omit<BoardDocument, 'format' | 'spaces'>): Source {
		const locate = ([part, index, key, step]: Path): FilePlace => {
			const places = part === 'spaces' && typeof index === 'number' ? entries.at(index)?.places : undefined;
			return places?.[`${key}${step ?? ''}`] ?? places?.[key] ?? places?.name ?? NOWHERE;
		};

		const rules = {...head.rules, ...this.rules};
		const document: BoardDocument = {format: BOARD_FORMAT, ...head, rules, spaces: entries.map(({space}) => space)};
		const names = entries.flatMap(({space: {name}, places, heading}) =>
			places.name === NOWHERE ? [] : [{name, where: places.name, heading}],
		);
		return {...this.toRefusal(), document, locate, names, notes: this.notes};
	}
}

import {InputError} from './input-error.ts';

/** What a table's column can be taken for, and how that is said. */
export const COLUMN_ROLES = {
	name: 'name',
	id: 'position',
	type: 'kind',
	group: 'set',
	color: 'colour',
	price: 'price',
	rent: 'rent',
	rent1: '1 house',
	rent2: '2 houses',
	rent3: '3 houses',
	rent4: '4 houses',
	rent5: 'hotel',
	rents: 'rent levels',
	housePrice: 'house price',
	amount: 'tax',
	owner: 'owner',
	short: 'short name',
} as const;

export type ColumnRole = keyof typeof COLUMN_ROLES;

/** A role for each column of a table, or none for one that is not used. */
export type ColumnRoles = ReadonlyArray<ColumnRole | undefined>;

export type AskedColumn = {
	readonly letter: string;
	readonly heading: string;
	readonly values: readonly string[];
	readonly role: ColumnRole | undefined;
	readonly isUnplaced: boolean;
};

/** A table whose columns only a person can settle, with what was made of them so far. */
export type ColumnQuestion = {readonly file: string; readonly columns: readonly AskedColumn[]};

/** A board file that was refused. It has a question if saying what its columns are could mend that. */
export class BoardFileError extends InputError {
	readonly question: ColumnQuestion | undefined;
	/** The lines under the heading. */
	readonly details: readonly string[];

	constructor(heading: string, details: readonly string[], question?: ColumnQuestion) {
		super([heading, ...details].join('\n  '));
		this.details = details;
		this.question = question;
	}
}

export function questionOf(error: unknown): ColumnQuestion | undefined {
	return error instanceof BoardFileError ? error.question : undefined;
}

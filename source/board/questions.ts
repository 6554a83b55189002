import {InputError} from '../base/errors.ts';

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

/** What a space of an unknown kind can be taken for, and how that is said. */
export const SPACE_KINDS = {
	street: 'A street',
	station: 'A station',
	utility: 'A utility',
	tax: 'A tax',
	chance: 'Chance',
	chest: 'Community Chest',
	rest: 'A rest',
	parking: 'Free Parking',
	jail: 'The jail',
	goToJail: 'Go to jail',
	go: 'Go',
} as const;

export type SpaceKind = keyof typeof SPACE_KINDS;

/** What a file says and the reader cannot place, which only a person can settle. */
export type Doubt =
	| {readonly kind: 'columns'; readonly columns: readonly AskedColumn[]}
	/** `spaces` are the names of those that have the word. For a space that the file gives no kind, the word is its name. */
	| {readonly kind: 'kind'; readonly word: string; readonly spaces: readonly string[]}
	/** `row` is what the answer is filed under, and each figure has the heading of its column. */
	| {
			readonly kind: 'tax';
			readonly row: number;
			readonly name: string;
			readonly figures: ReadonlyArray<{readonly heading: string; readonly amount: number}>;
	  };

/** Doubts are asked one at a time. */
export type BoardQuestion = {readonly file: string} & Doubt;

/** All that a person has settled about a file so far. */
export type BoardAnswers = {
	readonly roles?: ColumnRoles;
	readonly kinds?: ReadonlyMap<string, SpaceKind>;
	readonly taxes?: ReadonlyMap<number, number>;
};

/** A board file that was refused. It has a question if an answer could mend that. */
export class BoardFileError extends InputError {
	readonly question: BoardQuestion | undefined;
	/** The lines under the heading. */
	readonly details: readonly string[];

	constructor(heading: string, details: readonly string[], question?: BoardQuestion) {
		super([heading, ...details].join('\n  '));
		this.details = details;
		this.question = question;
	}
}

export function questionOf(error: unknown): BoardQuestion | undefined {
	return error instanceof BoardFileError ? error.question : undefined;
}

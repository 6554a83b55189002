import {groupDigits} from '../base/words.ts';
import {NOWHERE, type FilePlace} from './file-place.ts';

/** The version of the native format. Every later version of the game must still read every earlier one. */
export const BOARD_FORMAT = 1;

/** What keeps any file, however it was made, quick to read and safe to play. */
export const LIMITS = {
	fewestSpaces: 4,
	mostSpaces: 500,
	fileBytes: 2_000_000,
	/** JSON with the most values, and each bracket on a line of its own, has fewer. */
	lines: 100_000,
	unpackedBytes: 5_000_000,
	/** Files inside a workbook, of which each sheet is one. */
	workbookParts: 500,
	amount: 1_000_000_000,
	nesting: 12,
	/** Values in a native file, with each alias counted as often as it is used. */
	values: 50_000,
	/** Aliases in a native file, and anchors too. */
	aliases: 1000,
	/** Files in a row, each `like` the next. */
	models: 4,
	/** A file that is `like` another file, since every file of the chain is read. */
	editionBytes: 50_000,
	/** Cells in use in a table, or in all the visible sheets of a workbook. */
	cells: 20_000,
	/** Characters in one cell, and in all of them. */
	cellText: 2000,
	tableText: 500_000,
	columns: 100,
	/** Rows of a sheet that are read, and items of a list in YAML. It is well past what a board can hold. */
	rows: 1500,
	decks: 8,
	cards: 100,
	players: 8,
	dice: 4,
	houses: 5,
	wait: 100,
	rounds: 1_000_000,
	minutes: 1440,
	nameLength: 80,
	cardText: 200,
	/** Problems, warnings or notes that are shown. The rest are counted. */
	shown: 20,
	messageLength: 500,
	/** Problems that get a "Did you mean", which takes a search for each. */
	suggestions: 200,
} as const;

/** The problem of a file that has too much of something. */
export function overLimit(limit: number, things: string): {readonly where: FilePlace; readonly message: string} {
	return {where: NOWHERE, message: `found more than the limit of ${groupDigits(limit)} ${things}.`};
}

import {quote} from '../base/clean.ts';

/** Where something stands in a board's file. */
export type FilePlace = {
	/** Text has lines, a workbook has rows, and a list in JSON has items. */
	readonly unit?: 'line' | 'row' | 'item';
	readonly number?: number;
	/** A column's letters. */
	readonly column?: string;
	readonly key?: string;
	/** The name of the row's sheet or the item's list, where it needs one. */
	readonly within?: string;
};

/** For what is true of the whole file, or is not in it. */
export const NOWHERE: FilePlace = {};

export function atLine(number: number): FilePlace {
	return {unit: 'line', number};
}

export function describePlace({unit, number, column, key, within}: FilePlace): string {
	const name = within === undefined ? '' : quote(within);
	const parts = {
		line: [`line ${number}`, column && `column ${column}`],
		row: [name && `sheet ${name}`, column ? `cell ${column}${number}` : `row ${number}`],
		item: [`item ${number}${name && ` of ${name}`}`],
	};
	return [...(unit ? parts[unit] : []), key !== undefined && `key ${quote(key)}`].filter(Boolean).join(', ');
}

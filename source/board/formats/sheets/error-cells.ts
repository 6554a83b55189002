import {quote} from '../../../text/clean.ts';

/** Stands in a cell for a formula that was saved without its result. */
export const NO_STORED_VALUE = '#NO_VALUE!';

// Known by their text, since a CSV file keeps no more of them than that. The last are LibreOffice's.
const SHEET_ERROR =
	/^(?:#(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!|#NAME\?|#N\/A|#GETTING_DATA|Err:5\d\d)$/;

/** Whether this is what a spreadsheet puts in place of a formula's result. */
export function isErrorCell(text: string): boolean {
	return text === NO_STORED_VALUE || SHEET_ERROR.test(text);
}

export function describeErrorCell(text: string): string {
	return text === NO_STORED_VALUE
		? 'found a formula with no stored value. Open the workbook in a spreadsheet and save it, or type the value.'
		: `found the spreadsheet error ${quote(text)}, expected a value. Mend the formula, or type the value.`;
}

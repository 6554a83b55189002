import {graphemes, isNarrow, widthOf} from '../text/width.ts';

/** A style as the terminal takes it: the parameters that follow a reset, such as ";1;38;5;32". Colours come last. */
export type StyleCodes = string;

/** Text that is all in one style. */
export type CodedText = {readonly text: string; readonly codes: StyleCodes};

/** A row of the screen, with an entry for each column. The further columns of a wide character are empty. */
export type Cells = {readonly texts: string[]; readonly styles: StyleCodes[]};

export const NO_CELLS: Cells = {texts: [], styles: []};

export function toCells(row: readonly CodedText[]): Cells {
	const cells: Cells = {texts: [], styles: []};
	for (const {text, codes} of row) {
		const isSimple = isNarrow(text);
		for (const piece of graphemes(text)) {
			// A control character has no width, so it gets no cell and never reaches the terminal.
			for (let column = 0, width = isSimple ? 1 : widthOf(piece); column < width; column++) {
				cells.texts.push(column === 0 ? piece : '');
				cells.styles.push(codes);
			}
		}
	}

	return cells;
}

export function withoutColor(codes: StyleCodes): StyleCodes {
	return codes.replace(/;\d\d.*/, '');
}

export function switchStyle(codes: StyleCodes): string {
	return `\u001B[0${codes}m`;
}

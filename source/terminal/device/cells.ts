import type {BoxProps, DOMElement} from 'ink';
import {createElement, type ReactNode, type Ref} from 'react';
import {graphemes, isNarrow, spaces, widthOf} from '../../base/width.ts';
import {withCodes} from '../layout/style/spans.ts';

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

export type CodedRow = readonly CodedText[];

// A `Transform` would do, but for its wrapping. With "end", Ink leaves text as it is.
const UNWRAPPED = {flexGrow: 0, flexShrink: 1, flexDirection: 'row', textWrap: 'end'};

/**
 * One node of Ink's for many styled rows. Its text is blank, and only gives it its size.
 * Our renderer takes the rows as they are, and stock Ink asks the transform for each as escape sequences.
 * It can be placed as a `Box` is, which on a board saves a node for every cell.
 */
export function codedRowsElement(rows: readonly CodedRow[], place?: BoxProps, ref?: Ref<DOMElement>): ReactNode {
	const blanks = rows.map(row => spaces(row.reduce((sum, {text}) => sum + widthOf(text), 0)));
	const transform = (_blank: string, index: number): string =>
		rows[index].map(({text, codes}) => withCodes(text, codes)).join('');
	const style = {...UNWRAPPED, ...place};
	return createElement('ink-text', {ref, style, internal_transform: transform, rows}, blanks.join('\n'));
}

/** The rows of a node that was made by `codedRowsElement`. */
export function codedRowsOf({attributes}: DOMElement): readonly CodedRow[] | undefined {
	return (attributes as {rows?: readonly CodedRow[]}).rows;
}

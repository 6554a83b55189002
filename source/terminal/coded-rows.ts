import type {DOMElement} from 'ink';
import {createElement, type ReactNode} from 'react';
import {spaces, widthOf} from '../text/width.ts';
import type {CodedText, StyleCodes} from './cells.ts';

export type CodedRow = readonly CodedText[];

// A `Transform` would do, but for its wrapping. With "end", Ink leaves text as it is.
const UNWRAPPED = {flexGrow: 0, flexShrink: 1, flexDirection: 'row', textWrap: 'end'};

const RESET = '\u001B[0m';

function opening(codes: StyleCodes): string {
	return `\u001B[${codes.slice(1)}m`;
}

/**
 * One node of Ink's for many styled rows. Its text is blank, and only gives it its size.
 * Our renderer takes the rows as they are, and stock Ink asks the transform for each as escape sequences.
 */
export function codedRowsElement(rows: readonly CodedRow[]): ReactNode {
	const blanks = rows.map(row => spaces(row.reduce((sum, {text}) => sum + widthOf(text), 0)));
	const transform = (_blank: string, index: number): string =>
		rows[index].map(({text, codes}) => (codes === '' ? text : opening(codes) + text + RESET)).join('');
	return createElement('ink-text', {style: UNWRAPPED, internal_transform: transform, rows}, blanks.join('\n'));
}

/** The rows of a node that was made by `codedRowsElement`. */
export function codedRowsOf({attributes}: DOMElement): readonly CodedRow[] | undefined {
	return (attributes as {rows?: readonly CodedRow[]}).rows;
}

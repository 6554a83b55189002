import type {DOMElement} from 'ink';
import {parseCells, withoutStyles} from '../ansi.ts';
import {codedRowsOf, toCells, type Cells, type CodedRow} from '../cells.ts';
import measureText from './measure-text.ts';

// What stock Ink draws and our renderer does not. Each is an error, so that none is left out in silence.

function refuse(feature: string): never {
	throw new Error(`The renderer in terminal/device/ink-parts cannot draw ${feature}`);
}

export function checkBox({style, internal_static: isStatic}: DOMElement): void {
	if (isStatic) refuse('Static');
	if (style.borderStyle) refuse('a Box with a borderStyle');
	if (style.backgroundColor) refuse('a Box with a backgroundColor');
	if (style.overflowX === 'hidden' || style.overflowY === 'hidden' || style.overflow === 'hidden')
		refuse('a Box that hides its overflow');
}

function checkFits({style: {textWrap = 'wrap'}, yogaNode}: DOMElement, text: string): void {
	const wouldBeCut = textWrap === 'wrap' || textWrap.startsWith('truncate');
	if (wouldBeCut && measureText(text).width > (yogaNode?.getComputedWidth() ?? 0))
		refuse(`a Text that does not fit: ${JSON.stringify(withoutStyles(text))}`);
}

function checkEscapes(text: string): void {
	if (withoutStyles(text).includes('\u001B')) refuse(`an escape sequence that is no style: ${JSON.stringify(text)}`);
}

/** A row as a node gives it: coded by `Rows`, or with the escape sequences of an ordinary `Text`. */
type RowSource = CodedRow | string;

/** The cells of a text node, and what they were made from. */
export type NodeText = {readonly sources: readonly RowSource[]; readonly rows: readonly Cells[]};

/** As in Ink, the transform of a nested node gets its whole text, and that of the outermost gets one row at a time. */
function innerText({childNodes}: DOMElement): string {
	const texts = childNodes.map((child, index) => {
		if (child.nodeName === '#text') return child.nodeValue;
		if (codedRowsOf(child)) throw new Error('Rows cannot be nested inside a Text');
		const text = innerText(child);
		return text !== '' && child.internal_transform ? child.internal_transform(text, index) : text;
	});
	return texts.join('');
}

function ordinaryRows(node: DOMElement): string[] {
	const text = innerText(node);
	if (text === '') return [];
	checkFits(node, text);
	const rows = text.split('\n').map((row, index) => node.internal_transform?.(row, index) ?? row);
	rows.forEach(checkEscapes);
	return rows;
}

function isSame(a: RowSource, b: RowSource | undefined): boolean {
	if (typeof a === 'string' || typeof b !== 'object') return a === b;
	return a.length === b.length && a.every(({text, codes}, index) => text === b[index].text && codes === b[index].codes);
}

/** A row that reads as it did last time keeps its cells, so that the canvas can tell by identity. */
export function textOf(node: DOMElement, last: NodeText | undefined): NodeText {
	const sources: readonly RowSource[] = codedRowsOf(node) ?? ordinaryRows(node);
	if (sources === last?.sources) return last;
	const rows = sources.map((source, index) => {
		if (last && isSame(source, last.sources[index])) return last.rows[index];
		return typeof source === 'string' ? parseCells(source) : toCells(source);
	});
	return {sources, rows};
}

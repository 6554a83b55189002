// What stock Ink draws and our renderer does not. Each is an error, so that none is left out in silence.
import type {DOMElement} from 'ink';
import {withoutStyles} from '../ansi.ts';
import measureText from './measure-text.ts';

function refuse(feature: string): never {
	throw new Error(`The renderer in terminal/ink-parts cannot draw ${feature}`);
}

export function checkBox({style, internal_static: isStatic}: DOMElement): void {
	if (isStatic) refuse('Static');
	if (style.borderStyle) refuse('a Box with a borderStyle');
	if (style.backgroundColor) refuse('a Box with a backgroundColor');
	if (style.overflowX === 'hidden' || style.overflowY === 'hidden' || style.overflow === 'hidden')
		refuse('a Box that hides its overflow');
}

export function checkFits({style: {textWrap = 'wrap'}, yogaNode}: DOMElement, text: string): void {
	const wouldBeCut = textWrap === 'wrap' || textWrap.startsWith('truncate');
	if (wouldBeCut && measureText(text).width > (yogaNode?.getComputedWidth() ?? 0))
		refuse(`a Text that does not fit: ${JSON.stringify(withoutStyles(text))}`);
}

export function checkEscapes(text: string): void {
	if (withoutStyles(text).includes('\u001B')) refuse(`an escape sequence that is no style: ${JSON.stringify(text)}`);
}

import type {DOMElement} from 'ink';
import type Canvas from './canvas.ts';

type Writing = {readonly x: number; readonly y: number; readonly text: string};

/** What each node wrote in the last frame, and where its parent was then. */
const lastWritten = new WeakMap<
	DOMElement,
	{readonly x: number; readonly y: number; readonly writings: readonly Writing[]}
>();

function textOf(node: DOMElement): string {
	const text = node.childNodes.map(child => (child.nodeName === '#text' ? child.nodeValue : textOf(child))).join('');
	const {internal_transform: transform} = node;
	return transform && text !== '' ? text.split('\n').map(transform).join('\n') : text;
}

function writingsOf(node: DOMElement, x: number, y: number): readonly Writing[] {
	const layout = node.yogaNode;
	if (!layout) return [];
	// Any change of text makes Yoga lay out the nodes above it again, so a node that it has not touched is as it was.
	const last = lastWritten.get(node);
	if (last?.x === x && last.y === y && !layout.hasNewLayout()) return last.writings;
	layout.markLayoutSeen();

	const left = x + layout.getComputedLeft();
	const top = y + layout.getComputedTop();
	const writings =
		node.nodeName === 'ink-text'
			? textOf(node)
					.split('\n')
					.map((text, row) => ({x: left, y: top + row, text}))
			: node.childNodes.flatMap(child => (child.nodeName === '#text' ? [] : writingsOf(child, left, top)));
	lastWritten.set(node, {x, y, writings});
	return writings;
}

/**
 * Stands in for Ink's walk of the tree, which visits every node at every frame. This skips what has not changed.
 * It draws text alone: the game has no use for Ink's borders, backgrounds, wrapping or clipping.
 */
export default function drawNode(root: DOMElement, canvas: Canvas): void {
	for (const {x, y, text} of writingsOf(root, 0, 0)) canvas.write(x, y, text);
}

export function renderNodeToScreenReaderOutput(): never {
	throw new Error('Screen readers are served by --plain');
}

import type {DOMElement} from 'ink';
import type {default as Canvas, Stroke} from './canvas.ts';

/** What each node wrote in the last frame, and where its parent was then. */
const lastWritten = new WeakMap<
	DOMElement,
	{readonly x: number; readonly y: number; readonly strokes: readonly Stroke[]}
>();

// Joined with concat, which copies a long list many times faster than flatMap does.
const NONE: readonly Stroke[] = [];

function textOf(node: DOMElement): string {
	const text = node.childNodes.map(child => (child.nodeName === '#text' ? child.nodeValue : textOf(child))).join('');
	const {internal_transform: transform} = node;
	return transform && text !== '' ? text.split('\n').map(transform).join('\n') : text;
}

function strokesOf(node: DOMElement, x: number, y: number): readonly Stroke[] {
	const layout = node.yogaNode;
	if (!layout) return [];
	// Any change of text makes Yoga lay out the nodes above it again, so a node that it has not touched is as it was.
	const last = lastWritten.get(node);
	if (last?.x === x && last.y === y && !layout.hasNewLayout()) return last.strokes;
	layout.markLayoutSeen();

	const left = x + layout.getComputedLeft();
	const top = y + layout.getComputedTop();
	const strokes =
		node.nodeName === 'ink-text'
			? textOf(node)
					.split('\n')
					.map((text, row) => ({x: left, y: top + row, text}))
			: NONE.concat(...node.childNodes.map(child => (child.nodeName === '#text' ? NONE : strokesOf(child, left, top))));
	lastWritten.set(node, {x, y, strokes});
	return strokes;
}

/**
 * Stands in for Ink's walk of the tree, which visits every node at every frame. This skips what has not changed.
 * It draws text alone: the game has no use for Ink's borders, backgrounds, wrapping or clipping.
 */
export default function drawNode(root: DOMElement, canvas: Canvas): void {
	for (const stroke of strokesOf(root, 0, 0)) canvas.write(stroke);
}

export function renderNodeToScreenReaderOutput(): never {
	throw new Error('Screen readers are served by --plain');
}

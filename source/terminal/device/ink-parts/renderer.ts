import type {DOMElement} from 'ink';
import {memoize} from '../../../base/memoize.ts';
import type {Cells} from '../cells.ts';
import {Canvas} from './canvas.ts';
import {checkBox, textOf, type NodeText} from './node-text.ts';

/** Yoga's `Display.None`. React sets it too, for what `Suspense` hides, so the node's style would not tell. */
const DISPLAY_NONE = 1;

type KnownNode = {x: number; y: number; isHidden: boolean; text?: NodeText};

/** Draws one screen's tree of nodes, again and again. */
class TreeDrawer {
	readonly #canvas = new Canvas();
	readonly #known = new WeakMap<DOMElement, KnownNode>();

	draw(root: DOMElement): readonly Cells[] {
		this.#canvas.clear(root.yogaNode?.getComputedHeight() ?? 0);
		this.#visit(root, 0, 0, true);
		return this.#canvas.rows();
	}

	/**
	 * Every node is visited, because a change of style leaves no mark on the layout.
	 * Yoga is slow to answer, so it is asked only where the parent was moved or laid out again.
	 */
	#visit(node: DOMElement, parentX: number, parentY: number, mayHaveMoved: boolean): void {
		const layout = node.yogaNode;
		if (!layout) return;
		let known = this.#known.get(node);
		let childrenMayHaveMoved = false;
		if (!known || mayHaveMoved) {
			const [x, y] = [parentX + layout.getComputedLeft(), parentY + layout.getComputedTop()];
			const isLaidOutAgain = layout.hasNewLayout();
			childrenMayHaveMoved = isLaidOutAgain || known?.x !== x || known.y !== y;
			if (!known || childrenMayHaveMoved) {
				layout.markLayoutSeen();
				known = {x, y, isHidden: Number(layout.getDisplay()) === DISPLAY_NONE, text: known?.text};
				this.#known.set(node, known);
			}
		}

		if (known.isHidden) return;
		const {x, y} = known;
		if (node.nodeName === 'ink-text') {
			known.text = textOf(node, known.text);
			this.#canvas.write(x, y, known.text.rows);
			return;
		}

		checkBox(node);
		for (const child of node.childNodes) if (child.nodeName !== '#text') this.#visit(child, x, y, childrenMayHaveMoved);
	}
}

/** The host, as our renderer sees it. Ink's own way out carries only text, which the host would have to parse. */
export type Receiver = {
	/** A row that has not changed is the same object as last time. */
	readonly show: (rows: readonly Cells[]) => void;
	readonly fail: (error: unknown) => void;
};

/** Props for the outermost `Box`. Ink keeps a prop that it does not know in the node's style, and does nothing with it. */
export function drawnFor(receiver: Receiver): object {
	return {receiver};
}

const NOTHING_TO_WRITE = {output: '', outputHeight: 0, staticOutput: ''};

/** Each screen has a root of its own, and so a drawer of its own. */
const drawerOf = memoize((_root: DOMElement) => new TreeDrawer());

/** Stands in for Ink's renderer. It hands cells straight to the host, and leaves Ink no text to write. */
export default function render(root: DOMElement, isForScreenReader: boolean): typeof NOTHING_TO_WRITE {
	if (root.childNodes.length === 0) return NOTHING_TO_WRITE;
	const {receiver} = root.childNodes[0].style as {receiver?: Receiver};
	if (!receiver) throw new Error('This build of Ink draws only through the terminal host');
	// Ink calls this in the middle of a commit, where no error boundary would catch anything.
	try {
		if (isForScreenReader) throw new Error('Screen readers are served by --plain');
		receiver.show(drawerOf(root).draw(root));
	} catch (error) {
		receiver.fail(error);
	}

	return NOTHING_TO_WRITE;
}

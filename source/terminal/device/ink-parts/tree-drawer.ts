import type {DOMElement} from 'ink';
import type {Cells} from '../cells.ts';
import {Canvas} from './canvas.ts';
import {checkBox, textOf, type NodeText} from './node-text.ts';

/** Yoga's `Display.None`. React sets it too, for what `Suspense` hides, so the node's style would not tell. */
const DISPLAY_NONE = 1;

type KnownNode = {x: number; y: number; isHidden: boolean; text?: NodeText};

/** Draws one screen's tree of nodes, again and again. */
export class TreeDrawer {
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

import type {DOMElement} from 'ink';
import type {Cells} from '../cells.ts';
import {TreeDrawer} from './tree-drawer.ts';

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

function receiverOf(root: DOMElement): Receiver | undefined {
	return (root.childNodes.at(0)?.style as {receiver?: Receiver} | undefined)?.receiver;
}

const NOTHING_TO_WRITE = {output: '', outputHeight: 0, staticOutput: ''};

/** Each screen has a root of its own, and so a drawer of its own. */
const drawers = new WeakMap<DOMElement, TreeDrawer>();

/** Stands in for Ink's renderer. It hands cells straight to the host, and leaves Ink no text to write. */
export default function render(root: DOMElement, isForScreenReader: boolean): typeof NOTHING_TO_WRITE {
	if (root.childNodes.length === 0) return NOTHING_TO_WRITE;
	const receiver = receiverOf(root);
	if (!receiver) throw new Error('This build of Ink draws only through the terminal host');
	// Ink calls this in the middle of a commit, where no error boundary would catch anything.
	try {
		if (isForScreenReader) throw new Error('Screen readers are served by --plain');
		const drawer = drawers.get(root) ?? new TreeDrawer();
		drawers.set(root, drawer);
		receiver.show(drawer.draw(root));
	} catch (error) {
		receiver.fail(error);
	}

	return NOTHING_TO_WRITE;
}

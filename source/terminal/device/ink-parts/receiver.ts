import type {DOMElement} from 'ink';
import type {Cells} from '../cells.ts';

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

export function receiverOf(root: DOMElement): Receiver | undefined {
	return (root.childNodes.at(0)?.style as {receiver?: Receiver} | undefined)?.receiver;
}

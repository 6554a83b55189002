import type {DOMElement} from 'ink';
import {useLayoutEffect, useRef, type RefObject} from 'react';
import {widthOf} from '../../base/width.ts';
import {codedRowsOf} from './cells.ts';
import {useIsDeaf} from './context.ts';
import type {Click} from './keys.ts';

/** The click is counted from the top left corner of the box. */
export type ClickHandler = (click: Click) => void;

const handlers = new WeakMap<DOMElement, ClickHandler | undefined>();

/** Gives the ref for a `Box` that takes clicks. */
export function useClickTarget(onClick: ClickHandler | undefined): RefObject<DOMElement | null> {
	const box = useRef<DOMElement>(null);
	const handler = useIsDeaf() ? undefined : onClick;
	useLayoutEffect(() => {
		if (box.current) handlers.set(box.current, handler);
	}, [handler]);
	return box;
}

/** Text covers what it draws, and a box that takes clicks covers all of itself. Any other box is see-through. */
function covers(node: DOMElement, {column, row}: Click): boolean {
	const {yogaNode} = node;
	if (!yogaNode || column < 0 || row < 0 || row >= yogaNode.getComputedHeight()) return false;
	const [rows, takesClicks] = [codedRowsOf(node), handlers.get(node) !== undefined];
	if (rows && !takesClicks) return column < widthOf((rows.at(row) ?? []).map(({text}) => text).join(''));
	return (node.nodeName === 'ink-text' || takesClicks) && column < yogaNode.getComputedWidth();
}

/** What a click would do. It goes to whatever is drawn last at its place, or to the nearest box round that which takes clicks. */
export function findClickAction(root: DOMElement, click: Click): (() => void) | undefined {
	let found: (() => void) | undefined;
	const visit = (node: DOMElement, inParent: Click, parentAction: typeof found): void => {
		if (!node.yogaNode) return;
		const here = {
			...inParent,
			column: inParent.column - node.yogaNode.getComputedLeft(),
			row: inParent.row - node.yogaNode.getComputedTop(),
		};
		const handler = handlers.get(node);
		const action = handler ? (): void => handler(here) : parentAction;
		if (covers(node, here)) found = action;
		for (const child of node.childNodes) if (child.nodeName !== '#text') visit(child, here, action);
	};

	visit(root, click, undefined);
	return found;
}

/** Tells whether a click is meant for the target under it. The rest of a double click is not, if its first click brought that target there. */
export function useSameTarget(): (click: Click, target: string) => boolean {
	const last = useRef<string>(undefined);
	return ({isRepeat}, target) => {
		if (!isRepeat) last.current = target;
		return last.current === target;
	};
}

import type {ReactNode} from 'react';
import {useIsDeaf, useTerminal} from '../../device/context.ts';
import type {Click} from '../../device/keys.ts';
import {hintLine, keyAt, type Hint} from './hints.ts';
import {Block, type Area} from './lines.tsx';
import {useSameTarget} from './use-same-target.ts';

/** The line of keys that work now. A click on a hint presses its key. */
export function Hints({at, hints: given}: {readonly at: Area; readonly hints: readonly Hint[]}): ReactNode {
	const {keyboard, quitsTo} = useTerminal();
	const hints = given.map((hint): Hint => (quitsTo && hint[1] === 'quit' ? [hint[0], quitsTo, hint[2]] : hint));
	const isSameTarget = useSameTarget();
	const isDeaf = useIsDeaf();
	const press = (click: Click): void => {
		const key = keyAt(hints, at.width, click.column);
		if (isSameTarget(click, key ?? '') && key !== undefined) keyboard.press(key);
	};

	return <Block at={at} lines={isDeaf ? [] : [hintLine(hints, at.width)]} onClick={press} />;
}

import {useLayoutEffect, useState} from 'react';
import {useKeys, useTerminal} from '../../device/context.ts';
import type {Hint} from '../parts/hints.ts';
import {usePreferences} from '../preferences.ts';

export const COPY_HINT: Hint = ['c', 'copy'];
export const SELECTING_NOTE = 'Now select it with the mouse. A phone has a button for selecting.';

/** Someone who can only tap has no key to end it with. */
const LONGEST_MILLISECONDS = 30_000;

type Selecting = {readonly isSelecting: boolean; readonly select: () => void};

/** While the app hears the mouse, a terminal selects no text. `select`, or the key of `COPY_HINT`, hands the mouse back for a while. */
export function useSelecting(isActive = true): Selecting {
	const {setMouse} = useTerminal();
	const wantsMouse = usePreferences().preferences.mouse !== false;
	const [isSelecting, setIsSelecting] = useState(false);
	useKeys(({name}) => setIsSelecting(isActive && !isSelecting && name === COPY_HINT[0]));
	useLayoutEffect(() => {
		if (!isSelecting) return undefined;
		setMouse(false);
		const timer = setTimeout(() => setIsSelecting(false), LONGEST_MILLISECONDS);
		return () => {
			clearTimeout(timer);
			setMouse(wantsMouse);
		};
	}, [isSelecting, setMouse, wantsMouse]);
	return {isSelecting, select: () => setIsSelecting(true)};
}

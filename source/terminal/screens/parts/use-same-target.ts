import {useRef} from 'react';
import type {Click} from '../../device/keys.ts';

/** Tells whether a click is meant for the target under it. The rest of a double click is not, if its first click brought that target there. */
export function useSameTarget(): (click: Click, target: string) => boolean {
	const last = useRef<string>(undefined);
	return ({isRepeat}, target) => {
		if (!isRepeat) last.current = target;
		return last.current === target;
	};
}

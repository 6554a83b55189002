import {useEffect, useState} from 'react';
import {useIsDeaf, useKeys} from '../../device/context.ts';
import {wheelDirection} from '../../device/keys.ts';

/** A key that comes sooner than this after a question was meant for what was there before. */
export const SETTLING_MILLISECONDS = 400;

export type CallState = {
	/** A call that has come while something else is in front. */
	readonly unseen: string | undefined;
	/** Whether the menu has only just come into view, and must not be answered yet. */
	readonly isSettling: boolean;
};

/** Follows the bottom page's `call`. */
export function useCall(call: string | undefined, isUncovered: boolean): CallState {
	const isInView = !useIsDeaf() && isUncovered;
	const [seen, setSeen] = useState<{readonly call?: string; readonly isSettling: boolean}>({isSettling: false});
	if (seen.call !== call && (isInView || call === undefined)) {
		setSeen({call, isSettling: call !== undefined});
	}

	useEffect(() => {
		if (!seen.isSettling) return undefined;
		const timer = setTimeout(() => setSeen({...seen, isSettling: false}), SETTLING_MILLISECONDS);
		return () => clearTimeout(timer);
	}, [seen]);

	// Someone who is still moving down the old menu has its Enter yet to come.
	useKeys(({name}) => {
		if (name === 'up' || name === 'down' || wheelDirection(name) !== 0) setSeen({...seen});
	}, seen.isSettling);

	return {unseen: seen.call === call ? undefined : call, isSettling: seen.isSettling};
}

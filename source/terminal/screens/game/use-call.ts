import {useEffect, useRef, useState, type ReactNode} from 'react';
import {offersTo} from '../../../view/game/pages/open-offers.ts';
import {END_CALL} from '../../../view/game/pages/prompt.ts';
import type {Scene} from '../../../view/game/playback.ts';
import {nameOf} from '../../../view/sentences/table.ts';
import {useIsDeaf, useKeys, useTerminal, useTitle} from '../../device/context.ts';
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

/** Tells someone who is looking at another window that the table wants them. */
export function Alerts({scene, call}: {readonly scene: Scene; readonly call: string | undefined}): ReactNode {
	const {ring} = useTerminal();
	const {turns, prompt} = scene.state;
	useTitle(`${call ?? `Waiting for ${nameOf(scene, prompt.player)}`} - Monopoly`);

	// The bell is for the end of a wait, and rings once for a whole auction or a whole haggle.
	const asked = call === END_CALL ? undefined : call;
	const last = useRef<{asked?: string; rungFor?: string}>({});
	useEffect(() => {
		const occasion = `${turns} ${asked}`;
		if (asked !== undefined && last.current.asked === undefined && last.current.rungFor !== occasion) {
			last.current.rungFor = occasion;
			ring();
		}

		last.current.asked = asked;
	}, [asked, turns, ring]);
	// An open offer holds nobody up, so it has no call of its own.
	const offer = offersTo(scene).at(-1);
	useEffect(() => offer && ring(), [offer, ring]);
	return null;
}

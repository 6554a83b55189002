import {useEffect, useRef, type ReactNode} from 'react';
import {END_CALL} from '../../../view/game/pages/prompt.ts';
import type {Scene} from '../../../view/game/playback.ts';
import {nameOf} from '../../../view/sentences/table.ts';
import {useTerminal, useTitle} from '../../device/context.ts';

type Props = {readonly scene: Scene; readonly call: string | undefined};

/** Tells someone who is looking at another window that the table wants them. */
export function Alerts({scene, call}: Props): ReactNode {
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
	return null;
}

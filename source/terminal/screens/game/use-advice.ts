import {useEffect, useMemo, useState} from 'react';
import type {Adviser, Chances} from '../../../table/match/adviser.ts';
import {decidedFor, type Favourite} from '../../../table/match/play-out.ts';
import type {Step} from '../../../table/match/timeline.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import type {Playback, Scene} from './playback.ts';

/** What the expert adds to a game screen. */
export type AdviceControls = {
	/** It loads once the screen is up, and until then there is none. */
	readonly adviser: Adviser | undefined;
	/** Does the work at once, or when the adviser has loaded if the same step is still on show. */
	readonly consult: (work: (adviser: Adviser) => void) => void;
	readonly showsChances: boolean;
	readonly toggleChances: () => void;
	/** Those of the scene, while they are asked for. */
	readonly chances: Chances | undefined;
	/** Who has all but won, at the start of a turn from which this screen could play out the rest. */
	readonly favourite: Favourite | undefined;
	/** Whether this is the first such turn, and so the one at which to say so. */
	readonly offersPlayOut: boolean;
	/** Whether to name the keys for advice and chances, for which a narrow line of hints has no room. */
	readonly showsTip: boolean;
};

/** By then the chances have begun to differ, and the first turn had enough to take in. */
const TIP_ROUND = 2;

export function useAdvice(viewpoint: Viewpoint, playback: Playback, scene: Scene): AdviceControls {
	const [adviser, setAdviser] = useState(viewpoint.adviser);
	useEffect(() => void viewpoint.loadAdviser().then(setAdviser), [viewpoint]);

	const {step, steps, cursor, isMoving, ownPlayers} = scene;
	const [showsChances, setShowsChances] = useState(false);
	// A step's own chances would give away how it ends while it is being acted out.
	const {state} = isMoving ? steps[cursor - 1] : step;
	const chances = useMemo(() => (showsChances ? adviser?.chances(state) : undefined), [showsChances, adviser, state]);

	const {kind, player} = step.state.prompt;
	const isOwnRoll = kind === 'roll' && !isMoving && ownPlayers.includes(player);
	const mayOffer = isOwnRoll && viewpoint.may('playOut');
	const favourite = mayOffer ? decidedFor(scene, then => adviser?.chances(then)) : undefined;
	const [offeredAt, setOfferedAt] = useState<Step>();
	if (favourite && !offeredAt) setOfferedAt(step);

	return {
		adviser,
		consult(work) {
			if (adviser) work(adviser);
			else void viewpoint.loadAdviser().then(loaded => playback.scene().step === step && work(loaded));
		},
		showsChances,
		toggleChances: () => setShowsChances(!showsChances),
		chances,
		favourite,
		offersPlayOut: offeredAt === step,
		showsTip: isOwnRoll && state.round === TIP_ROUND && viewpoint.allowsAdvice && !showsChances,
	};
}

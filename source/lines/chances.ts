import {InputError} from '../base/errors.ts';
import type {Chances} from '../table/match/adviser.ts';
import {couldBeDecided} from '../table/match/play-out.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';
import {ADVICE_IS_OFF, describeFavourite, describeShifts} from '../view/sentences/bots/chances.ts';

/** Answers the `chances` query of either line mode. */
export function chancesNow({adviser, state}: Viewpoint): Chances {
	const chances = adviser?.chances(state);
	if (!chances) throw new InputError(ADVICE_IS_OFF);
	return chances;
}

/** Whether either of the remarks below might be due, so that the adviser is worth loading. */
export function needsAdviser({board, state}: Viewpoint): boolean {
	return board.rules.advice && (state.prompt.kind === 'trade' || couldBeDecided(state));
}

/** What goes with an offer that this viewpoint has to answer. */
export function weighOffer(viewpoint: Viewpoint): string[] {
	const {adviser, state} = viewpoint;
	const {prompt} = state;
	if (prompt.kind !== 'trade' || !viewpoint.speaksFor(prompt.player)) return [];
	const shifts = adviser?.tradeShifts(state, prompt.trade);
	return shifts ? [describeShifts(viewpoint, shifts)] : [];
}

/** The offer to play out the rest, as a turn begins in a game that is all but decided. */
export function offerPlayOut(viewpoint: Viewpoint): string | undefined {
	const {adviser, state} = viewpoint;
	if (state.prompt.kind !== 'roll' || !viewpoint.may('playOut')) return undefined;
	const favourite = adviser?.favourite(viewpoint);
	return favourite && `${describeFavourite(viewpoint, favourite)} Type finish to have the expert play out the rest.`;
}

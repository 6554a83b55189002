import {play, type Action, type Game, type RandomSource} from '../../game/engine/index.ts';

/** Answering a prompt lets the game run on. What it would roll then is never shown, and must not come from the real dice. */
const MAKE_BELIEVE: RandomSource = {die: () => 1, card: () => 0, deed: () => 0};

/** What the rules would make of the action, for a plan. The game is left as it was. */
export function tryOut(game: Game, action: Action): ReturnType<typeof play> {
	return play(game, action, MAKE_BELIEVE);
}

import {apply, begin} from './core.ts';
import type {Action, Refusal} from './data/actions.ts';
import type {Board} from './data/board.ts';
import type {GameEvent} from './data/events.ts';
import {copyState, createState, type Game, type MutableGame, type RandomSource, type State} from './data/state.ts';
import {refusalOf} from './legality.ts';

type Transition = {readonly state: State; readonly events: readonly GameEvent[]};

export function start(board: Board, playerCount: number, random: RandomSource): Transition {
	return transition({board, state: createState(board, playerCount)}, random, begin);
}

/** The pure face of the rules: checks the action, and leaves the given state as it was. */
export function play(game: Game, action: Action, random: RandomSource): Transition | {readonly refusal: Refusal} {
	const refusal = refusalOf(game, action);
	return refusal ? {refusal} : transition(game, random, draft => apply(draft, action));
}

function transition(game: Game, random: RandomSource, change: (draft: MutableGame) => void): Transition {
	const state = copyState(game.state);
	const events: GameEvent[] = [];
	change({board: game.board, state, random, events, ledger: undefined});
	return {state, events};
}

/** Answering a prompt lets the game run on. What it would roll then is never shown, and must not come from the real dice. */
const MAKE_BELIEVE: RandomSource = {die: () => 1, card: () => 0, deed: () => 0};

/** What the rules would make of the action, for a plan. The game is left as it was. */
export function tryOut(game: Game, action: Action): ReturnType<typeof play> {
	return play(game, action, MAKE_BELIEVE);
}

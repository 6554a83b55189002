import {countOwned, deedAt, legalActions, liftCost} from '../../game/engine/index.ts';
import type {GameRecord} from './record.ts';

/** A building can go up, or a mortgage can be lifted that holds up a set or would leave half the cash. */
function hasWorthwhileBusiness(game: GameRecord): boolean {
	const {board, state} = game;
	const {player} = state.prompt;
	return legalActions(game).some(action => {
		if (action.kind !== 'lift') return action.kind === 'build';
		const {set} = deedAt(board, action.space);
		return (
			countOwned(state, player, set) === set.length ||
			state.cash[player] >= 2 * liftCost(game, action.space) + board.rules.salary
		);
	});
}

/** Whether the turn has just come to its last prompt, with nothing worth doing there. One who has begun business there ends it themselves. */
export function isIdleEndOfTurn(game: GameRecord): boolean {
	const {state, steps, cursor} = game;
	if (state.prompt.kind !== 'end') return false;
	for (let index = cursor - 1; index >= 0 && steps[index].state.turns === state.turns; index--)
		if (steps[index].state.prompt.kind === 'end') return false;
	return !hasWorthwhileBusiness(game);
}

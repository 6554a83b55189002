import type {Draft} from './data/game.ts';
import {goToJail, tryToEscape} from './jail.ts';
import {throwDice, walk} from './movement.ts';

/** This many doubles in a row go to jail. */
export const DOUBLES_TO_JAIL = 3;

/** Rolls and moves, and says whether that leaves the token on a space that has yet to take effect. */
export function roll(game: Draft, player: number): boolean {
	const {board, state} = game;
	const {total, isDouble} = throwDice(game, player);
	const streak = isDouble && board.rules.doubles ? state.doubles + 1 : 0;
	state.roll = total;
	if (state.jail[player] > 0) {
		tryToEscape(game, player, isDouble);
		return false;
	}

	if (streak === DOUBLES_TO_JAIL && board.jail !== undefined) {
		goToJail(game, player, 'doubles');
		return false;
	}

	state.doubles = streak;
	if (streak > 0 && streak < DOUBLES_TO_JAIL) state.tasks.push({kind: 'roll', player});
	walk(game, player, state.roll);
	return true;
}

import type {Draft} from './game.ts';
import {goToJail, tryToEscape} from './jail.ts';
import {throwDice, walk} from './movement.ts';

/** This many doubles in a row go to jail. */
export const SPEEDING = 3;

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

	if (streak === SPEEDING && board.jail !== undefined) {
		goToJail(game, player, 'doubles');
		return false;
	}

	state.doubles = streak;
	if (streak > 0 && streak < SPEEDING) state.tasks.push({kind: 'roll', player});
	walk(game, player, state.roll);
	return true;
}

import {deedAt, DIE_FACES, type Deed} from '../data/board.ts';
import type {Game} from '../data/game.ts';
import type {Rules} from '../data/rules.ts';
import {countOwned} from '../data/state.ts';

export function averageRoll({dice}: Rules): number {
	return (dice * (DIE_FACES + 1)) / 2;
}

/** A deed's rent with so many houses on it, so many of its group in its owner's hands, and this roll of the dice. */
export function rentFor({rents, rentBy, set, group}: Deed, houses: number, owned: number, roll: number): number {
	if (rentBy === 'houses') return rents[houses] * (houses === 0 && group !== undefined && owned === set.length ? 2 : 1);
	return rents[Math.min(owned, rents.length) - 1] * (rentBy === 'dice' ? roll : 1);
}

/** The rent on an owned property. Without a roll, one that goes by the dice is given for an average one. */
export function rentAt({board, state}: Game, space: number, roll = averageRoll(board.rules)): number {
	if (state.mortgaged[space] === 1) return 0;
	const deed = deedAt(board, space);
	return rentFor(deed, state.houses[space], countOwned(state, state.owner[space], deed.set), roll);
}

/** The rent that a visitor would really owe: a house rule gives a prisoner none. */
export function rentDue(game: Game, space: number, roll?: number): number {
	const isSuspended = !game.board.rules.jailRent && game.state.jail[game.state.owner[space]] > 0;
	return isSuspended ? 0 : rentAt(game, space, roll);
}

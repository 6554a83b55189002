import {deedAt} from './board.ts';
import type {Game} from './game.ts';
import type {Measure} from './rules.ts';
import {propertiesOf} from './state.ts';

export function rentAt({board, state}: Game, space: number): number {
	return deedAt(board, space).rents[state.houses[space]];
}

/** The deed and its houses, at cost. */
export function bookValue({board, state}: Game, space: number): number {
	const {price, housePrice} = deedAt(board, space);
	return price + state.houses[space] * housePrice;
}

export function saleValue(game: Game, space: number): number {
	return Math.floor(bookValue(game, space) / 2);
}

export function netWorth(game: Game, player: number): number {
	return propertiesOf(game.state, player).reduce((sum, space) => sum + bookValue(game, space), game.state.cash[player]);
}

export function score(game: Game, player: number, measure: Measure): number {
	return measure === 'cash' ? game.state.cash[player] : netWorth(game, player);
}

/** Whether the player has the amount, or could get it from the bank without giving up the space `kept`. */
export function canRaise(game: Game, player: number, amount: number, kept?: number): boolean {
	const {cash, owner} = game.state;
	let total = cash[player];
	if (!game.board.rules.selling) return total >= amount;
	for (let space = 0; total < amount && space < owner.length; space++) {
		if (owner[space] === player && space !== kept) total += saleValue(game, space);
	}

	return total >= amount;
}

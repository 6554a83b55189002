import {deedAt, DIE_FACES} from './board.ts';
import type {Game} from './game.ts';
import {sellsBuildings, type Measure} from './rules.ts';
import {countOwned} from './state.ts';

/** The rent on an owned property. Without a roll, one that goes by the dice is given for an average one. */
export function rentAt({board, state}: Game, space: number, roll?: number): number {
	const {rents, rentBy, set, group} = deedAt(board, space);
	const houses = state.houses[space];
	if (state.mortgaged[space] === 1) return 0;
	if (rentBy === 'houses' && (houses > 0 || group === undefined)) return rents[houses];
	const owned = countOwned(state, state.owner[space], set);
	if (rentBy === 'houses') return owned === set.length ? rents[0] * 2 : rents[0];
	const rate = rents[Math.min(owned, rents.length) - 1];
	return rentBy === 'owned' ? rate : rate * (roll ?? Math.round((board.rules.dice * (DIE_FACES + 1)) / 2));
}

/** The rent that a visitor would really owe: a house rule gives a prisoner none. */
export function rentDue(game: Game, space: number, roll?: number): number {
	const isSuspended = !game.board.rules.jailRent && game.state.jail[game.state.owner[space]] > 0;
	return isSuspended ? 0 : rentAt(game, space, roll);
}

export function mortgageValue({board}: Pick<Game, 'board'>, space: number): number {
	return Math.floor(deedAt(board, space).price / 2);
}

export function interestOn(game: Pick<Game, 'board'>, space: number): number {
	return Math.ceil(mortgageValue(game, space) / 10);
}

function owedOn(game: Game, space: number): number {
	return game.state.mortgaged[space] === 1 ? mortgageValue(game, space) : 0;
}

/** The deed and its houses, at cost. */
export function bookValue({board, state}: Game, space: number): number {
	const {price, housePrice} = deedAt(board, space);
	return price + state.houses[space] * housePrice;
}

export function saleValue(game: Game, space: number): number {
	return Math.floor(bookValue(game, space) / 2) - owedOn(game, space);
}

export function houseRefund({board}: Pick<Game, 'board'>, space: number): number {
	return Math.floor(deedAt(board, space).housePrice / 2);
}

/** All that the bank would give for a property, by sale or by mortgage. */
export function raisableFrom(game: Game, space: number): number {
	const {rules} = game.board;
	if (!sellsBuildings(rules)) return rules.selling ? saleValue(game, space) : 0;
	const land = rules.selling || rules.mortgages ? mortgageValue(game, space) - owedOn(game, space) : 0;
	return land + game.state.houses[space] * houseRefund(game, space);
}

/** What a player could raise by mortgages and by selling buildings singly, with every deed still theirs. */
export function creditOf(game: Game, player: number): number {
	const {owner, houses} = game.state;
	let credit = 0;
	for (let space = 0; space < owner.length; space++) {
		if (owner[space] !== player) continue;
		credit += game.board.rules.mortgages ? raisableFrom(game, space) : houses[space] * houseRefund(game, space);
	}

	return credit;
}

export function netWorth(game: Game, player: number): number {
	const {cash, owner} = game.state;
	let worth = cash[player];
	for (let space = 0; space < owner.length; space++)
		if (owner[space] === player) worth += bookValue(game, space) - owedOn(game, space);
	return worth;
}

export function score(game: Game, player: number, measure: Measure): number {
	return measure === 'cash' ? game.state.cash[player] : netWorth(game, player);
}

/** The player's cash, and what they could get from the bank without giving up the space `kept`. Counting stops at `enough`. */
export function meansOf(game: Game, player: number, enough = Infinity, kept = -1): number {
	const {cash, owner} = game.state;
	let total = cash[player];
	for (let space = 0; total < enough && space < owner.length; space++) {
		if (owner[space] === player && space !== kept) total += raisableFrom(game, space);
	}

	return total;
}

export function canRaise(game: Game, player: number, amount: number, kept = -1): boolean {
	return game.state.cash[player] >= amount || meansOf(game, player, amount, kept) >= amount;
}

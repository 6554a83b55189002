import {deedAt, DIE_FACES, type Deed} from '../data/board.ts';
import {sellsBuildings, type Measure, type Rules} from '../data/rules.ts';
import {countOwned, type Game} from '../data/state.ts';

/** The Speed Die adds 1 on average, since its pictures count 0. */
export function averageRoll({dice, speedDie}: Rules): number {
	return (dice * (DIE_FACES + 1)) / 2 + Number(speedDie);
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
	// Counting the set is slow enough to show in the simulator, and a built street's rent does not depend on it.
	if (state.houses[space] > 0) return deed.rents[state.houses[space]];
	return rentFor(deed, 0, countOwned(state, state.owner[space], deed.set), roll);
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

/** The deed without its houses, at cost and less any mortgage. */
export function landValue(game: Game, space: number): number {
	return deedAt(game.board, space).price - owedOn(game, space);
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
export function spendingPower(game: Game, player: number, enough = Infinity, kept = -1): number {
	const {cash, owner} = game.state;
	let total = cash[player];
	for (let space = 0; total < enough && space < owner.length; space++) {
		if (owner[space] === player && space !== kept) total += raisableFrom(game, space);
	}

	return total;
}

export function canRaise(game: Game, player: number, amount: number, kept = -1): boolean {
	return game.state.cash[player] >= amount || spendingPower(game, player, amount, kept) >= amount;
}

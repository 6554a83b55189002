import {NOT_IN_RULES, NOT_NOW, type Refusal} from '../data/actions.ts';
import type {Prompt, PromptOf, Task} from '../data/prompts.ts';
import {BANK, type Game, type MutableGame} from '../data/state.ts';
import {isOwnTime, mayBorrow, refuseUnlessOwner} from '../timing.ts';
import {refuseWhileBuilt} from './building.ts';
import {bill, refuseCost, transfer} from './money.ts';
import {canRaise, interestOn, mortgageValue} from './worth.ts';

export function refuseMortgage(game: Game, player: number, space: number): Refusal | undefined {
	const {board, state} = game;
	if (!board.rules.mortgages) return NOT_IN_RULES;
	if (!mayBorrow(game, player)) return NOT_NOW;
	const refusal = refuseUnlessOwner(game, player, space);
	return refusal ?? (state.mortgaged[space] === 1 ? {kind: 'mortgaged', space} : refuseWhileBuilt(game, space));
}

export function mortgage(game: MutableGame, player: number, space: number): void {
	const price = mortgageValue(game, space);
	game.state.mortgaged[space] = 1;
	game.events?.push({kind: 'mortgaged', player, space, price});
	transfer(game, BANK, player, price, 'mortgage', space);
}

/** Several deeds may arrive together, and each waits for its own prompt. */
function isJustReceived({state: {prompt, tasks}}: Game, space: number): boolean {
	const isOffer = (task: Task): boolean =>
		task.kind === 'lift' && task.space === space && task.player === prompt.player;
	return prompt.kind === 'lift' && (isOffer(prompt) || tasks.some(isOffer));
}

export function liftCost(game: Game, space: number): number {
	return mortgageValue(game, space) + (isJustReceived(game, space) ? 0 : interestOn(game, space));
}

export function refuseLift(game: Game, player: number, space: number): Refusal | undefined {
	const {board, state} = game;
	if (!board.rules.mortgages) return NOT_IN_RULES;
	if (!isOwnTime(state, player) && !isJustReceived(game, space)) return NOT_NOW;
	const refusal = refuseUnlessOwner(game, player, space);
	return (
		refusal ??
		(state.mortgaged[space] === 0 ? {kind: 'unmortgaged', space} : refuseCost(game, player, liftCost(game, space)))
	);
}

export function lift(game: MutableGame, player: number, space: number): void {
	const price = liftCost(game, space);
	game.state.mortgaged[space] = 0;
	game.events?.push({kind: 'lifted', player, space, price});
	transfer(game, player, BANK, price, 'mortgage', space);
}

/** For deeds that a player has just been given. On each that is mortgaged they owe the interest at once, and may then lift it. */
export function chargeInterest(game: MutableGame, player: number, deeds: readonly number[]): void {
	const {mortgaged, tasks} = game.state;
	const burdened = deeds.filter(space => mortgaged[space] === 1).reverse();
	for (const space of burdened) tasks.push({kind: 'lift', player, space});
	for (const space of burdened) bill(game, player, BANK, interestOn(game, space), 'interest', space);
}

export function offerLift(game: MutableGame, offer: PromptOf<'lift'>): Prompt | undefined {
	const {owner, mortgaged, cash, mover, tasks} = game.state;
	const {player, space} = offer;
	// A debtor may not spend what their creditor is waiting for, so the offer waits behind their last debt.
	const lastDebt = tasks.findIndex(task => task.kind === 'debt' && task.player === player);
	if (lastDebt !== -1) {
		tasks.splice(lastDebt, 0, offer);
		return undefined;
	}

	const value = mortgageValue(game, space);
	const canPay = player === mover ? canRaise(game, player, value) : cash[player] >= value;
	return owner[space] === player && mortgaged[space] === 1 && canPay ? offer : undefined;
}

import type {Refusal} from '../data/actions.ts';
import type {Cause} from '../data/prompts.ts';
import {BANK, type Game, type MutableGame} from '../data/state.ts';

/** All money moves through here, so accounts and statistics need no bookkeeping of their own. */
export function transfer(
	game: MutableGame,
	from: number,
	to: number,
	amount: number,
	cause: Cause,
	space: number,
): void {
	if (amount === 0) return;
	const {state} = game;
	if (from !== BANK) state.cash[from] -= amount;
	if (to !== BANK) state.cash[to] += amount;
	else if (game.board.rules.jackpot && (cause === 'fee' || cause === 'fine')) state.pot += amount;
	game.events?.push({kind: 'paid', from, to, amount, cause, space});
	game.ledger?.record(from, to, amount, cause, space);
}

/** Takes the amount now if the player has it, and otherwise makes it a debt. */
export function charge(
	game: MutableGame,
	player: number,
	creditor: number,
	amount: number,
	cause: Cause,
	space: number,
): void {
	if (game.state.cash[player] >= amount) transfer(game, player, creditor, amount, cause, space);
	else bill(game, player, creditor, amount, cause, space);
}

/** Queues a payment for when the tasks added after it are done. */
export function bill(
	game: MutableGame,
	player: number,
	creditor: number,
	amount: number,
	cause: Cause,
	space: number,
): void {
	game.state.tasks.push({kind: 'debt', player, creditor, amount, cause, space});
}

export function refuseCost({state}: Game, player: number, cost: number): Refusal | undefined {
	return state.cash[player] < cost ? {kind: 'shortOfCash', player, cost} : undefined;
}

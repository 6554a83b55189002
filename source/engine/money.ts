import type {Draft} from './game.ts';
import {BANK, type Cause} from './state.ts';

/** All money moves through here, so accounts and statistics need no bookkeeping of their own. */
export function transfer(game: Draft, from: number, to: number, amount: number, cause: Cause, space: number): void {
	if (amount === 0) return;
	const {cash} = game.state;
	if (from !== BANK) cash[from] -= amount;
	if (to !== BANK) cash[to] += amount;
	game.events?.push({kind: 'paid', from, to, amount, cause, space});
	game.ledger?.record(from, to, amount, cause, space);
}

/** Takes the amount now if the player has it, and otherwise makes it a debt. */
export function charge(
	game: Draft,
	player: number,
	creditor: number,
	amount: number,
	cause: Cause,
	space: number,
): void {
	if (game.state.cash[player] >= amount) {
		transfer(game, player, creditor, amount, cause, space);
		return;
	}

	game.events?.push({kind: 'short', player, creditor, amount});
	game.state.tasks.push({kind: 'debt', player, creditor, amount, cause, space});
}

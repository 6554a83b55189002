import type {Debt, Prompt} from '../data/prompts.ts';
import type {Game, MutableGame} from '../data/state.ts';
import {bankrupt} from './bankruptcy.ts';
import {transfer} from './money.ts';
import {canRaise} from './worth.ts';

/** Whether the player has something that another might pay more for than the bank would. */
function mightTrade({board, state}: Game, player: number): boolean {
	return board.rules.trades && (state.owner.includes(player) || state.cardHolder.includes(player));
}

/** Pays the debt if the cash now covers it. Otherwise asks the player to raise it, or bankrupts one who cannot. */
export function collectDebt(game: MutableGame, debt: Debt): Prompt | undefined {
	const {player, creditor, amount, cause, space} = debt;
	if (game.state.cash[player] >= amount) {
		transfer(game, player, creditor, amount, cause, space);
		return undefined;
	}

	// A debt comes back here after each sale, and is news only the first time.
	const {prompt} = game.state;
	if (prompt !== debt && prompt.kind !== 'trade') game.events?.push({kind: 'short', player, creditor, amount});
	if (canRaise(game, player, amount) || mightTrade(game, player)) return debt;
	bankrupt(game, player, debt);
	return undefined;
}

/** Whether the prompt is a debt that selling and mortgaging everything would not cover. */
export function isHopeless(game: Game): boolean {
	const {prompt} = game.state;
	return prompt.kind === 'debt' && !canRaise(game, prompt.player, prompt.amount);
}

import {finish} from './ending.ts';
import type {Draft} from './game.ts';
import {transfer} from './money.ts';
import {returnToBank, sell} from './property.ts';
import {playersLeft, propertiesOf, type Debt, type Prompt} from './state.ts';
import {canRaise} from './worth.ts';

/** Pays the debt if the cash now covers it. Otherwise asks the player to raise it, or bankrupts one who cannot. */
export function collectDebt(game: Draft, debt: Debt): Prompt | undefined {
	const {player, creditor, amount, cause, space} = debt;
	if (game.state.cash[player] >= amount) transfer(game, player, creditor, amount, cause, space);
	else if (canRaise(game, player, amount)) return debt;
	else bankrupt(game, debt);
	return undefined;
}

function bankrupt(game: Draft, {player, creditor, cause, space}: Debt): void {
	if (game.board.rules.selling) for (const owned of propertiesOf(game.state, player)) sell(game, player, owned);
	transfer(game, player, creditor, game.state.cash[player], cause, space);
	eliminate(game, player);
}

export function eliminatePenniless(game: Draft): void {
	const {cash, out, tasks} = game.state;
	for (let player = 1; player < cash.length; player++) {
		if (cash[player] === 0 && out[player] === 0 && tasks.at(-1)?.kind !== 'over') eliminate(game, player);
	}
}

function eliminate(game: Draft, player: number): void {
	const {board, state} = game;
	state.out[player] = Math.max(...state.out) + 1;
	state.waits[player] = 0;
	game.events?.push({kind: 'out', player});
	// The deeds stay put here, because they still count when net worth decides.
	if (board.rules.ending === 'firstOut') return finish(game, 'firstOut');

	for (const space of propertiesOf(state, player)) returnToBank(game, space);
	state.tasks = state.tasks.filter(task => task.player !== player);
	if (playersLeft(state).length === 1) finish(game, 'lastStanding');
}

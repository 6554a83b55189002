import {finish} from './ending.ts';
import type {Draft} from './game.ts';

/** Hands the dice to the next player who is neither out nor waiting, unless the rounds run out first. */
export function passTurn(game: Draft): void {
	const {board, state} = game;
	for (let player = state.mover + 1; ; player++) {
		if (player === state.cash.length) {
			if (state.round === board.rules.rounds) return finish(game, 'rounds');
			state.round++;
			player = 1;
		}

		if (state.waits[player] > 0) {
			state.waits[player]--;
			game.events?.push({kind: 'missed', player, left: state.waits[player]});
		} else if (state.out[player] === 0) {
			return beginTurn(game, player);
		}
	}
}

function beginTurn({state, events}: Draft, player: number): void {
	state.mover = player;
	state.turns++;
	events?.push({kind: 'turn', player, round: state.round});
	state.tasks.push({kind: 'roll', player});
}

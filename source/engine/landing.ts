import {queueEffects} from './effects.ts';
import type {Draft} from './game.ts';
import {charge} from './money.ts';
import {BANK, NOBODY} from './state.ts';
import {rentAt} from './worth.ts';

export function land(game: Draft, player: number): void {
	const {board, state} = game;
	const space = state.position[player];
	const owner = state.owner[space];
	if (owner === NOBODY) queueEffects(game, player, board.spaces[space].effects);
	else if (owner === BANK) state.tasks.push({kind: 'buy', player, space});
	else if (owner === player) state.tasks.push({kind: 'build', player, space, allowance: 1});
	else charge(game, player, owner, rentAt(game, space), 'rent', space);
}

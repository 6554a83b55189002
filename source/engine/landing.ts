import type {Surcharge} from './board.ts';
import {offerHouse} from './building.ts';
import {applyEffects} from './effects.ts';
import type {Draft} from './game.ts';
import {charge} from './money.ts';
import {throwDice} from './movement.ts';
import type {Prompt} from './prompts.ts';
import {offerProperty} from './property.ts';
import {rentDue} from './rent.ts';
import {BANK, NOBODY} from './state.ts';

/** Makes the space take effect, or gives the prompt that it calls for. */
export function land(game: Draft, player: number, surcharge: Surcharge | undefined): Prompt | undefined {
	const {board, state} = game;
	const space = state.position[player];
	const owner = state.owner[space];
	if (owner === BANK) return offerProperty(game, {kind: 'buy', player, space});
	if (owner === player) return offerHouse(game, {kind: 'build', player, space, allowance: 1});
	if (owner === NOBODY) applyEffects(game, player, board.spaces[space].effects);
	else charge(game, player, owner, rentOwed(game, player, space, surcharge), 'rent', space);
	return undefined;
}

function rentOwed(game: Draft, player: number, space: number, surcharge: Surcharge | undefined): number {
	const rent = rentDue(game, space, game.state.roll);
	if (!surcharge || rent === 0) return rent;
	return surcharge.times * (surcharge.of === 'rent' ? rent : throwDice(game, player).total);
}

import type {Surcharge} from './data/board.ts';
import type {Draft} from './data/game.ts';
import type {Prompt} from './data/prompts.ts';
import {BANK, NOBODY} from './data/state.ts';
import {offerHouse} from './dealings/building.ts';
import {charge} from './dealings/money.ts';
import {offerProperty} from './dealings/property.ts';
import {rentDue} from './dealings/rent.ts';
import {applyEffects} from './effects.ts';
import {throwDice} from './movement.ts';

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

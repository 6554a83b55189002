import type {Effect} from './board.ts';
import type {Draft} from './game.ts';
import {charge, transfer} from './money.ts';
import {carry, walk} from './movement.ts';
import {stepsFor} from './routes.ts';
import {BANK} from './state.ts';

export function queueEffects(game: Draft, player: number, effects: readonly Effect[]): void {
	for (let index = effects.length - 1; index >= 0; index--) {
		game.state.tasks.push({kind: 'effect', player, effect: effects[index]});
	}
}

export function applyEffect(game: Draft, player: number, effect: Effect): void {
	const here = game.state.position[player];
	switch (effect.kind) {
		case 'pay':
			return charge(game, player, BANK, effect.amount, 'fee', here);
		case 'collect':
			return transfer(game, BANK, player, effect.amount, 'prize', here);
		case 'wait':
			game.state.waits[player] += effect.turns;
			game.events?.push({kind: 'delayed', player, turns: effect.turns});
			return;
		case 'move':
		case 'advance':
			return walk(game, player, stepsFor(effect, here, game.board.spaces.length));
		case 'jump':
			return carry(game, player, stepsFor(effect, here, game.board.spaces.length));
		case 'roll': {
			const face = game.chance.die();
			game.events?.push({kind: 'rolled', player, dice: [face]});
			return queueEffects(game, player, effect.outcomes.find(({faces}) => faces.includes(face))?.effects ?? []);
		}
	}
}

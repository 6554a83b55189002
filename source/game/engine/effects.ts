import {drawCard} from './cards.ts';
import type {Effect} from './data/board.ts';
import {BANK, playersFrom, type MutableGame} from './data/state.ts';
import {buildingsOf} from './dealings/building.ts';
import {bill, charge, transfer} from './dealings/money.ts';
import {goToJail} from './jail.ts';
import {moveWithoutSalary, stepsFor, walk} from './movement.ts';

/** Starts on the first effect, and leaves the others as tasks, since any of them may have to wait for a debt. */
export function applyEffects(game: MutableGame, player: number, effects: readonly Effect[]): void {
	for (let index = effects.length - 1; index > 0; index--)
		game.state.tasks.push({kind: 'effect', player, effect: effects[index]});
	if (effects.length > 0) applyEffect(game, player, effects[0]);
}

/** The effects that a roll or a draw has picked. A further roll or draw waits as a task, so that whoever follows every outcome meets one at a time. */
function applyOutcome(game: MutableGame, player: number, effects: readonly Effect[]): void {
	if (effects.length === 1 && (effects[0].kind === 'roll' || effects[0].kind === 'draw'))
		game.state.tasks.push({kind: 'effect', player, effect: effects[0]});
	else applyEffects(game, player, effects);
}

export function applyEffect(game: MutableGame, player: number, effect: Effect): void {
	const {board, state} = game;
	const here = state.position[player];
	switch (effect.kind) {
		case 'pay':
			return charge(game, player, BANK, effect.amount, 'fee', here);
		case 'collect':
			return transfer(game, BANK, player, effect.amount, 'prize', here);
		case 'payEach':
		case 'collectEach':
			// Tasks are done last first, so this pays in turn order.
			for (const other of playersFrom(state, player).slice(1).reverse()) {
				const [payer, payee] = effect.kind === 'payEach' ? [player, other] : [other, player];
				bill(game, payer, payee, effect.amount, 'gift', here);
			}

			return;
		case 'repairs': {
			const {houses, hotels} = buildingsOf(game, player);
			return charge(game, player, BANK, houses * effect.house + hotels * effect.hotel, 'fee', here);
		}

		case 'jackpot':
			transfer(game, BANK, player, state.pot, 'prize', here);
			state.pot = board.rules.jackpot ? board.rules.potStart : 0;
			return;
		case 'freeHouse':
			state.tasks.push({kind: 'freeHouse', player});
			return;
		case 'wait':
			state.waits[player] += effect.turns;
			game.events?.push({kind: 'delayed', player, turns: effect.turns});
			return;
		case 'move':
		case 'advance':
		case 'jump':
			(effect.kind === 'jump' ? moveWithoutSalary : walk)(game, player, stepsFor(effect, here, board.spaces.length));
			state.tasks.push({kind: 'land', player, surcharge: effect.kind === 'advance' ? effect.surcharge : undefined});
			return;
		case 'goToJail':
			return goToJail(game, player, 'sent');
		case 'roll': {
			const face = game.random.die();
			game.events?.push({kind: 'rolled', player, dice: [face]});
			return applyOutcome(game, player, effect.outcomes.find(({faces}) => faces.includes(face))?.effects ?? []);
		}

		case 'draw':
			return applyOutcome(game, player, drawCard(game, player, effect.deck));
	}
}

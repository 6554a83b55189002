import {moneyForms} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import type {Board, Effect, Game} from '../../../game/engine/index.ts';
import {activeEffects} from '../../../view/sentences/spaces.ts';

const WITH_FIGURES: ReadonlyArray<Effect['kind']> = [
	'pay',
	'payEach',
	'collect',
	'collectEach',
	'jackpot',
	'wait',
	'move',
];

/** Whether a space's caption gives an amount or a count. */
export function hasFigure(board: Board, space: number): boolean {
	const effect = activeEffects(board, space).at(-1);
	return space === 0 || (effect !== undefined && WITH_FIGURES.includes(effect.kind));
}

/** What a space without a price has in its place, from the fullest form to the shortest. */
export function captionsOf({board, state}: Game, space: number): string[] {
	const gain = (amount: number): string[] => moneyForms(board, amount).map(form => `+${form}`);
	const effect = activeEffects(board, space).at(-1);
	if (space === 0) return gain(board.rules.salary);
	switch (effect?.kind) {
		case undefined:
			return space === board.jail ? ['just visiting', 'visiting', 'visit'] : ['rest'];
		case 'pay':
		case 'payEach':
			return moneyForms(board, -effect.amount);
		case 'collect':
		case 'collectEach':
			return gain(effect.amount);
		case 'jackpot':
			return gain(state.pot);
		case 'repairs':
			return ['repairs', 'repair'];
		case 'freeHouse':
			return ['free house', 'free ▲'];
		case 'wait':
			return [`miss ${count(effect.turns, 'turn')}`, `miss ${effect.turns}`, 'wait'];
		case 'move':
			return effect.steps < 0
				? [`back ${-effect.steps}`, `← ${-effect.steps}`]
				: [`ahead ${effect.steps}`, `→ ${effect.steps}`];
		case 'advance':
		case 'jump':
			return [...(effect.targets.length === 1 ? [`→ ${board.spaces[effect.targets[0]].name}`] : []), 'move'];
		case 'goToJail':
			return ['→ jail'];
		case 'roll':
			return ['roll a die', '? ? ?'];
		case 'draw':
			return ['draw a card', 'card'];
	}
}

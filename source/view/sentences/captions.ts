import {moneyForms} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import {deedAt, rentDue, type Effect, type Game} from '../../game/engine/index.ts';

// What a cell of the board says under its name.

/** What a space without a price has in its place, from the fullest form to the shortest. */
export function captionsOf({board, state}: Game, space: number, effect: Effect | undefined): string[] {
	const gain = (amount: number): string[] => moneyForms(board, amount).map(form => `+${form}`);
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

/** What landing on an owned property costs, from the fullest form to the shortest. */
export function rentForms(game: Game, space: number, formsOf = moneyForms): string[] {
	if (game.state.mortgaged[space] === 1) return ['mortgaged', 'mtg'];
	if (deedAt(game.board, space).rentBy !== 'dice') return formsOf(game.board, rentDue(game, space));
	return [`${rentDue(game, space, 1)}× dice`, `${rentDue(game, space, 1)}×`];
}

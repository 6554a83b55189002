import {exactMoneyForms, moneyForms} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import {BANK, deedAt, NOBODY, rentDue, type Effect, type Game} from '../../../game/engine/index.ts';
import {activeEffects} from '../../../view/sentences/spaces.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import {effectStyle, ownerMark} from '../marks.ts';
import {LOSS} from '../style/palette.ts';
import {BOLD, DIM, line, lineWidth, type Line} from '../style/spans.ts';

/** The effects whose captions give an amount or a count. */
const WITH_FIGURES = new Set<Effect['kind']>(['pay', 'payEach', 'collect', 'collectEach', 'jackpot', 'wait', 'move']);

/** What a space without a price has in its place, from the fullest form to the shortest. */
function captionsOf({board, state}: Game, space: number, effect: Effect | undefined): string[] {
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

/** The ways to write a cell's line of money, from the fullest. An owned property's has its owner first. */
export function priceForms(game: Game & SeatedBoard, space: number, showsRent: boolean, width: number): Line[] {
	const {board, state} = game;
	const owner = state.owner[space];
	if (owner === NOBODY) {
		const effect = activeEffects(board, space).at(-1);
		const hasFigure = space === 0 || (effect !== undefined && WITH_FIGURES.has(effect.kind));
		return captionsOf(game, space, effect).map(text => line(text, hasFigure ? effectStyle(board, space) : DIM));
	}

	const {price} = deedAt(board, space);
	if (owner === BANK) return moneyForms(board, price).map(text => line(text, showsRent ? DIM : {}));

	const isMortgaged = state.mortgaged[space] === 1;
	const isRent = showsRent || isMortgaged;
	const figures = (formsOf: typeof moneyForms): string[] =>
		isRent ? rentForms(game, space, formsOf) : formsOf(board, price);
	const owned = (text: string, gap: string): Line => [
		ownerMark(game, owner),
		{text: gap + text, ...(isMortgaged ? DIM : BOLD)},
	];
	const exact = figures(exactMoneyForms);
	const rents = isRent ? [] : rentForms(game, space, exactMoneyForms);
	// A figure loses its commas, and then the gap after its owner, and is rounded only if the whole cell is too narrow for it.
	const forms = [
		...rents.map(rent => [...owned(exact[0], ' '), {text: ` -${rent}`, ...LOSS}]),
		...[' ', ''].flatMap(gap => exact.map(text => owned(text, gap))),
	];
	const isTooNarrow = forms.every(form => lineWidth(form) > width);
	return isTooNarrow ? figures(moneyForms).map(text => owned(text, '')) : forms;
}

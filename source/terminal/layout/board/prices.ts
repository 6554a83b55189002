import {exactMoneyForms, moneyForms} from '../../../base/money.ts';
import {BANK, deedAt, NOBODY, type Effect, type Game} from '../../../game/engine/index.ts';
import {captionsOf, rentForms} from '../../../view/sentences/captions.ts';
import {activeEffects, hasSets} from '../../../view/sentences/spaces.ts';
import type {SeatedBoard} from '../../../view/sentences/table.ts';
import {effectStyle, ownerMark} from '../marks.ts';
import {BOLD, DIM, line, lineWidth, type Line} from '../style/spans.ts';

/** The effects whose captions give an amount or a count. */
const WITH_FIGURES = new Set<Effect['kind']>(['pay', 'payEach', 'collect', 'collectEach', 'jackpot', 'wait', 'move']);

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
	if (owner === BANK) return moneyForms(board, price).map(text => line(text, showsRent && hasSets(board) ? DIM : {}));

	const isMortgaged = state.mortgaged[space] === 1;
	const figures = (formsOf: typeof moneyForms): string[] =>
		showsRent || isMortgaged ? rentForms(game, space, formsOf) : formsOf(board, price);
	// Without sets most cells show a price, so a rent is written as a tax is, and has the price beside it if that fits.
	const isCharge = showsRent && !isMortgaged && !hasSets(board);
	const owned = (text: string, gap: string): Line => [
		ownerMark(game, owner),
		{text: gap + (isCharge ? '-' : '') + text, ...(isMortgaged ? DIM : BOLD)},
	];
	const exact = figures(exactMoneyForms);
	const withPrice = isCharge ? [` ${exactMoneyForms(board, price)[0]}`] : [];
	// A figure loses its commas, and then the gap after its owner, and is rounded only if the whole cell is too narrow for it.
	const forms = [
		...withPrice.map(text => owned(exact[0], ' ').toSpliced(1, 0, {text})),
		...[' ', ''].flatMap(gap => exact.map(text => owned(text, gap))),
	];
	const isTooNarrow = forms.every(form => lineWidth(form) > width);
	return isTooNarrow ? figures(moneyForms).map(text => owned(text, '')) : forms;
}

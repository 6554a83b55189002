import {BANK, deedAt, NOBODY, rentDue, type Game} from '../../engine/index.ts';
import {moneyForms} from '../../text/money.ts';
import type {Table} from '../../text/table.ts';
import {effectStyle, ownerMark} from '../marks.ts';
import {LOSS} from '../palette.ts';
import {BOLD, DIM, line, lineWidth, type Line} from '../spans.ts';
import {captionsOf} from './captions.ts';

/** What landing on an owned property costs, from the fullest form to the shortest. */
export function rentForms(game: Game, space: number): string[] {
	if (game.state.mortgaged[space] === 1) return ['mortgaged', 'mtg'];
	if (deedAt(game.board, space).rentBy !== 'dice') return moneyForms(game.board, rentDue(game, space));
	return [`${rentDue(game, space, 1)}× dice`, `${rentDue(game, space, 1)}×`];
}

/** The ways to write a cell's line of money, from the fullest. An owned property's has its owner first. */
export function priceForms(game: Game & Table, space: number, showsRent: boolean, width: number): Line[] {
	const {board, state} = game;
	const owner = state.owner[space];
	if (owner === NOBODY)
		return captionsOf(game, space).map(text => line(text, /\d/.test(text) ? effectStyle(board, space) : DIM));
	const prices = moneyForms(board, deedAt(board, space).price);
	if (owner === BANK) return prices.map(text => line(text, showsRent ? DIM : {}));

	const isMortgaged = state.mortgaged[space] === 1;
	const rents = rentForms(game, space);
	const owned = (text: string, gap: string): Line => [
		ownerMark(game, owner),
		{text: gap + text, ...(isMortgaged ? DIM : BOLD)},
	];
	const figures = showsRent || isMortgaged ? rents : prices;
	const withRent =
		figures === prices ? rents.map(rent => [...owned(prices[0], ' '), {text: ` -${rent}`, ...LOSS}]) : [];
	// A figure loses its commas, and then the gap after its owner, and is rounded only if the whole cell is too narrow for it.
	const digits = figures[0].replaceAll(',', '');
	const isRounded = (text: string): boolean => /\d[kMB]$/.test(text) && significant(text) !== significant(digits);
	const exact = [...figures.filter(text => !isRounded(text)), digits];
	const forms = [...withRent, ...[' ', ''].flatMap(gap => exact.map(text => owned(text, gap)))];
	const isTooNarrow = forms.every(form => lineWidth(form) > width);
	return isTooNarrow ? [...forms, ...figures.filter(isRounded).map(text => owned(text, ''))] : forms;
}

function significant(figure: string): string {
	return figure.replaceAll(/\D/g, '').replace(/0+$/, '');
}

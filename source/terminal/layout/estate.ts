import {shortMoney, signedMoney} from '../../base/money.ts';
import {padStart} from '../../base/width.ts';
import {deedAt, type Board} from '../../game/engine/index.ts';
import {nameWithin} from '../../view/labels.ts';
import type {EstatePanel, EstateRow} from '../../view/pages/game-panels.ts';
import {buildingForms, setChip} from './marks.ts';
import {GAIN, LOSS} from './style/palette.ts';
import {BLANK, BOLD, line, lineWidth, spread, type Line} from './style/spans.ts';

const COLUMNS = {held: 4, level: 6, step: 8, rent: 8};

/** The step that a column of a row stands for: down under "Raise", up beside it, and otherwise none. */
export function stepAt(column: number, width: number): 1 | -1 | undefined {
	return ([1, -1] as const)[Math.floor((width - COLUMNS.rent - 1 - column) / COLUMNS.step)];
}

export function headingLine({maySpend}: EstatePanel, width: number): Line {
	const headings = [
		padStart('Set', COLUMNS.held),
		padStart('Built', COLUMNS.level),
		padStart('← Raise', COLUMNS.step),
		padStart(maySpend ? 'Spend →' : 'Undo →', COLUMNS.step),
		padStart('Rent', COLUMNS.rent),
	];
	return spread(line('Deed', BOLD), line(headings.join(''), BOLD), width);
}

export function estateRow(board: Board, row: EstateRow, width: number): Line {
	const {space, held, houses, raises, costs, rent, isChanged} = row;
	const step = (sign: string, amount: number | undefined): string =>
		padStart(amount === undefined ? '' : sign + shortMoney(board, amount, COLUMNS.step - 2), COLUMNS.step);
	const isByDice = deedAt(board, space).rentBy === 'dice';
	const due = rent === undefined ? 'mtg' : isByDice ? `${rent}×dice` : shortMoney(board, rent, COLUMNS.rent - 1);
	const figures = [
		{text: padStart(held, COLUMNS.held), dim: true},
		...spread(BLANK, buildingForms(board, houses)[0], COLUMNS.level),
		{text: step('+', raises), ...GAIN},
		{text: step('-', costs), ...LOSS},
		{text: padStart(due, COLUMNS.rent), dim: rent === undefined},
	];
	const [chip, mark] = [setChip(board, space), isChanged ? ' *' : ''];
	const name = nameWithin(board.spaces, space, width - lineWidth([...chip, ...figures]) - mark.length);
	return spread([...chip, {text: name + mark, bold: isChanged}], figures, width);
}

export function totalLine(board: Board, {cashChange, outcome}: EstatePanel): Line {
	return [
		{text: 'Total ', bold: true},
		{text: signedMoney(board, cashChange), bold: true, ...(cashChange < 0 ? LOSS : GAIN)},
		{text: `, ${outcome}`},
	];
}

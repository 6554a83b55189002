import {money, shortMoney, signedMoney} from '../../../../base/money.ts';
import {padStart} from '../../../../base/width.ts';
import {
	countOwned,
	deedAt,
	houseLimit,
	houseRefund,
	isOwnTime,
	liftCost,
	mortgageValue,
	rentAt,
	type Game,
} from '../../../../game/engine/index.ts';
import {MORTGAGED, type EstatePlan} from '../../../../table/match/estate-plan.ts';
import {nameWithin} from '../../../layout/labels.ts';
import {buildingForms, setChip} from '../../../layout/marks.ts';
import {GAIN, LOSS} from '../../../layout/style/palette.ts';
import {BLANK, BOLD, line, lineWidth, spread, type Line} from '../../../layout/style/spans.ts';

const COLUMNS = {held: 4, level: 6, step: 8, rent: 8};

/** The step that a column of a row stands for: down under "Raise", up beside it, and otherwise none. */
export function stepAt(column: number, width: number): 1 | -1 | undefined {
	return ([1, -1] as const)[Math.floor((width - COLUMNS.rent - 1 - column) / COLUMNS.step)];
}

export function headingLine({state}: Game, width: number): Line {
	const headings = [
		padStart('Set', COLUMNS.held),
		padStart('Built', COLUMNS.level),
		padStart('← Raise', COLUMNS.step),
		padStart(isOwnTime(state) ? 'Spend →' : 'Undo →', COLUMNS.step),
		padStart('Rent', COLUMNS.rent),
	];
	return spread(line('Deed', BOLD), line(headings.join(''), BOLD), width);
}

export function plannedGame({board, state}: Game, {levels}: EstatePlan): Game {
	return {
		board,
		state: {
			...state,
			houses: levels.map(level => Math.max(0, level)),
			mortgaged: levels.map(level => Number(level === MORTGAGED)),
		},
	};
}

export function estateRow(game: Game, space: number, isChanged: boolean, width: number): Line {
	const {board, state} = game;
	const {set, housePrice, group, rentBy} = deedAt(board, space);
	const held = group === undefined ? '' : `${countOwned(state, state.owner[space], set)}/${set.length}`;
	const isMortgaged = state.mortgaged[space] === 1;
	const canBuild =
		state.houses[space] < houseLimit(board, space) && countOwned(state, state.owner[space], set) === set.length;
	const down = state.houses[space] > 0 ? houseRefund(game, space) : mortgageValue(game, space);
	// A debtor or a bidder may not spend, and can only take a planned step back, for what it brought.
	const maySpend = isOwnTime(state);
	const refund = isMortgaged ? mortgageValue(game, space) : houseRefund(game, space);
	const up = maySpend ? (isMortgaged ? liftCost(game, space) : housePrice) : refund;
	const canGoUp = maySpend ? isMortgaged || canBuild : isChanged;
	const rent =
		rentBy === 'dice' ? `${rentAt(game, space, 1)}×dice` : shortMoney(board, rentAt(game, space), COLUMNS.rent - 1);
	const figures = [
		{text: padStart(held, COLUMNS.held), dim: true},
		...spread(BLANK, buildingForms(board, state.houses[space])[0], COLUMNS.level),
		{text: padStart(isMortgaged ? '' : `+${shortMoney(board, down, COLUMNS.step - 2)}`, COLUMNS.step), ...GAIN},
		{text: padStart(canGoUp ? `-${shortMoney(board, up, COLUMNS.step - 2)}` : '', COLUMNS.step), ...LOSS},
		{text: padStart(isMortgaged ? 'mtg' : rent, COLUMNS.rent), dim: isMortgaged},
	];
	const [chip, mark] = [setChip(board, space), isChanged ? ' *' : ''];
	const name = nameWithin(board.spaces, space, width - lineWidth([...chip, ...figures]) - mark.length);
	return spread([...chip, {text: name + mark, bold: isChanged}], figures, width);
}

/** Where the plan would leave the player. */
export function describeOutcome({board, state}: Game, {cashChange, settlesDebt}: EstatePlan): string {
	const {prompt} = state;
	const cash = state.cash[prompt.player] + cashChange;
	if (prompt.kind !== 'debt') return `leaves ${money(board, cash)}${prompt.kind === 'auction' ? ' to bid with' : ''}`;
	const owed = prompt.amount - cash;
	return settlesDebt ? `pays the debt, and leaves ${money(board, -owed)}` : `still to raise ${money(board, owed)}`;
}

export function totalLine(game: Game, plan: EstatePlan): Line {
	return [
		{text: 'Total ', bold: true},
		{text: signedMoney(game.board, plan.cashChange), bold: true, ...(plan.cashChange < 0 ? LOSS : GAIN)},
		{text: `, ${describeOutcome(game, plan)}`},
	];
}

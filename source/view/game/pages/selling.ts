import {money, signedMoney} from '../../../base/money.ts';
import {sumBy} from '../../../base/numbers.ts';
import {capitalize, count} from '../../../base/words.ts';
import {
	bookValue,
	isHotel,
	isLegal,
	propertiesOf,
	saleValue,
	sellsBuildings,
	type Board,
	type Game,
} from '../../../game/engine/index.ts';
import {canPlanDebt, type DebtPlan, type Sacrifice} from '../../../table/match/debt-plan.ts';
import type {FigureRow} from '../../pages/game-panels.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describePrompt} from '../../sentences/prompts.ts';
import {describeRent} from '../../sentences/spaces.ts';
import {placeOf} from '../../sentences/table.ts';
import {backChoice, confirm, deedChoice, type GameContext, type GamePage} from '../context.ts';
import {adviceTip, debtAdvice} from './advice.ts';

// Raising cash from the bank: one sale at a time, or a whole debt or price at once.

/** The deeds that the player at the prompt could sell to the bank now. */
export function saleableBy(game: Game): number[] {
	const {board, state} = game;
	const isWhole = (space: number): boolean => state.houses[space] === 0 || !sellsBuildings(board.rules);
	return propertiesOf(state, state.prompt.player).filter(
		space => isWhole(space) && isLegal(game, {kind: 'sell', player: state.prompt.player, space}),
	);
}

export function sellingPage(context: GameContext, cursor: string | undefined): LivePage {
	const {scene, open} = context;
	const {prompt} = scene.state;
	const sales = saleableBy(scene).map((space): LiveChoice => {
		const detail = signedMoney(scene.board, saleValue(scene, space));
		return {...deedChoice(context, space), detail, run: () => open(confirmSale(context, space))};
	});
	// The page is made again at every key, and the advice matters only until the cursor has moved.
	const advice = cursor === undefined ? debtAdvice(context) : undefined;
	return {
		usual: advice?.kind === 'sell' ? `${advice.space}` : undefined,
		question:
			prompt.kind === 'debt' ? describePrompt(scene) : {title: 'Sell which property?', facts: ['The bank pays half']},
		choices: [...sales, ...(sellsBuildings(scene.board.rules) ? [] : raiseDebtChoice(context)), backChoice(context)],
		tips: [['sell…', 'enter'], ...adviceTip(context)],
	};
}

function confirmSale({scene}: GameContext, space: number): GamePage {
	const {board, state} = scene;
	const {prompt} = state;
	const proceeds = saleValue(scene, space);
	const cash = state.cash[prompt.player] + proceeds;
	const owed = prompt.kind === 'debt' ? prompt.amount - cash : undefined;
	const outcome =
		owed === undefined
			? `Leaves ${money(board, cash)}`
			: owed > 0
				? `Still to raise ${money(board, owed)}`
				: `Clears the debt, and leaves ${money(board, -owed)}`;
	const facts = [`Cost ${money(board, bookValue(scene, space))}`, `Rent ${describeRent(scene, space)}`, outcome];
	return confirm({
		question: {title: `Sell ${placeOf(scene, space)} for ${money(board, proceeds)}?`, facts},
		no: 'Go back',
		yes: 'Sell it',
		space,
		run({act, open}) {
			const next = act({kind: 'sell', player: prompt.player, space});
			const isSamePrompt = next?.state.prompt.kind === prompt.kind && next.state.prompt.player === prompt.player;
			if (isSamePrompt && !next.isMoving && saleableBy(next).length > 0) open(sellingPage);
		},
	});
}

/** All that happens to one deed, such as "Sell 2 houses, mortgage", or in brief "Sell 2▲, mtg". */
function describeSacrifices(board: Board, sacrifices: readonly Sacrifice[], isBrief: boolean): string {
	const levels = sumBy(sacrifices, event => (event.kind === 'demolished' ? event.before - event.houses : 0));
	const hasHotel = sacrifices.some(event => event.kind === 'demolished' && isHotel(board, event.before));
	const houses = levels - Number(hasHotel);
	const [hotel, someHouses, mortgage] = isBrief
		? ['■', `${houses}▲`, 'mtg']
		: ['hotel', count(houses, 'house'), 'mortgage'];
	const buildings = [...(hasHotel ? [hotel] : []), ...(houses > 0 ? [someHouses] : [])];
	const deed = sacrifices.flatMap(({kind}) =>
		kind === 'mortgaged' ? [mortgage] : kind === 'sold' ? ['sell the deed'] : [],
	);
	return capitalize([...(levels > 0 ? [`sell ${buildings.join(', ')}`] : []), ...deed].join(', '));
}

function planPage(game: Game, {sacrifices, actions, cashLeft}: DebtPlan): GamePage {
	const {board} = game;
	const {prompt} = game.state;
	const isPurchase = prompt.kind === 'buy';
	const outcome = isPurchase ? `Buys ${placeOf(game, prompt.space)}` : 'Pays the debt';
	const proceeds = (some: readonly Sacrifice[]): Pick<FigureRow, 'value' | 'tone'> => {
		const total = sumBy(some, ({price}) => price);
		return {value: signedMoney(board, total), tone: 'gain'};
	};

	const rows = [...new Set(sacrifices.map(({space}) => space))].map((space): FigureRow => {
		const own = sacrifices.filter(sacrifice => sacrifice.space === space);
		const [label, short] = [false, true].map(isBrief => describeSacrifices(board, own, isBrief));
		return {space, label, short, ...proceeds(own)};
	});
	const sections = [rows, [{label: 'Total', isTotal: true, ...proceeds(sacrifices)}]];
	const asking = confirm({
		question: {title: 'Raise it this way?', facts: [`${outcome}, and leaves ${money(board, cashLeft)}`]},
		no: 'Go back',
		yes: isPurchase ? 'Raise it and buy' : 'Raise it',
		run: ({act}) => act(...actions),
	});
	return (context, cursor) => ({
		...asking(context, cursor),
		panel: {kind: 'figures', title: 'To raise the cash', sections},
	});
}

/** Shows a plan to raise the debt or the price, and asks first. */
export function offerToRaise({scene, consult, open, say}: GameContext): void {
	consult(adviser => {
		const plan = adviser.debtPlan(scene.step);
		if (plan) open(planPage(scene, plan));
		else say('No way was found to raise it all.');
	});
}

/** The entry that raises a whole debt at once, where it can be raised. */
export function raiseDebtChoice(context: GameContext): LiveChoice[] {
	if (context.scene.state.prompt.kind !== 'debt' || !canPlanDebt(context.scene)) return [];
	return [{id: 'raiseDebt', label: 'Raise it for me…', run: () => offerToRaise(context)}];
}

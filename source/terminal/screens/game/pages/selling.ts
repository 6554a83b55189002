import {money, signedMoney} from '../../../../base/money.ts';
import {bookValue, isLegal, propertiesOf, saleValue, sellsBuildings, type Game} from '../../../../game/engine/index.ts';
import {describePrompt} from '../../../../view/sentences/prompts.ts';
import {describeRent} from '../../../../view/sentences/spaces.ts';
import {placeOf} from '../../../../view/sentences/table.ts';
import {propertyLabel} from '../../../layout/holdings.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import type {Choice, Controls, Page, PageMaker} from '../page.ts';
import {adviceHint, debtAdvice} from './advice.ts';
import {confirm} from './confirm.ts';
import {raiseDebtChoice} from './raise-debt.tsx';

/** The deeds that the player at the prompt could sell to the bank now. */
export function saleableBy(game: Game): number[] {
	const {board, state} = game;
	const isWhole = (space: number): boolean => state.houses[space] === 0 || !sellsBuildings(board.rules);
	return propertiesOf(state, state.prompt.player).filter(
		space => isWhole(space) && isLegal(game, {kind: 'sell', player: state.prompt.player, space}),
	);
}

export function sellingPage(controls: Controls): Page {
	const {scene, layout, cursor, open, back} = controls;
	const {prompt} = scene.state;
	const sales = saleableBy(scene).map((space): Choice => {
		const detail = signedMoney(scene.board, saleValue(scene, space));
		const label = propertyLabel(scene, space, layout.panel.width - detail.length - 3);
		return {id: `${space}`, label, detail, space, run: () => open(confirmSale(controls, space))};
	});
	// The page is made again at every key, and the advice matters only until the cursor has moved.
	const advice = cursor === undefined ? debtAdvice(controls) : undefined;
	return {
		usual: advice?.kind === 'sell' ? `${advice.space}` : undefined,
		question:
			prompt.kind === 'debt' ? describePrompt(scene) : {title: 'Sell which property?', facts: ['The bank pays half']},
		choices: [
			...sales,
			...(sellsBuildings(scene.board.rules) ? [] : raiseDebtChoice(controls)),
			{id: 'back', label: 'Back', run: back},
		],
		hints: [CHOOSE, ['Enter', 'sell…'], ...adviceHint(controls), BACK],
	};
}

function confirmSale({scene}: Controls, space: number): PageMaker {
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
			const after = next.state.prompt;
			const isSamePrompt = after.kind === prompt.kind && after.player === prompt.player;
			if (isSamePrompt && !next.isMoving && saleableBy(next).length > 0) open(sellingPage);
		},
	});
}

import {money, signedMoney} from '../../../../base/money.ts';
import {sumBy} from '../../../../base/numbers.ts';
import {padStart} from '../../../../base/width.ts';
import {capitalize, count} from '../../../../base/words.ts';
import {isHotel, type Board, type Game} from '../../../../game/engine/index.ts';
import {canPlanDebt, type DebtPlan, type Sacrifice} from '../../../../table/match/debt-plan.ts';
import {nameWithin} from '../../../layout/labels.ts';
import {setChip} from '../../../layout/marks.ts';
import {GAIN} from '../../../layout/style/palette.ts';
import {BLANK, BOLD, firstFitting, line, lineWidth, spread, type Line} from '../../../layout/style/spans.ts';
import {Dialog} from '../../parts/dialog.tsx';
import type {Choice, Controls, PageMaker} from '../page.ts';
import {confirm} from './confirm.ts';

/** With less room than this for a name, the steps are put in brief. */
const LEAST_NAME_WIDTH = 12;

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

function planLines({board}: Game, {sacrifices}: DebtPlan, width: number): Line[] {
	const proceeds = (some: readonly Sacrifice[]): string =>
		signedMoney(
			board,
			sumBy(some, ({price}) => price),
		);
	const total = proceeds(sacrifices);
	const rows = [...new Set(sacrifices.map(({space}) => space))].map(space => {
		const own = sacrifices.filter(sacrifice => sacrifice.space === space);
		const chip = setChip(board, space);
		const forms = [false, true].map(isBrief => [
			{text: `  ${describeSacrifices(board, own, isBrief)}`},
			{text: padStart(proceeds(own), total.length + 1), ...GAIN},
		]);
		const right = firstFitting(forms, width - lineWidth(chip) - LEAST_NAME_WIDTH);
		const name = nameWithin(board.spaces, space, width - lineWidth([...chip, ...right]));
		return spread([...chip, {text: name}], right, width);
	});
	return [...rows, BLANK, spread(line('Total', BOLD), line(total, {...GAIN, ...BOLD}), width)];
}

function planPage(plan: DebtPlan): PageMaker {
	return controls => {
		const {scene, layout} = controls;
		const {whole, main, panel} = layout;
		// Half of a ring's hollow is too narrow for a line to each deed, so the plan also lies over the cells.
		const within = {...main, x: whole.x, width: panel.x - whole.x - 1};
		const page = confirm({
			question: {
				title: 'Raise it this way?',
				facts: [`Pays the debt, and leaves ${money(scene.board, plan.cashLeft)}`],
			},
			no: 'Go back',
			yes: 'Raise it',
			run: ({act}) => act(...plan.actions),
		})(controls);
		return {
			...page,
			overlay: (
				<Dialog
					title="To raise the cash"
					within={within}
					widest={60}
					content={width => planLines(scene, plan, width)}
				/>
			),
		};
	};
}

/** The entry that raises a whole debt at once, where it can be raised. It shows the plan and asks first. */
export function raiseDebtChoice({scene, consult, open, say}: Controls): Choice[] {
	if (!canPlanDebt(scene)) return [];
	const run = (): void =>
		consult(adviser => {
			const plan = adviser.debtPlan(scene.step);
			if (plan) open(planPage(plan));
			else say('No way was found to raise it all.');
		});

	return [{id: 'raiseDebt', label: 'Raise it for me…', run}];
}

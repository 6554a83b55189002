import {isHotel, type Board, type Game} from '../../../engine/index.ts';
import {besidePanel} from '../../../layout/arrange.ts';
import {nameWithin} from '../../../layout/labels.ts';
import {setChip} from '../../../layout/marks.ts';
import {GAIN} from '../../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, line, lineWidth, paragraph, spread, type Line} from '../../../layout/style/spans.ts';
import {canPlanDebt, type DebtPlan, type Sacrifice} from '../../../match/debt-plan.ts';
import {sumBy} from '../../../math/numbers.ts';
import {money, signedMoney} from '../../../text/money.ts';
import {padStart} from '../../../text/width.ts';
import {capitalize, count} from '../../../text/words.ts';
import {Dialog} from '../../parts/dialog.tsx';
import type {Choice, Controls, PageMaker} from '../page.ts';
import {confirm} from './confirm.ts';

const ROOM_FOR_ONE_LINE = 46;

/** All that happens to one deed, such as "Sell 2 houses, mortgage". */
function describeSacrifices(board: Board, sacrifices: readonly Sacrifice[]): string {
	const levels = sumBy(sacrifices, event => (event.kind === 'demolished' ? event.before - event.houses : 0));
	const hasHotel = sacrifices.some(event => event.kind === 'demolished' && isHotel(board, event.before));
	const houses = levels - Number(hasHotel);
	const buildings = [...(hasHotel ? ['hotel'] : []), ...(houses > 0 ? [count(houses, 'house')] : [])];
	const deed = sacrifices.flatMap(({kind}) =>
		kind === 'mortgaged' ? ['mortgage'] : kind === 'sold' ? ['sell the deed'] : [],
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
	const rows = [...new Set(sacrifices.map(({space}) => space))].flatMap(space => {
		const own = sacrifices.filter(sacrifice => sacrifice.space === space);
		const chip = setChip(board, space);
		const figures = [
			{text: ` ${describeSacrifices(board, own)}`},
			{text: padStart(proceeds(own), total.length + 2), ...GAIN},
		];
		const hasOneLine = width >= ROOM_FOR_ONE_LINE;
		const right = hasOneLine ? figures : figures.slice(1);
		const name = nameWithin(board.spaces, space, width - lineWidth([...chip, ...right]));
		return [
			spread([...chip, {text: name}], right, width),
			...(hasOneLine ? [] : paragraph(describeSacrifices(board, own), width, DIM)),
		];
	});
	return [...rows, BLANK, spread(line('Total', BOLD), line(total, {...GAIN, ...BOLD}), width)];
}

function planPage(plan: DebtPlan): PageMaker {
	return controls => {
		const {scene, layout} = controls;
		const page = confirm({
			question: {
				title: 'Raise it this way?',
				facts: [`Pays the debt, and leaves ${money(scene.board, plan.cashLeft)}`],
			},
			no: 'No, go back',
			yes: 'Raise it',
			run: ({act}) => act(...plan.actions),
		})(controls);
		return {
			...page,
			overlay: (
				<Dialog
					title="To raise the debt"
					within={besidePanel(layout)}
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

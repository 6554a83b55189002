import {useMemo, useState, type ReactNode} from 'react';
import {money} from '../../../../base/money.ts';
import {capitalize, count} from '../../../../base/words.ts';
import {isLegal, isOwnTime, propertiesOf, refuseSite, supplyOf, type Game} from '../../../../game/engine/index.ts';
import {adjustPlan, emptyPlan, type EstatePlan} from '../../../../table/match/estate-plan.ts';
import {planEvenBuilding} from '../../../../table/match/plans.ts';
import {suggestAction} from '../../../../view/sentences/actions.ts';
import {explainRefusal} from '../../../../view/sentences/refusals.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {useKeys} from '../../../device/context.ts';
import {centered} from '../../../layout/geometry.ts';
import {bySet} from '../../../layout/holdings.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {BLANK, DIM, paragraph, spread} from '../../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../../parts/dialog.tsx';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {Block, Place} from '../../parts/lines.tsx';
import {MARK_WIDTH, Menu, type MenuEntry} from '../../parts/menu.tsx';
import {carryPlanOver, type Draft} from '../carry-over.ts';
import type {Controls, PageMaker} from '../page.ts';
import {adviceHint, debtAdvice} from './advice.ts';
import {confirm} from './confirm.ts';
import {describeOutcome, estateRow, headingLine, plannedGame, stepAt, totalLine} from './estate-lines.ts';

const WIDEST = 70;
const FOOTER_ROWS = 4;
const PLAN_IS_CUT = 'The game has moved on, and what is no longer possible has been left out of the plan.';

/** What the estate opens with, if not an empty plan and the usual deed. */
type Opening = {
	readonly makePlan?: (game: Game) => EstatePlan;
	readonly space?: number;
	readonly draft?: Draft<EstatePlan>;
};

/** Where the cursor starts: on a street to build on, in debt on the deed that the expert would give up, and in an auction on one to mortgage. */
function firstStop(controls: Controls, owned: readonly number[]): number | undefined {
	const {scene} = controls;
	const {kind, player} = scene.state.prompt;
	if (kind === 'auction') return owned.find(space => isLegal(scene, {kind: 'mortgage', player, space}));
	const advice = debtAdvice(controls);
	return advice && 'space' in advice ? advice.space : owned.find(space => !refuseSite(scene, player, space));
}

/** Asks about one step down. While more is needed after it, the estate opens again. */
function confirmStep({scene}: Controls, plan: EstatePlan): PageMaker {
	const {kind, player} = scene.state.prompt;
	const [action] = plan.actions;
	return confirm({
		question: {
			title: `${capitalize(suggestAction(scene, action))} for ${money(scene.board, plan.cashChange)}?`,
			facts: [capitalize(describeOutcome(scene, plan))],
		},
		no: 'Go back',
		yes: action.kind === 'sell' ? 'Sell it' : 'Mortgage it',
		space: 'space' in action ? action.space : undefined,
		run({act, open}) {
			const {state, isMoving} = act(...plan.actions);
			if (
				kind === 'debt' &&
				!plan.settlesDebt &&
				!isMoving &&
				state.prompt.kind === kind &&
				state.prompt.player === player
			)
				open(estatePage);
		},
	});
}

function Estate({controls, opening}: {readonly controls: Controls; readonly opening: Opening}): ReactNode {
	const {scene, layout, act, open, back} = controls;
	const {player} = scene.state.prompt;
	const owned = bySet(scene.board, propertiesOf(scene.state, player));
	const {draft} = opening;
	const [wish, setWish] = useState(() => (opening.makePlan ?? emptyPlan)(scene));
	const isDraft = draft !== undefined;
	const {value: plan, isCut} = useMemo(
		() => (isDraft ? carryPlanOver(scene, wish) : {value: wish, isCut: false}),
		[isDraft, scene, wish],
	);
	const setPlan = (next: EstatePlan): void => {
		setWish(next);
		draft?.keep(next);
	};

	const [whyNot, setWhyNot] = useState('');
	const [movedTo, setCursor] = useState(() => opening.space ?? firstStop(controls, owned) ?? owned[0]);
	const cursor = owned.includes(movedTo) ? movedTo : owned[0];

	/** Hands on the plan with a step more, or says why there is none. */
	const step = (space: number, direction: 1 | -1, take: (next: EstatePlan) => void = setPlan): void => {
		const next = adjustPlan(scene, plan, space, direction);
		if (next === 'covered') return setWhyNot('The debt is covered already.');
		if ('refusal' in next)
			return setWhyNot(
				next.refusal.kind === 'shortOfCash'
					? 'There is not enough cash for that.'
					: explainRefusal(scene, next.action, next.refusal),
			);
		take(next);
		setWhyNot('');
	};

	useKeys(({name}) => {
		if (name === 'right' || name === '+') step(cursor, 1);
		else if (name === 'left' || name === '-') step(cursor, -1);
		else if (name !== 'enter') setWhyNot('');
	});

	const carryOut = (): void => {
		if (draft && !draft.isDue) return back();
		if (plan.actions.length > 0) return void act(...plan.actions);
		if (isOwnTime(scene.state))
			return setWhyNot('Nothing is planned yet. → builds or lifts, and ← sells or mortgages.');
		// Adding the step to the plan instead would let the next Enter sell.
		step(cursor, -1, next => {
			back();
			open(estatePageWith({space: cursor}));
			open(confirmStep(controls, next));
		});
	};

	const width = Math.min(WIDEST, layout.main.width);
	const inner = width - DIALOG_MARGINS;
	const rows = Math.min(owned.length, layout.main.height - FOOTER_ROWS - 3);
	const at = centered({width, height: rows + FOOTER_ROWS + 3}, layout.main);
	const planned = plannedGame(scene, plan);
	const start = emptyPlan(scene).levels;
	const {houses, hotels} = supplyOf(planned);
	const stock = Number.isFinite(houses) ? `The bank has ${count(houses, 'house')} and ${count(hotels, 'hotel')}.` : '';
	const warning = whyNot || (isCut ? PLAN_IS_CUT : '');
	const [first = BLANK, second = BLANK] = warning ? paragraph(warning, inner, WARNING) : paragraph(stock, inner, DIM);
	const rowWidth = inner - MARK_WIDTH;
	const body = [
		spread(BLANK, headingLine(scene, rowWidth), inner),
		...owned.slice(0, rows).map(() => BLANK),
		BLANK,
		totalLine(scene, plan),
		first,
		second,
	];
	const entries = owned.map((space): MenuEntry => ({
		id: `${space}`,
		label: estateRow(planned, space, plan.levels[space] !== start[space], rowWidth),
		run: carryOut,
		onClick(column) {
			const direction = stepAt(column, rowWidth);
			if (direction) step(space, direction);
		},
	}));
	const title = draft && !draft.isDue ? 'A plan for your next turn' : `${nameOf(scene, player)}'s estate`;
	return (
		<>
			<Block at={at} lines={dialogLines(title, body, width)} />
			<Place at={{x: at.x + 2, y: at.y + 2, width: inner}}>
				<Menu entries={entries} cursor={`${cursor}`} onMove={id => setCursor(Number(id))} width={inner} rows={rows} />
			</Place>
		</>
	);
}

export function estatePageWith(opening: Opening): PageMaker {
	return controls => ({
		overlay: <Estate controls={controls} opening={opening} />,
		hints: [
			CHOOSE,
			['←', 'raise'],
			['→', isOwnTime(controls.scene.state) ? 'spend' : 'undo'],
			['Enter', opening.draft?.isDue === false ? 'keep' : 'do it'],
			...adviceHint(controls),
			BACK,
		],
	});
}

/** Building, selling, mortgaging and lifting, tried out with the arrows and then done together. */
export const estatePage = estatePageWith({});

/** The estate with all the building that the cash allows already planned, to be trimmed or done. */
export const buildEvenlyPage = estatePageWith({makePlan: planEvenBuilding});

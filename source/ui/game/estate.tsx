import {useState, type ReactNode} from 'react';
import {
	countOwned,
	deedAt,
	houseLimit,
	houseRefund,
	isLegal,
	liftCost,
	mortgageValue,
	propertiesOf,
	refuseSite,
	supplyOf,
	type Game,
} from '../../engine/index.ts';
import {centered} from '../../layout/geometry.ts';
import {bySet} from '../../layout/holdings.ts';
import {nameWithin} from '../../layout/labels.ts';
import {buildingForms, setChip} from '../../layout/marks.ts';
import {GAIN, LOSS, WARNING} from '../../layout/palette.ts';
import {BLANK, BOLD, DIM, line, lineWidth, paragraph, spread, type Line} from '../../layout/spans.ts';
import {adjustPlan, emptyPlan, MORTGAGED, type EstatePlan} from '../../match/estate-plan.ts';
import {useKeys} from '../../terminal/context.ts';
import {money, shortMoney, signedMoney} from '../../text/money.ts';
import {explainRefusal} from '../../text/refusals.ts';
import {describeRent} from '../../text/spaces.ts';
import {nameOf} from '../../text/table.ts';
import {padStart} from '../../text/width.ts';
import {count} from '../../text/words.ts';
import {DIALOG_MARGINS, dialogLines} from '../parts/dialog.tsx';
import {CHOOSE} from '../parts/hints.ts';
import {Block, Place} from '../parts/lines.tsx';
import {Menu} from '../parts/menu.tsx';
import type {Controls, Page} from './page.ts';

const WIDEST = 70;
const FOOTER_ROWS = 4;
const COLUMNS = {held: 4, level: 6, step: 7, rent: 8};

function plannedGame({board, state}: Game, {levels}: EstatePlan): Game {
	return {
		board,
		state: {
			...state,
			houses: levels.map(level => Math.max(0, level)),
			mortgaged: levels.map(level => Number(level === MORTGAGED)),
		},
	};
}

function rowFor(game: Game, space: number, isChanged: boolean, width: number): Line {
	const {board, state} = game;
	const {set, housePrice, group} = deedAt(board, space);
	const held = group === undefined ? '' : `${countOwned(state, state.owner[space], set)}/${set.length}`;
	const isMortgaged = state.mortgaged[space] === 1;
	const canBuild =
		state.houses[space] < houseLimit(board, space) && countOwned(state, state.owner[space], set) === set.length;
	const down = state.houses[space] > 0 ? houseRefund(game, space) : mortgageValue(game, space);
	const up = isMortgaged ? liftCost(game, space) : housePrice;
	const figures = [
		{text: padStart(held, COLUMNS.held), dim: true},
		...spread(BLANK, buildingForms(board, state.houses[space])[0], COLUMNS.level),
		{text: padStart(isMortgaged ? '' : `+${shortMoney(board, down, 5)}`, COLUMNS.step), ...GAIN},
		{text: padStart(isMortgaged || canBuild ? `-${shortMoney(board, up, 5)}` : '', COLUMNS.step), ...LOSS},
		{text: padStart(isMortgaged ? 'mtg' : describeRent(game, space).replace(' ', ''), COLUMNS.rent), dim: isMortgaged},
	];
	const [chip, mark] = [setChip(board, space), isChanged ? ' *' : ''];
	const name = nameWithin(board.spaces, space, width - lineWidth([...chip, ...figures]) - mark.length);
	return spread([...chip, {text: name + mark, bold: isChanged}], figures, width);
}

function totalLine({board, state}: Game, {cashChange, settlesDebt}: EstatePlan): Line {
	const {prompt} = state;
	const cash = state.cash[prompt.player] + cashChange;
	const owed = prompt.kind === 'debt' ? prompt.amount - cash : 0;
	const outcome =
		prompt.kind !== 'debt'
			? `leaves ${money(board, cash)}${prompt.kind === 'auction' ? ' to bid with' : ''}`
			: settlesDebt
				? `pays the debt, and leaves ${money(board, -owed)}`
				: `still to raise ${money(board, owed)}`;
	return [
		{text: 'Total ', bold: true},
		{text: signedMoney(board, cashChange), bold: true, ...(cashChange < 0 ? LOSS : GAIN)},
		{text: `, ${outcome}`},
	];
}

/** Where the cursor starts: on a street to build on, in debt on the deed that is least missed, and in an auction on one to mortgage. */
function firstStop({scene, viewpoint}: Controls, owned: readonly number[]): number | undefined {
	const {kind, player} = scene.state.prompt;
	if (kind === 'auction') return owned.find(space => isLegal(scene, {kind: 'mortgage', space}));
	const advice = kind === 'debt' ? viewpoint.advice()?.action : undefined;
	return advice && 'space' in advice ? advice.space : owned.find(space => !refuseSite(scene, player, space));
}

function Estate({controls}: {readonly controls: Controls}): ReactNode {
	const {scene, layout, back} = controls;
	const {player} = scene.state.prompt;
	const owned = bySet(scene.board, propertiesOf(scene.state, player));
	const [plan, setPlan] = useState(() => emptyPlan(scene));
	const [whyNot, setWhyNot] = useState('');
	const [cursor, setCursor] = useState(() => firstStop(controls, owned) ?? owned[0]);

	useKeys(({name}) => {
		const direction = name === 'right' || name === '+' ? 1 : name === 'left' || name === '-' ? -1 : undefined;
		if (!direction) return setWhyNot('');
		const next = adjustPlan(scene, plan, cursor, direction);
		if (next === 'covered') return setWhyNot('The debt is covered already.');
		if ('refusal' in next)
			return setWhyNot(
				next.refusal.kind === 'shortOfCash'
					? 'There is not enough cash for that.'
					: explainRefusal(scene, next.action, next.refusal),
			);
		setPlan(next);
		setWhyNot('');
	});

	const carryOut = (): void => {
		back();
		if (plan.actions.length === 0) return;
		controls.act(...plan.actions);
	};

	const width = Math.min(WIDEST, layout.main.width);
	const inner = width - DIALOG_MARGINS;
	const rows = Math.min(owned.length, layout.main.height - FOOTER_ROWS - 3);
	const at = centered({width, height: rows + FOOTER_ROWS + 3}, layout.main);
	const planned = plannedGame(scene, plan);
	const start = emptyPlan(scene).levels;
	const {houses, hotels} = supplyOf(planned);
	const stock = Number.isFinite(houses) ? `The bank has ${count(houses, 'house')} and ${count(hotels, 'hotel')}.` : '';
	const [first = BLANK, second = BLANK] = whyNot ? paragraph(whyNot, inner, WARNING) : paragraph(stock, inner, DIM);
	const headings = `${padStart('set', COLUMNS.held)}${padStart('built', COLUMNS.level)}${padStart('←', COLUMNS.step)}${padStart('→', COLUMNS.step)}${padStart('rent', COLUMNS.rent)}`;
	const body = [
		spread(BLANK, line(headings, BOLD), inner),
		...owned.slice(0, rows).map(() => BLANK),
		BLANK,
		totalLine(scene, plan),
		first,
		second,
	];
	const entries = owned.map(space => ({
		id: `${space}`,
		label: rowFor(planned, space, plan.levels[space] !== start[space], inner - 2),
		run: carryOut,
	}));
	return (
		<>
			<Block at={at} lines={dialogLines(`${nameOf(scene, player)}'s estate`, body, width)} />
			<Place at={{x: at.x + 2, y: at.y + 2, width: inner}}>
				<Menu entries={entries} cursor={`${cursor}`} onMove={id => setCursor(Number(id))} width={inner} rows={rows} />
			</Place>
		</>
	);
}

/** Building, selling, mortgaging and lifting, tried out with the arrows and then done together. */
export function estatePage(controls: Controls): Page {
	const isBidding = controls.scene.state.prompt.kind === 'auction';
	return {
		overlay: <Estate controls={controls} />,
		hints: [
			CHOOSE,
			['→', isBidding ? 'take back' : 'build or lift'],
			['←', 'sell or mortgage'],
			['Enter', 'do it'],
			['Esc', 'cancel'],
		],
	};
}

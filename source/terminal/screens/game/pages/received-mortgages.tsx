import {useState, type ReactNode} from 'react';
import {money, signedMoney} from '../../../../base/money.ts';
import {sumBy} from '../../../../base/numbers.ts';
import {interestOn, liftCost, mayRaiseCash} from '../../../../game/engine/index.ts';
import {planLifts, receivedMortgages} from '../../../../table/match/plans.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {centered} from '../../../layout/geometry.ts';
import {bySet, propertyLabel} from '../../../layout/holdings.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {BLANK, DIM, line} from '../../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../../parts/dialog.tsx';
import {CHOOSE} from '../../parts/hints.ts';
import {Block, Place} from '../../parts/lines.tsx';
import {MARK_WIDTH, Menu, type MenuEntry} from '../../parts/menu.tsx';
import type {Controls, Page} from '../page.ts';
import {estatePage} from './estate.tsx';

const WIDEST = 52;
/** The frame, a blank row and two of remarks. */
const OTHER_ROWS = 5;

function Checklist({controls: {scene, layout, act}}: {readonly controls: Controls}): ReactNode {
	const {board, state} = scene;
	const {player} = state.prompt;
	const received = bySet(board, receivedMortgages(scene));
	const [ticked, setTicked] = useState<readonly number[]>([]);
	const [cursor, setCursor] = useState('keep');

	const width = Math.min(WIDEST, layout.main.width);
	const inner = width - DIALOG_MARGINS;
	const costOf = (spaces: readonly number[]): number => sumBy(spaces, space => liftCost(scene, space));
	const answer = (id: string, label: string, lifted: readonly number[]): MenuEntry => {
		const actions = planLifts(scene, lifted);
		const detail = lifted.length > 0 ? signedMoney(board, -costOf(lifted)) : undefined;
		return {
			id,
			label,
			detail,
			whyNot: actions ? undefined : 'The cash falls short.',
			run: () => actions && act(...actions),
		};
	};

	const tick = (space: number): MenuEntry => {
		const isIn = ticked.includes(space);
		const detail = money(board, liftCost(scene, space));
		const box = {text: isIn ? '[x] ' : '[ ] ', bold: isIn, dim: !isIn};
		return {
			id: `${space}`,
			label: [box, ...propertyLabel(scene, space, inner - MARK_WIDTH - box.text.length - detail.length - 1)],
			detail,
			run: () => setTicked(isIn ? ticked.filter(other => other !== space) : [...ticked, space]),
		};
	};

	const entries = [
		answer('keep', 'Keep all mortgaged', []),
		answer('all', 'Lift all', received),
		...received.map(tick),
		{...answer('ticked', 'Lift those ticked', ticked), ...(ticked.length === 0 && {whyNot: 'Tick a deed first.'})},
	];
	const meant = cursor === 'keep' ? [] : cursor === 'all' ? received : ticked;
	const left = state.cash[player] - costOf(meant);
	const cost = `Costs ${money(board, costOf(meant))}`;
	const outcome =
		meant.length === 0
			? line(cursor === 'keep' ? 'Costs nothing now.' : 'Tick the deeds to lift.')
			: left < 0
				? line(`${cost}, and you are ${money(board, -left)} short.`, WARNING)
				: line(`${cost}, and leaves ${money(board, left)}.`);
	const interest = sumBy(meant.length > 0 ? meant : received, space => interestOn(scene, space));

	const rows = Math.min(entries.length, layout.main.height - OTHER_ROWS);
	const at = centered({width, height: rows + OTHER_ROWS}, layout.main);
	const body = [
		...entries.slice(0, rows).map(() => BLANK),
		BLANK,
		outcome,
		line(`Lifting them later costs ${money(board, interest)} more.`, DIM),
	];
	return (
		<>
			<Block at={at} lines={dialogLines(`${nameOf(scene, player)}'s new deeds`, body, width)} />
			<Place at={{x: at.x + 2, y: at.y + 1, width: inner}}>
				<Menu entries={entries} cursor={cursor} onMove={setCursor} width={inner} rows={rows} />
			</Place>
		</>
	);
}

/** One question for all the mortgaged deeds that have come together. */
export function receivedMortgagesPage(controls: Controls): Page {
	const {scene, open} = controls;
	const mayRaise = mayRaiseCash(scene.state);
	return {
		question: {title: 'Lift the mortgages?', facts: [`${receivedMortgages(scene).length} deeds came mortgaged`]},
		choices: [],
		overlay: <Checklist key={scene.cursor} controls={controls} />,
		keys: mayRaise ? {m: () => open(estatePage)} : {},
		hints: [
			CHOOSE,
			['Enter', 'choose'],
			...(mayRaise ? [['m', 'raise cash'] as const] : []),
			['Esc', 'menu'],
			['q', 'quit'],
		],
	};
}

import {briefMoney, money, signedMoney} from '../../../base/money.ts';
import {sumBy} from '../../../base/numbers.ts';
import {interestOn, liftCost, mayRaiseCash} from '../../../game/engine/index.ts';
import {planLifts, receivedMortgages} from '../../../table/match/plans.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {bySet} from '../../sentences/spaces.ts';
import {nameOf} from '../../sentences/table.ts';
import {deedChoice, type GameContext} from '../context.ts';
import {estatePage} from './estate.ts';

/** One question for all the mortgaged deeds that have come together. */
export function receivedMortgagesPage(context: GameContext, cursor: string | undefined): LivePage {
	const {scene, memory, act, open} = context;
	const {board, state, asked: step} = scene;
	const {player} = state.prompt;
	const received = bySet(board, receivedMortgages(scene));
	const ticked = memory.ticked?.step === step ? memory.ticked.spaces : [];
	const costOf = (spaces: readonly number[]): number => sumBy(spaces, space => liftCost(scene, space));
	const answer = (id: string, label: string, lifted: readonly number[]): LiveChoice => {
		const actions = planLifts(scene, lifted);
		const detail = lifted.length > 0 ? signedMoney(board, -costOf(lifted)) : undefined;
		const whyNot = actions ? undefined : 'The cash falls short.';
		return {id, label, detail, whyNot, run: () => actions && act(...actions)};
	};

	const tick = (space: number): LiveChoice => {
		const isTicked = ticked.includes(space);
		const spaces = isTicked ? ticked.filter(other => other !== space) : [...ticked, space];
		const detail = briefMoney(board, liftCost(scene, space));
		return {...deedChoice(context, space), detail, isTicked, run: () => (memory.ticked = {step, spaces})};
	};

	const choices = [
		answer('keep', 'Keep all mortgaged', []),
		answer('all', 'Lift all', received),
		...received.map(tick),
		{...answer('ticked', 'Lift those ticked', ticked), ...(ticked.length === 0 && {whyNot: 'Tick a deed first.'})},
	];
	const pointed = choices.find(({id}) => id === cursor)?.id ?? 'keep';
	const meant = pointed === 'keep' ? [] : pointed === 'all' ? received : ticked;
	const left = state.cash[player] - costOf(meant);
	const cost = `Costs ${money(board, costOf(meant))}`;
	const outcome =
		meant.length === 0
			? {text: pointed === 'keep' ? 'Costs nothing now.' : 'Tick the deeds to lift.'}
			: left < 0
				? {text: `${cost}, and you are ${money(board, -left)} short.`, isWarning: true}
				: {text: `${cost}, and leaves ${money(board, left)}.`};
	const interest = sumBy(meant.length > 0 ? meant : received, space => interestOn(scene, space));
	const footnote = `Lifting them later costs ${money(board, interest)} more.`;
	const mayRaise = mayRaiseCash(state);
	return {
		question: {title: 'Lift the mortgages?', facts: [`${received.length} deeds came mortgaged`]},
		panel: {kind: 'checklist', title: `${nameOf(scene, player)}'s new deeds`, outcome, footnote},
		choices,
		shortcuts: mayRaise ? [{id: 'estate', key: 'm', label: 'Raise cash', run: () => open(estatePage())}] : [],
		tips: [['choose', 'enter'], ...(mayRaise ? [['raise cash', 'm'] as const] : []), ['menu', 'escape'], ['quit', 'q']],
	};
}

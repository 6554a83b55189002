import {money} from '../../../base/money.ts';
import {capitalize, count} from '../../../base/words.ts';
import {
	countOwned,
	deedAt,
	houseLimit,
	houseRefund,
	isLegal,
	isOwnTime,
	liftCost,
	mortgageValue,
	propertiesOf,
	refuseSite,
	rentAt,
	supplyOf,
	type Game,
} from '../../../game/engine/index.ts';
import {
	adjustPlan,
	emptyPlan,
	MORTGAGED,
	planFor,
	planOf,
	type EstatePlan,
	type PlanRefusal,
} from '../../../table/match/estate-plan.ts';
import type {EstateRow} from '../../pages/game-panels.ts';
import type {FieldValue} from '../../pages/page.ts';
import {suggestAction} from '../../sentences/actions.ts';
import {explainRefusal} from '../../sentences/refusals.ts';
import {bySet} from '../../sentences/spaces.ts';
import {nameOf} from '../../sentences/table.ts';
import {confirm, deedChoice, type GameContext, type GamePage} from '../context.ts';
import {adviceTip, debtAdvice} from './advice.ts';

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

function estateRow(game: Game, space: number, isChanged: boolean): EstateRow {
	const {board, state} = game;
	const {set, housePrice, group, rentBy} = deedAt(board, space);
	const [houses, owned] = [state.houses[space], countOwned(state, state.owner[space], set)];
	const isMortgaged = state.mortgaged[space] === 1;
	const canBuild = houses < houseLimit(board, space) && owned === set.length;
	const price = isMortgaged ? liftCost(game, space) : canBuild ? housePrice : undefined;
	// A debtor or a bidder may not spend, and can only take a planned step back, for what it brought.
	const refund = isChanged ? (isMortgaged ? mortgageValue : houseRefund)(game, space) : undefined;
	return {
		space,
		held: group === undefined ? '' : `${owned}/${set.length}`,
		houses,
		raises: isMortgaged ? undefined : (houses > 0 ? houseRefund : mortgageValue)(game, space),
		costs: isOwnTime(state) ? price : refund,
		rent: isMortgaged ? undefined : rentAt(game, space, rentBy === 'dice' ? 1 : undefined),
		isChanged,
	};
}

/** Where the plan would leave the player. */
function describeOutcome({board, state}: Game, {cashChange, settlesDebt}: EstatePlan): string {
	const {prompt} = state;
	const cash = state.cash[prompt.player] + cashChange;
	if (prompt.kind !== 'debt') return `leaves ${money(board, cash)}${prompt.kind === 'auction' ? ' to bid with' : ''}`;
	const owed = prompt.amount - cash;
	return settlesDebt ? `pays the debt, and leaves ${money(board, -owed)}` : `still to raise ${money(board, owed)}`;
}

/** Where the cursor starts: on a street to build on, in debt on the deed that the expert would give up, and in an auction on one to mortgage. */
function firstStop(context: GameContext, owned: readonly number[]): number | undefined {
	const {scene} = context;
	const {kind, player} = scene.state.prompt;
	if (kind === 'auction') return owned.find(space => isLegal(scene, {kind: 'mortgage', player, space}));
	const advice = debtAdvice(context);
	return advice && 'space' in advice ? advice.space : owned.find(space => !refuseSite(scene, player, space));
}

/** Asks about one step down. While more is needed after it, the estate opens again. */
function confirmStep({scene}: GameContext, plan: EstatePlan): GamePage {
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
			const next = act(...plan.actions);
			const isSamePrompt = next?.state.prompt.kind === kind && next.state.prompt.player === player;
			if (kind === 'debt' && !plan.settlesDebt && isSamePrompt && !next.isMoving) open(estatePage());
		},
	});
}

/** Building, selling, mortgaging and lifting, tried out step by step and then done together. */
export function estatePage(opening?: EstatePlan): GamePage {
	let wish = opening;
	let first: number | undefined;
	return (context, cursor) => {
		const {scene, commit, open, reply, respond} = context;
		const {player} = scene.state.prompt;
		const owned = bySet(scene.board, propertiesOf(scene.state, player));
		const start = emptyPlan(scene);
		// The game may have gone on since the plan was made.
		const tried = wish ? planOf(scene, wish.actions) : start;
		const spoilt =
			'refusal' in tried
				? `That plan will not do now. ${explainRefusal(scene, tried.action, tried.refusal)}`
				: undefined;
		const plan = 'refusal' in tried ? start : tried;
		const maySpend = isOwnTime(scene.state);
		const warn = (text: string): void => respond({text, isWarning: true});
		first ??= firstStop(context, owned) ?? owned[0];

		/** Hands on a changed plan, or says why there is none. */
		const adopt = (next: EstatePlan | PlanRefusal, take = (sound: EstatePlan): unknown => (wish = sound)): void => {
			if (next === 'covered') warn('The debt is covered already.');
			else if (!('refusal' in next)) take(next);
			else if (next.refusal.kind === 'shortOfCash') warn('There is not enough cash for that.');
			else warn(explainRefusal(scene, next.action, next.refusal));
		};

		// Each space that changes and its level, such as "1:3 5:-1".
		const setLevels = (value: FieldValue): void => {
			const goal = [...start.levels];
			for (const [, space, level] of String(value).matchAll(/\b(\d+):(-1|\d+)/g))
				if (owned.includes(Number(space))) goal[Number(space)] = Number(level);
			adopt(planFor(scene, goal));
		};

		const carryOut = (space: number): void => {
			if (spoilt) warn(spoilt);
			else if (plan.actions.length > 0) commit(...plan.actions);
			else if (maySpend) warn('Nothing is planned yet. → builds or lifts, and ← sells or mortgages.');
			// Adding the step to the plan instead would let the next Enter sell.
			else adopt(adjustPlan(scene, plan, space, -1), next => open(confirmStep(context, next)));
		};

		const planned = plannedGame(scene, plan);
		const {houses, hotels} = supplyOf(planned);
		const stock = Number.isFinite(houses)
			? `The bank has ${count(houses, 'house')} and ${count(hotels, 'hotel')}.`
			: '';
		const isWhole = (space: number): boolean => deedAt(scene.board, space).set.every(other => owned.includes(other));
		const lacksSet =
			scene.board.rules.building === 'sets' &&
			!owned.some(space => houseLimit(scene.board, space) > 0 && isWhole(space));
		const pointed = owned.find(space => `${space}` === cursor) ?? first ?? owned[0];
		const level = plan.levels[pointed];
		const [down, up] = [level > 0 ? 'sell' : 'mortgage', !maySpend ? 'undo' : level < 0 ? 'lift' : 'build'];
		return {
			panel: {
				kind: 'estate',
				title: `${nameOf(scene, player)}'s estate`,
				rows: owned.map(space => estateRow(planned, space, plan.levels[space] !== start.levels[space])),
				maySpend,
				cashChange: plan.cashChange,
				outcome: describeOutcome(scene, plan),
				remark:
					reply ??
					(spoilt ? {text: spoilt, isWarning: true} : {text: lacksSet ? 'Building takes a whole set.' : stock}),
			},
			choices: owned.map(space => ({
				...deedChoice(context, space),
				run: () => carryOut(space),
				adjust: direction => adopt(adjustPlan(scene, plan, space, direction)),
			})),
			fields: {levels: setLevels},
			usual: `${first}`,
			tips: [[down, 'left'], [up, 'right'], ['do it', 'enter'], ...adviceTip(context)],
		};
	};
}

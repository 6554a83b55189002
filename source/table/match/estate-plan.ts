import {
	deedAt,
	propertiesOf,
	tryOut,
	type Action,
	type Game,
	type Refusal,
	type State,
} from '../../game/engine/index.ts';

/** How far a property is developed: its buildings, or this below none. */
export const MORTGAGED = -1;

/** Changes to a player's estate that have been tried out, but not made. */
export type EstatePlan = {
	/** By space. */
	readonly levels: readonly number[];
	readonly actions: readonly Action[];
	readonly cashChange: number;
	/** Whether it raises enough for the debt, which is then paid at once. */
	readonly settlesDebt: boolean;
};

type RefusedStep = {readonly action: Action; readonly refusal: Refusal};
export type PlanRefusal = RefusedStep | 'covered';

function levelsOf({houses, mortgaged}: State): number[] {
	return houses.map((level, space) => (mortgaged[space] === 1 ? MORTGAGED : level));
}

export function emptyPlan({state}: Game): EstatePlan {
	return {levels: levelsOf(state), actions: [], cashChange: 0, settlesDebt: false};
}

/** Cash comes in before any goes out. Sets come down from the top and go up from the bottom, which keeps them even. */
function nextAction({state}: Game, now: readonly number[], goal: readonly number[]): Action | undefined {
	const {player} = state.prompt;
	const [start, owned] = [levelsOf(state), propertiesOf(state, player)];
	const [lowered] = owned.filter(space => now[space] > goal[space]).sort((a, b) => now[b] - now[a]);
	if (lowered !== undefined) return {kind: now[lowered] > 0 ? 'sell' : 'mortgage', player, space: lowered};
	const [raised] = owned
		.filter(space => now[space] < goal[space] && goal[space] > start[space])
		.sort((a, b) => now[a] - now[b]);
	return raised === undefined ? undefined : {kind: now[raised] === MORTGAGED ? 'lift' : 'build', player, space: raised};
}

/** A plan, and the state that it would lead to. */
type Attempt = {readonly plan: EstatePlan; readonly state: State};

/** Tries one more step on the real rules. */
function extend(game: Game, {plan, state}: Attempt, action: Action): Attempt | RefusedStep {
	const {prompt, cash} = game.state;
	const result = tryOut({board: game.board, state}, action);
	if ('refusal' in result) return {action, refusal: result.refusal};
	const levels = [...plan.levels];
	let {cashChange} = plan;
	for (const event of result.events) {
		if (event.kind === 'built' || event.kind === 'demolished') levels[event.space] = event.houses;
		else if (event.kind === 'mortgaged' || event.kind === 'lifted')
			levels[event.space] = event.kind === 'lifted' ? 0 : MORTGAGED;
		else if (event.kind === 'paid' && ['building', 'sale', 'mortgage'].includes(event.cause))
			cashChange += event.to === prompt.player ? event.amount : -event.amount;
		else break;
	}

	const settlesDebt = prompt.kind === 'debt' && cash[prompt.player] + cashChange >= prompt.amount;
	return {plan: {levels, actions: [...plan.actions, action], cashChange, settlesDebt}, state: result.state};
}

/** What these steps would come to in the game as it stands, or the first of them that it refuses. */
export function planOf(game: Game, actions: readonly Action[]): EstatePlan | RefusedStep {
	let attempt: Attempt = {plan: emptyPlan(game), state: game.state};
	for (const action of actions) {
		const next = extend(game, attempt, action);
		if ('refusal' in next) return next;
		attempt = next;
	}

	return attempt.plan;
}

/** Finds the way to the levels. Only the net change is planned, so going up and back down costs nothing. */
export function planFor(game: Game, goal: readonly number[]): EstatePlan | PlanRefusal {
	let attempt: Attempt = {plan: emptyPlan(game), state: game.state};
	for (;;) {
		const action = nextAction(game, attempt.plan.levels, goal);
		if (!action) return attempt.plan;
		if (attempt.plan.settlesDebt) return 'covered';
		const next = extend(game, attempt, action);
		if ('refusal' in next) return next;
		attempt = next;
	}
}

/** The plan with one property a step up or down. In a set that must stay even, the step goes to whichever street is due. */
export function adjustPlan(game: Game, plan: EstatePlan, space: number, direction: 1 | -1): EstatePlan | PlanRefusal {
	const {levels} = plan;
	const set = game.board.rules.building === 'sets' ? deedAt(game.board, space).set : [space];
	const isDueFirst = (other: number): boolean =>
		game.state.owner[other] === game.state.owner[space] &&
		(direction === 1
			? levels[other] >= 0 && levels[other] < levels[space]
			: levels[other] > Math.max(0, levels[space]));
	const target = set.find(isDueFirst) ?? space;
	if (levels[target] + direction < MORTGAGED)
		return {action: {kind: 'mortgage', player: game.state.prompt.player, space}, refusal: {kind: 'mortgaged', space}};
	return planFor(game, levels.with(target, levels[target] + direction));
}

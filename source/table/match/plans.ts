import {
	countOwned,
	deedAt,
	isLegal,
	legalActions,
	liftCost,
	propertiesOf,
	tryOut,
	type Action,
	type Game,
} from '../../game/engine/index.ts';
import {emptyPlan, type EstatePlan} from './estate-plan.ts';
import {askedAt, type GameRecord} from './record.ts';

/** The mortgaged deeds that the player at the prompt has just received, and would be asked about one after another. */
export function receivedMortgages({state}: Game): number[] {
	const {prompt, tasks, owner, mortgaged} = state;
	const spaces = new Set<number>();
	for (const task of [prompt, ...tasks.toReversed()]) {
		if (task.kind !== 'lift' || task.player !== prompt.player) break;
		if (owner[task.space] === prompt.player && mortgaged[task.space] === 1) spaces.add(task.space);
	}

	return [...spaces];
}

/** The answers to all those questions that lift these deeds and keep the rest mortgaged, or nothing if the cash falls short. */
export function planLifts(start: Game, lifted: readonly number[]): Action[] | undefined {
	const received = receivedMortgages(start);
	const {player} = start.state.prompt;
	const isAsked = ({state: {prompt}}: Game): boolean =>
		prompt.kind === 'lift' && prompt.player === player && received.includes(prompt.space);
	const actions: Action[] = [];
	let game = start;
	// The lifts come first. The passes are counted by trying, because the rules do not ask about what the cash left cannot lift.
	while (isAsked(game)) {
		const space = lifted.at(actions.length);
		const action: Action = space === undefined ? {kind: 'pass', player} : {kind: 'lift', player, space};
		const result = tryOut(game, action);
		if ('refusal' in result) return undefined;
		actions.push(action);
		game = {board: start.board, state: result.state};
	}

	return actions.length < lifted.length ? undefined : actions;
}

/** Where the next building goes: on the street with the fewest, and of those, the one whose rent would rise most. */
export function nextSite(game: Game): number | undefined {
	const {board, state} = game;
	const {kind, player} = state.prompt;
	// At any other prompt, the cash is wanted for what is being asked.
	if (board.rules.building !== 'sets' || (kind !== 'roll' && kind !== 'end')) return undefined;
	const rise = (space: number): number => {
		const {rents} = deedAt(board, space);
		return rents[state.houses[space] + 1] - rents[state.houses[space]];
	};

	return propertiesOf(state, player)
		.filter(space => isLegal(game, {kind: 'build', player, space}))
		.filter(space => !board.rules.outAtZero || deedAt(board, space).housePrice < state.cash[player])
		.sort((a, b) => state.houses[a] - state.houses[b] || rise(b) - rise(a))
		.at(0);
}

/** Builds evenly over all the player's sets, until the cash, the room or the bank's buildings run out. */
export function planEvenBuilding(start: Game): EstatePlan {
	const {board} = start;
	const {player} = start.state.prompt;
	let plan = emptyPlan(start);
	let game = start;
	for (let space = nextSite(game); space !== undefined; space = nextSite(game)) {
		const action = {kind: 'build', player, space} as const;
		const result = tryOut(game, action);
		if ('refusal' in result) break;
		plan = {
			...plan,
			levels: plan.levels.with(space, plan.levels[space] + 1),
			actions: [...plan.actions, action],
			cashChange: plan.cashChange - deedAt(board, space).housePrice,
		};
		const {prompt} = result.state;
		// The last prompt of a turn passes by itself once there is nothing left to do at it.
		if (prompt.player !== player || prompt.kind !== start.state.prompt.kind) break;
		game = {board, state: result.state};
	}

	return plan;
}

/** A building can go up, or a mortgage can be lifted that holds up a set or would leave half the cash. */
function hasWorthwhileBusiness(game: GameRecord): boolean {
	const {board, state} = game;
	const {player} = state.prompt;
	return legalActions(game).some(action => {
		if (action.kind !== 'lift') return action.kind === 'build';
		const {set} = deedAt(board, action.space);
		return (
			countOwned(state, player, set) === set.length ||
			state.cash[player] >= 2 * liftCost(game, action.space) + board.rules.salary
		);
	});
}

/** Whether the turn has just come to its last prompt, with nothing worth doing there. One who has begun business there ends it themselves. */
export function isIdleEndOfTurn(game: GameRecord): boolean {
	const {state, steps} = game;
	if (state.prompt.kind !== 'end') return false;
	for (let index = askedAt(game) - 1; index >= 0 && steps[index].state.turns === state.turns; index--)
		if (steps[index].state.prompt.kind === 'end') return false;
	return !hasWorthwhileBusiness(game);
}

import {deedAt, isLegal, propertiesOf, type Game} from '../engine/index.ts';
import {emptyPlan, type EstatePlan} from './estate-plan.ts';
import {tryOut} from './try-out.ts';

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
		.filter(space => isLegal(game, {kind: 'build', space}))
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
		const action = {kind: 'build', space} as const;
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

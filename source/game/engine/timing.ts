import type {Refusal} from './data/actions.ts';
import {bidsOnCredit} from './data/rules.ts';
import type {Game, State} from './data/state.ts';
import {isChoosingMove} from './speed-die.ts';

/** Whether the player is free for business of any kind: on their own turn, and with nothing to settle first. */
export function isOwnTime({prompt, mover}: State, player = prompt.player): boolean {
	const {kind} = prompt;
	return player === mover && kind !== 'auction' && kind !== 'trade' && kind !== 'debt' && !isChoosingMove(prompt);
}

/** Selling, mortgaging and offering a trade are also open to a player in debt, on anyone's turn. */
export function mayRaiseCash(state: State, player = state.prompt.player): boolean {
	return isOwnTime(state, player) || state.prompt.kind === 'debt';
}

/** Mortgaging and selling buildings, and nothing else, may also be open to a bidder. */
export function mayBorrow({board, state}: Game, player: number): boolean {
	return mayRaiseCash(state, player) || (state.prompt.kind === 'auction' && bidsOnCredit(board.rules));
}

/** Whether nothing is being settled, so that a player who is not asked may do business or leave. */
export function isBetweenRolls({prompt: {kind}}: Pick<State, 'prompt'>): boolean {
	return kind === 'roll' || kind === 'end';
}

/** The game as it stands, but at the start of this player's turn. Business out of turn is judged and planned in it. */
export function asIfAsked({board, state}: Game, player: number): Game {
	return {board, state: {...state, prompt: {kind: 'roll', player}, mover: player, tasks: []}};
}

export function refuseUnlessOwner({state}: Game, player: number, space: number): Refusal | undefined {
	if (!Number.isInteger(space) || space < 0 || space >= state.owner.length) return {kind: 'noSuchSpace'};
	return state.owner[space] === player ? undefined : {kind: 'notOwner', player, space};
}

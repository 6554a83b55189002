import {houseLimit} from './board.ts';
import type {Game} from './game.ts';
import {legalActions} from './judge.ts';
import {BANK, NOBODY, playersLeft} from './state.ts';

/** What the rules keep true at every prompt, and rely on. */
const INVARIANTS: Record<string, (game: Game) => boolean> = {
	'only properties have owners': ({board, state}) =>
		state.owner.every((owner, space) => (owner === NOBODY) === !board.spaces[space].deed),
	'houses stand on owned land, within its limit': ({board, state}) =>
		state.houses.every(
			(houses, space) => houses === 0 || (state.owner[space] > BANK && houses <= houseLimit(board, space)),
		),
};

/** The same, for as long as the game is on. */
const WHILE_PLAYING: Record<string, (game: Game) => boolean> = {
	'two players are left': ({state}) => playersLeft(state).length >= 2,
	'a player who is out has no part in the game': ({state}) =>
		[...state.owner, state.prompt.player, ...state.tasks.map(task => task.player)].every(
			player => player <= BANK || state.out[player] === 0,
		),
	'the round is within the limit': ({board, state}) => board.rules.rounds === 0 || state.round <= board.rules.rounds,
	'an offer is for the space just reached': ({board, state}) => {
		const {prompt, position, owner, houses} = state;
		if (prompt.kind !== 'buy' && prompt.kind !== 'build') return true;
		const {player, space} = prompt;
		const isOpen =
			prompt.kind === 'buy'
				? owner[space] === BANK
				: owner[space] === player && houses[space] < houseLimit(board, space);
		return isOpen && position[player] === space;
	},
	'a legal action exists': game => legalActions(game).length > 0,
};

/** The first invariant that does not hold. A state from outside must pass this before the rules run on it. */
export function brokenInvariant(game: Game): string | undefined {
	const firstBroken = (invariants: typeof INVARIANTS): string | undefined =>
		Object.keys(invariants).find(name => !invariants[name](game));
	return firstBroken(INVARIANTS) ?? (game.state.prompt.kind === 'over' ? undefined : firstBroken(WHILE_PLAYING));
}

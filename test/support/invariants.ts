import {
	deedAt,
	houseLimit,
	isBetweenRolls,
	legalActions,
	refuseHandover,
	refuseTerms,
	supplyOf,
	type Action,
	type Game,
} from '../../source/game/engine/index.ts';
import {findInconsistency} from '../../source/table/save/consistency.ts';

/** What today's rules keep true at every prompt, beyond what a save is checked for. */
const INVARIANTS: Record<string, (game: Game, legal?: readonly Action[]) => boolean> = {
	'houses are within their limit': ({board, state}) =>
		state.houses.every((houses, space) => houses === 0 || houses <= houseLimit(board, space)),
	'only land with nothing built on it is mortgaged': ({board, state}) =>
		state.mortgaged.every((flag, space) => flag === 0 || (board.rules.mortgages && state.houses[space] === 0)),
	'a built set has one owner, no mortgage, and even levels': ({board, state}) =>
		state.houses.every(
			(houses, space) =>
				houses === 0 ||
				board.rules.building !== 'sets' ||
				deedAt(board, space).set.every(
					member =>
						state.owner[member] === state.owner[space] &&
						state.mortgaged[member] === 0 &&
						state.houses[member] >= houses - 1,
				),
		),
	'no more is built than the bank had': game => Object.values(supplyOf(game)).every(left => left >= 0),
	'the terms of an offer can be met': game =>
		game.state.prompt.kind !== 'trade' || !refuseTerms(game, game.state.prompt.trade),
	'the terms of each open offer can be met': game => game.state.offers.every(offer => !refuseHandover(game, offer)),
	'nobody waits to leave between rolls': ({state}) => !isBetweenRolls(state) || state.leaving.length === 0,
	'a legal action exists': (game, legal) =>
		game.state.prompt.kind === 'over' || (legal ?? legalActions(game)).length > 0,
};

/** A caller that has listed the legal actions can hand them in, since that is much of the work. */
export function brokenInvariant(game: Game, legal?: readonly Action[]): string | undefined {
	return findInconsistency(game) ?? Object.keys(INVARIANTS).find(name => !INVARIANTS[name](game, legal));
}

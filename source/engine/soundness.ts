import {deedAt, houseLimit} from './board.ts';
import {supplyOf} from './building.ts';
import {legalActions} from './choices.ts';
import type {Game} from './game.ts';
import type {Task} from './prompts.ts';
import {BANK, NOBODY, playersLeft} from './state.ts';
import {refuseTerms} from './trades.ts';

/** What the rules keep true at every prompt, and rely on. */
const INVARIANTS: Record<string, (game: Game) => boolean> = {
	'only properties have owners': ({board, state}) =>
		state.owner.every((owner, space) => (owner === NOBODY) === !board.spaces[space].deed),
	'houses stand on owned land, within its limit': ({board, state}) =>
		state.houses.every(
			(houses, space) => houses === 0 || (state.owner[space] > BANK && houses <= houseLimit(board, space)),
		),
	'only owned land with nothing built on it is mortgaged': ({board, state}) =>
		state.mortgaged.every(
			(flag, space) => flag === 0 || (board.rules.mortgages && state.owner[space] > BANK && state.houses[space] === 0),
		),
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
	'only release cards are held': ({board, state}) =>
		state.cards.every((place, card) => place >= 0 || board.cards[card].isRelease),
	'prisoners are in the jail': ({board, state}) =>
		state.jail.every((tries, player) => tries === 0 || state.position[player] === board.jail),
};

function partiesTo(task: Task): readonly number[] {
	if (task.kind === 'debt') return [task.player, task.creditor];
	if (task.kind === 'auction') return [...task.bidders, task.leader];
	if (task.kind === 'trade') return [task.trade.from, task.trade.to];
	return task.kind === 'tender' ? [] : [task.player];
}

/** The same, for as long as the game is on. */
const WHILE_PLAYING: Record<string, (game: Game) => boolean> = {
	'two players are left': ({state}) => playersLeft(state).length >= 2,
	'a player who is out has no part in the game': ({state}) =>
		[...state.owner, ...state.cards.map(place => -place), ...[state.prompt, ...state.tasks].flatMap(partiesTo)].every(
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
	'only the prompt is an auction or an offer of a trade': ({state}) =>
		state.tasks.every(({kind}) => kind !== 'auction' && kind !== 'trade'),
	'an auction is of a deed for sale, and its leader can pay': ({state: {prompt, owner, cash, tasks}}) =>
		tasks.every(task => task.kind !== 'tender' || owner[task.space] === BANK) &&
		(prompt.kind !== 'auction' ||
			(owner[prompt.space] === BANK && cash[prompt.leader] >= prompt.bid && prompt.bidders[0] === prompt.player)),
	'the terms of an offer can be met': game => {
		const {prompt} = game.state;
		return prompt.kind !== 'trade' || (prompt.trade.to === prompt.player && !refuseTerms(game, prompt.trade));
	},
	'a legal action exists': game => legalActions(game).length > 0,
};

/** The first invariant that does not hold. A state from outside must pass this before the rules run on it. */
export function brokenInvariant(game: Game): string | undefined {
	const firstBroken = (invariants: typeof INVARIANTS): string | undefined =>
		Object.keys(invariants).find(name => !invariants[name](game));
	return firstBroken(INVARIANTS) ?? (game.state.prompt.kind === 'over' ? undefined : firstBroken(WHILE_PLAYING));
}

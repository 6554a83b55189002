import {BANK, NOBODY, type Bundle, type Game, type Task} from '../../game/engine/index.ts';

// What any state must agree with itself about, or the game could not go on from it. No rule is asked,
// because a state that was reached under a rule that has since been corrected is still a good one.

type Checks = Record<string, (game: Game) => boolean>;

function roomAt({board, state}: Game, space: number): number {
	return (board.spaces[space].deed?.rents.length ?? 1) - 1 - state.houses[space];
}

const ALWAYS: Checks = {
	'only properties have owners': ({board, state}) =>
		state.owner.every((owner, space) => (owner === NOBODY) === !board.spaces[space].deed),
	'houses stand on owned land that has a rent for them': game =>
		game.state.houses.every(
			(houses, space) => houses === 0 || (game.state.owner[space] > BANK && roomAt(game, space) >= 0),
		),
	'only owned land is mortgaged': ({state}) =>
		state.mortgaged.every((flag, space) => flag === 0 || state.owner[space] > BANK),
	'only release cards are held': ({board, state}) =>
		state.cardHolder.every((holder, card) => holder === BANK || board.cards[card].isRelease),
	'prisoners are in the jail': ({board, state}) =>
		state.jail.every((tries, player) => tries === 0 || state.position[player] === board.jail),
};

function partiesTo(task: Task): readonly number[] {
	if (task.kind === 'debt') return [task.player, task.creditor];
	if (task.kind === 'auction') return [...task.bidders, task.leader];
	if (task.kind === 'trade') return [task.trade.from, task.trade.to];
	return task.kind === 'tender' ? [] : [task.player];
}

function holds({state}: Game, player: number, {cash, deeds, cards}: Bundle): boolean {
	return (
		state.cash[player] >= cash &&
		deeds.every(space => state.owner[space] === player) &&
		state.cardHolder.filter(holder => holder === player).length >= cards
	);
}

const WHILE_PLAYING: Checks = {
	'two players are left': ({state}) => state.out.slice(1).filter(place => place === 0).length >= 2,
	'a player who is out has no part in the game': ({state}) =>
		[...state.owner, ...state.cardHolder, ...state.leaving, ...[state.prompt, ...state.tasks].flatMap(partiesTo)].every(
			player => player <= BANK || state.out[player] === 0,
		),
	'the round is within the limit': ({board, state}) => board.rules.rounds === 0 || state.round <= board.rules.rounds,
	'the round in which the time ran out is the last': ({state}) => [0, state.round].includes(state.timeUpRound),
	'an offer is for the space just reached': game => {
		const {prompt, position, owner} = game.state;
		if (prompt.kind !== 'buy' && prompt.kind !== 'build') return true;
		const {player, space} = prompt;
		const isOpen = prompt.kind === 'buy' ? owner[space] === BANK : owner[space] === player && roomAt(game, space) > 0;
		return isOpen && position[player] === space;
	},
	'a move is chosen only by a free mover, under the Speed Die': ({board, state: {prompt, mover, jail}}) =>
		(prompt.kind !== 'bus' && prompt.kind !== 'anywhere') ||
		(board.rules.speedDie && prompt.player === mover && jail[mover] === 0),
	'a free house has somewhere to go': game => {
		const {prompt, owner} = game.state;
		return (
			prompt.kind !== 'freeHouse' || owner.some((player, space) => player === prompt.player && roomAt(game, space) > 0)
		);
	},
	'a debt is more than the cash in hand': ({state: {prompt, cash}}) =>
		prompt.kind !== 'debt' || prompt.amount > cash[prompt.player],
	'only the prompt is an auction or an offer of a trade': ({state}) =>
		state.tasks.every(({kind}) => kind !== 'auction' && kind !== 'trade'),
	'an auction is of a deed for sale, and its leader can pay': ({state: {prompt, owner, cash, tasks}}) =>
		tasks.every(task => task.kind !== 'tender' || owner[task.space] === BANK) &&
		(prompt.kind !== 'auction' ||
			(owner[prompt.space] === BANK && cash[prompt.leader] >= prompt.bid && prompt.bidders[0] === prompt.player)),
	'each open offer has a maker of its own, and can be met': game =>
		game.state.offers.every(
			({from, to, give, get}, index, offers) =>
				offers.findIndex(other => other.from === from) === index &&
				from !== to &&
				game.state.out[from] + game.state.out[to] === 0 &&
				holds(game, from, give) &&
				holds(game, to, get),
		),
	'each side of a trade holds what it would give': game => {
		const {prompt} = game.state;
		if (prompt.kind !== 'trade') return true;
		const {from, to, give, get} = prompt.trade;
		return to === prompt.player && holds(game, from, give) && holds(game, to, get);
	},
};

/** The first of these that does not hold. */
export function findInconsistency(game: Game): string | undefined {
	const firstFailed = (checks: Checks): string | undefined => Object.keys(checks).find(name => !checks[name](game));
	return firstFailed(ALWAYS) ?? (game.state.prompt.kind === 'over' ? undefined : firstFailed(WHILE_PLAYING));
}

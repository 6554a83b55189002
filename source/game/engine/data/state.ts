import type {Board} from './board.ts';
import type {GameEvent} from './events.ts';
import type {Cause, Prompt, Task, Trade} from './prompts.ts';

/** Players are numbered from 1. The bank is number 0, and owns whatever is for sale. */
export const BANK = 0;
/** The owner of a space that cannot be owned. */
export const NOBODY = -1;

/** Plain data, so that a game can be copied and saved at any prompt. */
export type State = {
	/** The decision that the game is waiting for. */
	prompt: Prompt;
	/** Work left over for after the prompt, with the next task last. */
	tasks: Task[];
	/** Whose turn it is. A prompt can ask someone else. */
	mover: number;
	/** The seat at which each round begins, even once its player is out. */
	first: number;
	round: number;
	/** The round in which the time ran out, or 0. */
	timeUpRound: number;
	/** Turns begun so far, not counting missed ones. */
	turns: number;
	/** The total of the last roll to move, and the doubles of this turn so far. */
	roll: number;
	doubles: number;
	pot: number;
	/** The open offers, from the oldest. This list and the next are replaced, and never changed in place. */
	offers: readonly Trade[];
	/** Those whose resignations wait for the next prompt between rolls. */
	leaving: readonly number[];

	// By player. The bank's slot stays at 0.
	cash: number[];
	position: number[];
	/** Turns still to miss. */
	waits: number[];
	/** 0 while in the game, then 1 for the first player out, 2 for the second, and so on. */
	out: number[];
	/** 0 for the free, and for a prisoner the number of their next try for a double. */
	jail: number[];
	/** Under the Speed Die, 1 for whoever has collected a salary, and so throws it. */
	salaried: number[];

	// By space.
	owner: number[];
	houses: number[];
	/** 1 or 0. */
	mortgaged: number[];

	// By card.
	/** The player who is keeping it, or the bank. */
	cardHolder: number[];
	/** Its place in the order in which cards went under their decks, or 0 if it has not gone under. */
	cardOrder: number[];

	/** By pair of players, see `pairOf`: the round in which the second last turned down the first's offer. */
	rebuffs: number[];
};

function filled(length: number, value: number): number[] {
	const values: number[] = [];
	while (values.length < length) values.push(value);
	return values;
}

export function createState(board: Board, playerCount: number): State {
	const byPlayer = (value: number): number[] => [0, ...filled(playerCount, value)];
	return {
		prompt: {kind: 'roll', player: 1},
		tasks: [],
		mover: BANK,
		first: 1,
		round: 1,
		timeUpRound: 0,
		turns: 0,
		roll: 0,
		doubles: 0,
		pot: board.rules.jackpot ? board.rules.potStart : 0,
		offers: [],
		leaving: [],
		cash: byPlayer(board.rules.cash),
		position: byPlayer(0),
		waits: byPlayer(0),
		out: byPlayer(0),
		jail: byPlayer(0),
		salaried: byPlayer(0),
		owner: board.spaces.map(space => space.deed?.owner ?? NOBODY),
		houses: filled(board.spaces.length, 0),
		mortgaged: filled(board.spaces.length, 0),
		cardHolder: filled(board.cards.length, BANK),
		cardOrder: filled(board.cards.length, 0),
		rebuffs: filled(board.rules.trades ? playerCount ** 2 : 0, 0),
	};
}

/** Prompts and tasks are never changed in place, so copies can share them. */
export function copyState(state: State): State {
	return {
		prompt: state.prompt,
		tasks: state.tasks.slice(),
		mover: state.mover,
		first: state.first,
		round: state.round,
		timeUpRound: state.timeUpRound,
		turns: state.turns,
		roll: state.roll,
		doubles: state.doubles,
		pot: state.pot,
		offers: state.offers,
		leaving: state.leaving,
		cash: state.cash.slice(),
		position: state.position.slice(),
		waits: state.waits.slice(),
		out: state.out.slice(),
		jail: state.jail.slice(),
		salaried: state.salaried.slice(),
		owner: state.owner.slice(),
		houses: state.houses.slice(),
		mortgaged: state.mortgaged.slice(),
		cardHolder: state.cardHolder.slice(),
		cardOrder: state.cardOrder.slice(),
		rebuffs: state.rebuffs.slice(),
	};
}

export function pairOf(state: State, first: number, second: number): number {
	return (first - 1) * (state.cash.length - 1) + second - 1;
}

export function playersOf(state: State): number[] {
	const players: number[] = [];
	for (let player = 1; player < state.cash.length; player++) players.push(player);
	return players;
}

export function playersLeft(state: State): number[] {
	return playersOf(state).filter(player => state.out[player] === 0);
}

/** Those still in the game, in turn order from this player, who comes first unless they are out. */
export function playersFrom(state: State, first: number): number[] {
	const players: number[] = [];
	const size = state.cash.length - 1;
	for (let offset = 0; offset < size; offset++) {
		const player = ((first - 1 + offset) % size) + 1;
		if (state.out[player] === 0) players.push(player);
	}

	return players;
}

export function propertiesOf(state: State, player: number): number[] {
	const spaces: number[] = [];
	for (let space = 0; space < state.owner.length; space++) if (state.owner[space] === player) spaces.push(space);
	return spaces;
}

/** How many of the spaces the player owns. */
export function countOwned(state: State, player: number, spaces: readonly number[]): number {
	let count = 0;
	// The simulator spends longer here than anywhere, so this loop has no iterator and no branch.
	for (let index = 0; index < spaces.length; index++) count += +(state.owner[spaces[index]] === player);
	return count;
}

/** A board and a moment on it: all that the players can see. */
export type Game = {readonly board: Board; readonly state: State};

/** Randomness comes from outside the state, so that nobody who holds a state can see the future. */
export type RandomSource = {
	die(): number;
	/** Which of so many cards of a deck comes up, from 0. */
	card(deck: number, choices: number): number;
	/** Which of so many deeds is dealt, from 0. */
	deed(choices: number): number;
};

export type Ledger = {record(from: number, to: number, amount: number, cause: Cause, space: number): void};

/** A game that the rules change in place. Without `events`, none are even allocated. */
export type MutableGame = Game & {
	readonly random: RandomSource;
	readonly events: GameEvent[] | undefined;
	readonly ledger: Ledger | undefined;
};

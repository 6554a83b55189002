import type {Board, Effect} from './board.ts';
import type {Measure} from './rules.ts';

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
	round: number;
	/** Turns begun so far, not counting missed ones. */
	turns: number;

	// By player. The bank's slot stays at 0.
	cash: number[];
	position: number[];
	/** Turns still to miss. */
	waits: number[];
	/** 0 while in the game, then 1 for the first player out, 2 for the second, and so on. */
	out: number[];

	// By space.
	owner: number[];
	houses: number[];
};

export const CAUSES = ['salary', 'rent', 'fee', 'prize', 'purchase', 'building', 'sale'] as const;
export type Cause = (typeof CAUSES)[number];

export type Debt = {
	readonly kind: 'debt';
	readonly player: number;
	readonly creditor: number;
	readonly amount: number;
	readonly cause: Cause;
	readonly space: number;
};

export const ENDINGS = ['lastStanding', 'firstOut', 'rounds', 'agreed'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Result = {readonly ending: Ending; readonly measure: Measure; readonly winners: readonly number[]};

export type Prompt =
	| {readonly kind: 'roll'; readonly player: number}
	| {readonly kind: 'buy'; readonly player: number; readonly space: number}
	| {readonly kind: 'build'; readonly player: number; readonly space: number; readonly allowance: number}
	| Debt
	| ({readonly kind: 'over'; readonly player: number} & Result);

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, {kind: Kind}>;

/** A prompt among the tasks is put to its player only if there is still something to decide. */
export type Task =
	| Prompt
	| {readonly kind: 'land'; readonly player: number}
	| {readonly kind: 'effect'; readonly player: number; readonly effect: Effect};

export function createState(board: Board, playerCount: number): State {
	const byPlayer = (value: number): number[] => {
		const values = [0];
		while (values.length <= playerCount) values.push(value);
		return values;
	};

	return {
		prompt: {kind: 'roll', player: 1},
		tasks: [],
		mover: BANK,
		round: 1,
		turns: 0,
		cash: byPlayer(board.rules.cash),
		position: byPlayer(0),
		waits: byPlayer(0),
		out: byPlayer(0),
		owner: board.spaces.map(space => space.deed?.owner ?? NOBODY),
		houses: board.spaces.map(() => 0),
	};
}

/** Prompts and tasks are never changed in place, so copies can share them. */
export function copyState(state: State): State {
	return {
		prompt: state.prompt,
		tasks: state.tasks.slice(),
		mover: state.mover,
		round: state.round,
		turns: state.turns,
		cash: state.cash.slice(),
		position: state.position.slice(),
		waits: state.waits.slice(),
		out: state.out.slice(),
		owner: state.owner.slice(),
		houses: state.houses.slice(),
	};
}

export function playersOf(state: State): number[] {
	const players: number[] = [];
	for (let player = 1; player < state.cash.length; player++) players.push(player);
	return players;
}

export function playersLeft(state: State): number[] {
	return playersOf(state).filter(player => state.out[player] === 0);
}

export function propertiesOf(state: State, player: number): number[] {
	const spaces: number[] = [];
	for (let space = 0; space < state.owner.length; space++) if (state.owner[space] === player) spaces.push(space);
	return spaces;
}

import type {Rules} from './rules.ts';

/** Everything about a game that never changes. The engine trusts it: it was validated when it was read. */
export type Board = {
	readonly name: string;
	readonly description: string;
	readonly currency: string;
	/** What players are called unless they choose otherwise. */
	readonly playerNames: readonly string[];
	readonly rules: Rules;
	readonly spaces: readonly Space[];
};

/** A property has a deed. Any other space has effects, or is a rest. */
export type Space = {
	readonly name: string;
	readonly short: string | undefined;
	readonly color: string | undefined;
	readonly deed: Deed | undefined;
	readonly effects: readonly Effect[];
};

export type Deed = {
	readonly price: number;
	/** The rent for each number of houses, from none. */
	readonly rents: readonly number[];
	readonly housePrice: number;
	/** Who owns it when the game starts. */
	readonly owner: number;
};

export type Effect =
	| {readonly kind: 'pay'; readonly amount: number}
	| {readonly kind: 'collect'; readonly amount: number}
	| {readonly kind: 'wait'; readonly turns: number}
	| {readonly kind: 'move'; readonly steps: number}
	| {readonly kind: 'advance'; readonly targets: readonly number[]}
	| {readonly kind: 'jump'; readonly targets: readonly number[]}
	| {readonly kind: 'roll'; readonly outcomes: readonly Outcome[]};

/** One row of a roll table. */
export type Outcome = {readonly faces: readonly number[]; readonly effects: readonly Effect[]};

export const DIE_FACES = 6;

export function deedAt(board: Board, space: number): Deed {
	const {deed} = board.spaces[space];
	if (!deed) throw new RangeError(`Space ${space} is not a property`);
	return deed;
}

export function houseLimit(board: Board, space: number): number {
	return board.rules.building === 'none' ? 0 : deedAt(board, space).rents.length - 1;
}

/** Every effect on the board, with those inside roll tables. */
export function allEffects(board: Board): Effect[] {
	const unfold = (effect: Effect): Effect[] => [
		effect,
		...(effect.kind === 'roll' ? effect.outcomes.flatMap(({effects}) => effects.flatMap(unfold)) : []),
	];
	return board.spaces.flatMap(({effects}) => effects.flatMap(unfold));
}

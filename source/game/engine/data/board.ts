import type {Rules} from './rules.ts';

/** Everything about a game that never changes. The engine trusts it: it was validated when it was read. */
export type Board = {
	readonly name: string;
	readonly description: string;
	/** A sign to put before each amount, or an amount written as all should be, such as "1.500 €" or "1,500 hugs". */
	readonly currency: string;
	/** What players are called unless they choose otherwise. */
	readonly playerNames: readonly string[];
	/** The board's own tokens, each one symbol of one or two columns. Without any, the players have the usual ones. */
	readonly tokens: readonly string[];
	readonly rules: Rules;
	readonly spaces: readonly Space[];
	/** The number of the space that is the jail. */
	readonly jail: number | undefined;
	readonly decks: readonly Deck[];
	/** The cards of all the decks. */
	readonly cards: readonly Card[];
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
	readonly rents: readonly number[];
	/** What picks from the rents: the houses on it, or how many of its set the owner has. With `dice` that rent is for each pip. */
	readonly rentBy: 'houses' | 'owned' | 'dice';
	readonly housePrice: number;
	/** Who owns it when the game starts. */
	readonly owner: number;
	readonly group: string | undefined;
	/** The spaces of its group, or itself alone. */
	readonly set: readonly number[];
};

/** `reshuffle`: every draw is from the whole deck. Otherwise a used card goes under it. */
export type Deck = {readonly name: string; readonly reshuffle: boolean; readonly cards: readonly number[]};

/** `isRelease`: it is kept until it gets its holder out of jail. */
export type Card = {
	readonly text: string | undefined;
	readonly isRelease: boolean;
	readonly effects: readonly Effect[];
};

/** What a card makes of the rent at the space that it sends a token to: a multiple of the rent, or of a fresh roll. */
export type Surcharge = {readonly of: 'rent' | 'dice'; readonly times: number};

export type Effect =
	| {readonly kind: 'pay' | 'collect' | 'payEach' | 'collectEach'; readonly amount: number}
	| {readonly kind: 'repairs'; readonly house: number; readonly hotel: number}
	| {readonly kind: 'jackpot'}
	| {readonly kind: 'freeHouse'}
	| {readonly kind: 'wait'; readonly turns: number}
	| {readonly kind: 'move'; readonly steps: number}
	| {readonly kind: 'advance'; readonly targets: readonly number[]; readonly surcharge?: Surcharge}
	| {readonly kind: 'jump'; readonly targets: readonly number[]}
	| {readonly kind: 'goToJail'}
	| {readonly kind: 'roll'; readonly outcomes: readonly RollRow[]}
	| {readonly kind: 'draw'; readonly deck: number};

/** One row of a roll table. */
export type RollRow = {readonly faces: readonly number[]; readonly effects: readonly Effect[]};

export const DIE_FACES = 6;
/** Where building is by sets, the fifth house is a hotel. */
export const HOTEL = 5;

export function deedAt(board: Board, space: number): Deed {
	const {deed} = board.spaces[space];
	if (!deed) throw new RangeError(`Space ${space} is not a property`);
	return deed;
}

export function houseLimit(board: Board, space: number): number {
	const {rents, rentBy} = deedAt(board, space);
	return board.rules.building === 'none' || rentBy !== 'houses' ? 0 : rents.length - 1;
}

export function isHotel(board: Board, houses: number): boolean {
	return houses === HOTEL && board.rules.building === 'sets';
}

/** The lists of effects that a roll or a draw picks from, with the chance of each. */
export function branchesOf(
	board: Board,
	effect: Effect,
): Array<{readonly chance: number; readonly effects: readonly Effect[]}> {
	if (effect.kind === 'draw') {
		const {cards} = board.decks[effect.deck];
		return cards.map(card => ({chance: 1 / cards.length, effects: board.cards[card].effects}));
	}

	if (effect.kind !== 'roll') return [];
	const blanks = DIE_FACES - effect.outcomes.flatMap(({faces}) => faces).length;
	const rows = effect.outcomes.map(({faces, effects}) => ({chance: faces.length / DIE_FACES, effects}));
	return blanks > 0 ? [...rows, {chance: blanks / DIE_FACES, effects: []}] : rows;
}

/** Every effect on the board and its cards, with those inside roll tables. */
export function allEffects(board: Board): Effect[] {
	const unfold = (effect: Effect): Effect[] => [
		effect,
		...(effect.kind === 'roll' ? effect.outcomes.flatMap(({effects}) => effects.flatMap(unfold)) : []),
	];
	return [...board.spaces, ...board.cards].flatMap(({effects}) => effects.flatMap(unfold));
}

import type {Effect, Surcharge} from './board.ts';
import type {Measure} from './rules.ts';

export const CAUSES = [
	'salary',
	'rent',
	'fee',
	'prize',
	'purchase',
	'building',
	'sale',
	'fine',
	'gift',
	'mortgage',
	'interest',
	'trade',
	'estate',
	'deal',
] as const;
export type Cause = (typeof CAUSES)[number];

export type Debt = {
	readonly kind: 'debt';
	readonly player: number;
	readonly creditor: number;
	readonly amount: number;
	readonly cause: Cause;
	readonly space: number;
};

export const ENDINGS = ['lastStanding', 'firstOut', 'rounds', 'time', 'agreed'] as const;
export type Ending = (typeof ENDINGS)[number];

export type GameResult = {readonly ending: Ending; readonly measure: Measure; readonly winners: readonly number[]};

export const FAULTS = ['slow', 'dead', 'wrong', 'endless'] as const;

/** Why a player was put out of the game. The rules only pass it on. */
export type Forfeit = {readonly fault: (typeof FAULTS)[number]; readonly message: string};

/** One side of a trade. `cards` counts release cards. */
export type Bundle = {readonly cash: number; readonly deeds: readonly number[]; readonly cards: number};

/** `from` would hand over `give`, and receive `get`. */
export type Trade = {readonly from: number; readonly to: number; readonly give: Bundle; readonly get: Bundle};

export type Auction = {
	readonly kind: 'auction';
	readonly player: number;
	readonly space: number;
	/** The highest bid and its maker: 0 and the bank until there is one. */
	readonly bid: number;
	readonly leader: number;
	/** Those who have not passed, in order from the player asked. */
	readonly bidders: readonly number[];
};

export type Prompt =
	| {readonly kind: 'roll'; readonly player: number}
	/** The Speed Die shows the bus, beside these white dice. */
	| {readonly kind: 'bus'; readonly player: number; readonly dice: readonly number[]}
	/** All three dice show one number. */
	| {readonly kind: 'anywhere'; readonly player: number}
	| {readonly kind: 'buy'; readonly player: number; readonly space: number}
	| {readonly kind: 'build'; readonly player: number; readonly space: number; readonly allowance: number}
	| Debt
	| Auction
	| {readonly kind: 'trade'; readonly player: number; readonly trade: Trade}
	/** A mortgaged deed has just changed hands, and can be lifted without paying its interest again. */
	| {readonly kind: 'lift'; readonly player: number; readonly space: number}
	| {readonly kind: 'freeHouse'; readonly player: number}
	/** The last chance for business before the turn passes. */
	| {readonly kind: 'end'; readonly player: number}
	| ({readonly kind: 'over'; readonly player: number} & GameResult);

export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, {kind: Kind}>;

/** A prompt among the tasks is put to its player only if there is still something to decide. */
export type Task =
	| Prompt
	| {readonly kind: 'land'; readonly player: number; readonly surcharge?: Surcharge}
	| {readonly kind: 'effect'; readonly player: number; readonly effect: Effect}
	| {readonly kind: 'walk'; readonly player: number; readonly steps: number}
	| {readonly kind: 'mrMonopoly'; readonly player: number}
	/** Opens an auction, with the bidding from this player on. */
	| {readonly kind: 'tender'; readonly player: number; readonly space: number};

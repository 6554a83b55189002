import type {Action, Game, Trade} from '../game/engine/index.ts';
import type {Stream} from '../game/random/streams.ts';
import type {BoardFacts} from './board-facts.ts';

/** The levels that go by written rules, from the weakest. */
export const RULE_LEVELS = ['easy', 'greedy', 'normal', 'hard'] as const;
/** The ladder, from its lowest rung. The eighth is the expert. */
export const RUNGS = ['1', '2', '3', '4', '5', '6', '7', 'expert'] as const;
export type Rung = (typeof RUNGS)[number];
export const BOT_LEVELS = [...RULE_LEVELS, ...RUNGS] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const REASONS = [
	'canPay',
	'cannotPay',
	'whim',
	'noWhim',
	'keepsReserve',
	'needsReserve',
	'onlyCashCounts',
	'earns',
	'earnsWhenBuilt',
	'poorReturn',
	'tooRisky',
	'wouldGoOut',
	'winsAtOnce',
	'firstOnBoard',
	'cheapest',
	'leastMissed',
	'leastHarm',
	'saferInJail',
	'betterOut',
	'belowWorth',
	'pastLimit',
	'worthMore',
	'cheaperAtAuction',
	'fundsPurchase',
	'fundsBuilding',
	'bestSite',
	'freesSet',
	'keepsMortgage',
	'gathersSet',
	'goodTrade',
	'badTrade',
	'namesPrice',
	'neverTrades',
	'completesSet',
	'blocksSet',
	'raisesRent',
	'rentWorthMore',
	'cashServesBetter',
	'paysDebt',
	'worthIt',
	'lopsided',
	'tooDear',
	'mindsSeat',
] as const;

/** A player's chance to win without a choice and with it, in whole percent. */
export type Shift = {readonly from: number; readonly to: number};

/** Why a bot chose as it did, with the figure that decided it. Saves store these, so add to them but never rename one. */
export type Reason = {readonly kind: (typeof REASONS)[number]; readonly figure?: number; readonly shift?: Shift};

/** A reason, and the player whose it was. */
export type Thought = Reason & {readonly player: number};

/** A move that needs no thought, such as rolling, has no reason. */
export type Decision = {readonly action: Action; readonly reason: Reason | undefined};

/** All that a bot is given: what anyone at the table can see or work out, and random numbers that have nothing to do with the dice. */
export type Situation = Game & {
	readonly facts: BoardFacts;
	readonly random: Stream;
	/** The players who want no offers of trades. */
	readonly muted: readonly number[];
	/** What the trade's receiver would say if a person asked their price. Only a bot who trades has one. */
	readonly askPrice?: (trade: Trade) => Trade | undefined;
};

export type Bot = {
	/** Answers the prompt, for whichever player it is put to. */
	readonly decide: (situation: Situation) => Decision;
	/** The same trade with the least cash that this bot, as its receiver, would accept. */
	readonly priceToAccept: (situation: Situation, trade: Trade) => Trade | undefined;
};

/** What the expert would do, with the player's chance to win after it, and after the plain alternative if there is one. */
export type Advice = Decision & {
	readonly chance: number;
	readonly otherwise: {readonly action: Action; readonly chance: number} | undefined;
};

export function because(action: Action, kind: Reason['kind'], figure?: number): Decision {
	return {action, reason: {kind, figure}};
}

/** A move that needs no thought. */
export function routinely(kind: 'roll' | 'pass', player: number): Decision {
	return {action: {kind, player}, reason: undefined};
}

export function pass(player: number): Action {
	return {kind: 'pass', player};
}

import {isEmpty, refuseWorseningDebt, type Action, type Game, type State, type Trade} from '../game/engine/index.ts';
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
	'opensPrice',
	'givesGround',
	'givesMore',
	'lastWord',
	'standsFirm',
	'wantsCash',
	'suggestsSwap',
	'notEnough',
	'offersSwap',
	'offersToSell',
	'offersToBuy',
	'takesDeal',
	'needsInterest',
	'stopForSale',
	'stopCompletesSet',
	'stopToBuild',
	'stopWorthGamble',
	'stopCostsLittle',
	'stopPays',
	'stopPastStart',
	'stopIsFree',
] as const;

/** Why a bot chose as it did, with the figure that decided it. Saves store these, so add to them but never rename one. */
export type Reason = {readonly kind: (typeof REASONS)[number]; readonly figure?: number};

/** A reason, and the player whose it was. */
export type Thought = Reason & {readonly player: number};

/** A move that needs no thought, such as rolling, has no reason. */
export type Decision = {readonly action: Action; readonly reason: Reason | undefined};

/** An action, and the state that it led to. The first step of a game has no action. */
export type PastStep = {readonly action?: Action; readonly state: State};

/** Whom a bot haggles with, and the game so far. It remembers nothing else, so an undo or a save needs no care. */
export type Talks = {
	/** The seats of people and programs. */
	readonly people: readonly number[];
	readonly steps: readonly PastStep[];
	/** The step that the game is at. Any beyond it were undone. */
	readonly cursor: number;
};

/** All that a bot is given: what anyone at the table can see or work out, and random numbers that have nothing to do with the dice. */
export type Situation = Game & {
	readonly facts: BoardFacts;
	readonly random: Stream;
	/** The players who want no offers of trades. */
	readonly muted: readonly number[];
	/** The least that the trade's receiver would take. Bots deal with one another at this price, without haggling. */
	readonly askPrice?: (trade: Trade) => Trade | undefined;
	/** Whether the player is a bot whose price takes next to no work to ask. */
	readonly isQuickToPrice?: (player: number) => boolean;
	/** Given wherever people or programs play. */
	readonly talks?: Talks;
};

/** A trade that a bot has said that it would accept. It is on other terms than were asked about if the kind is `suggestsSwap`. */
export type Quote = {
	readonly trade: Trade;
	readonly kind: 'namesPrice' | 'opensPrice' | 'standsFirm' | 'lastWord' | 'suggestsSwap';
};

export type Bot = {
	/** Answers the prompt, for whichever player it is put to. */
	readonly decide: (situation: Situation) => Decision;
	/** The same trade with the least cash that this bot, as its receiver, would accept. */
	readonly priceToAccept: (situation: Situation, trade: Trade) => Trade | undefined;
	/** True of a bot that prices by written rules. A rung has to search for its price. */
	readonly isQuickToPrice?: boolean;
	/** What it tells a person or a program who asks its price. Without this, it names its least. */
	readonly quote?: (situation: Situation, trade: Trade) => Quote | undefined;
};

/** What the expert would do, with the player's chance to win after it, and after the plain alternative if there is one. */
export type Advice = Decision & {
	readonly chance: number;
	readonly otherwise: {readonly action: Action; readonly chance: number} | undefined;
};

/** Whether a bot's terms are worth telling: it gives something, and no debt of the asker's forbids them. */
export function isWorthQuoting(game: Game, {from, give, get}: Trade): boolean {
	return !isEmpty(get) && !refuseWorseningDebt(game, from, give, get);
}

export function quoteFrom(bot: Bot, situation: Situation, trade: Trade): Quote | undefined {
	if (bot.quote) return bot.quote(situation, trade);
	const least = bot.priceToAccept(situation, trade);
	return least && isWorthQuoting(situation, least) ? {trade: least, kind: 'namesPrice'} : undefined;
}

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

import type {Auction, Debt} from '../game/engine/index.ts';
import type {Group} from './board-facts.ts';
import type {Decision, Situation} from './bot.ts';
import type {Purchase} from './purchases.ts';

/** What a whole set of streets is worth beyond its deeds, to a player with this much cash. */
type SetWorth = (situation: Situation, group: Group, player: number, cash: number) => number;

/** How a bot values deeds, in trades and auctions. */
export type Appraisal = {
	readonly setWorth: SetWorth;
	/** The share of a rival's gain that it counts as its own loss. */
	readonly rivalry: number;
	/** The same appraisal for this moment alone, with what is slow worked out once for many trades. */
	readonly prepare?: (situation: Situation) => Appraisal;
};

/** All that makes one level differ from another. The ways of building, bidding and trading are shared, and ask this. */
export type Strategy = {
	readonly answerOffer: (situation: Situation, offer: Purchase) => Decision;
	/** Where a property is sold whole, which one goes. */
	readonly chooseSale: (situation: Situation, debt: Debt) => Decision;
	/** The cash that it does not build or lift with. */
	readonly reserve: (situation: Situation, player: number) => number;
	/** Whether it keeps that cash in a trade as well. */
	readonly keepsReserveInTrades: boolean;
	readonly bidLimit: (situation: Situation, auction: Auction) => number;
	readonly staysInJail: (situation: Situation, player: number) => boolean;
	/** Without one, it never trades, and goes through its properties in board order. */
	readonly appraisal: Appraisal | undefined;
	/** It looks for a trade once in this many rounds. */
	readonly tradesEvery: number;
	/** Whether it mortgages spare deeds to build and, where the rules allow, to bid. */
	readonly mortgagesToBuild: boolean;
};

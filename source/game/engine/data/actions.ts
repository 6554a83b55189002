import type {Bundle, Forfeit, Trade} from './prompts.ts';

/** The answer to the Speed Die's bus, or to a triple. */
export type ChosenMove = {readonly player: number} & (
	{readonly kind: 'move'; readonly steps: number} | {readonly kind: 'goto'; readonly space: number}
);

/** Everything that a person or a bot can do, and the player who does it. */
export type PlayerAction = {readonly player: number} & (
	| {readonly kind: 'roll' | 'buy' | 'pass' | 'bail' | 'release' | 'accept' | 'resign'}
	/** Where buildings sell one at a time, `sell` on a built property sells one. */
	| {readonly kind: 'build' | 'sell' | 'mortgage' | 'lift'; readonly space: number}
	| {readonly kind: 'bid'; readonly amount: number}
	| ChosenMove
	/** The table takes this for a player who cannot go on. It is legal at any prompt of theirs, under any rules. */
	| ({readonly kind: 'forfeit'} & Forfeit)
	/** These answer an open offer, whose terms are those that the player was shown. */
	| {readonly kind: 'acceptOffer' | 'declineOffer'; readonly offer: Trade}
	/** Takes back the player's own open offer. */
	| {readonly kind: 'withdraw'}
	/** In answer to an offer, it is a counter-offer. */
	| {readonly kind: 'trade'; readonly to: number; readonly give: Bundle; readonly get: Bundle}
);

/** What the table does, and so no player: it stops the game by agreement, or says that the time has run out. */
type TableAction = {readonly kind: 'stop'} | {readonly kind: 'timeUp'};

export type Action = PlayerAction | TableAction;

/** Why an action cannot be taken. */
export type Refusal =
	| {
			readonly kind:
				| 'gameOver'
				| 'notNow'
				| 'notAsked'
				| 'notInRules'
				| 'noSuchSpace'
				| 'notHere'
				| 'notInJail'
				| 'noCard'
				| 'noHouses'
				| 'noHotels'
				| 'noPartner'
				| 'emptyTrade';
	  }
	| {
			readonly kind:
				'unbuildable' | 'full' | 'needsSet' | 'uneven' | 'built' | 'mortgaged' | 'unmortgaged' | 'nothingBuilt';
			readonly space: number;
	  }
	| {readonly kind: 'notABusStop'; readonly rides: readonly number[]}
	| {readonly kind: 'alreadyThere'; readonly space: number}
	| {readonly kind: 'notOwner'; readonly player: number; readonly space: number}
	| {readonly kind: 'shortOfCash' | 'shortOfInterest'; readonly player: number; readonly cost: number}
	| {readonly kind: 'shortOfCards' | 'worsensDebt' | 'noOffer' | 'offerChanged' | 'hasLeft'; readonly player: number}
	| {readonly kind: 'bidTooLow'; readonly least: number};

export const NOT_NOW: Refusal = {kind: 'notNow'};
export const NOT_IN_RULES: Refusal = {kind: 'notInRules'};

export function tradeOf({player, to, give, get}: Extract<Action, {kind: 'trade'}>): Trade {
	return {from: player, to, give, get};
}

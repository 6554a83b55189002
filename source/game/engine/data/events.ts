import type {Cause, Forfeit, GameResult, Trade} from './prompts.ts';

export type Payment = {
	readonly kind: 'paid';
	readonly from: number;
	readonly to: number;
	readonly amount: number;
	readonly cause: Cause;
	readonly space: number;
};

export const CLOSINGS = ['accepted', 'declined', 'countered', 'withdrawn', 'lapsed'] as const;

/** Why the Speed Die makes the move that follows. The last three are Mr. Monopoly's, and no move follows `nowhere`. */
export const SPEED_MOVES = ['bus', 'triple', 'forSale', 'rentOwed', 'nowhere'] as const;

/** What happened, in order. Saves store these and `--json` prints them, so their fields must not change. */
export type GameEvent =
	| Payment
	| {readonly kind: 'turn'; readonly player: number; readonly round: number}
	/** `speed` is how the Speed Die fell, from 1 to 6, if it was thrown. */
	| {readonly kind: 'rolled'; readonly player: number; readonly dice: readonly number[]; readonly speed?: number}
	/** A first salary, from which on the player throws the Speed Die. */
	| {readonly kind: 'salaried'; readonly player: number}
	| {readonly kind: 'speedMove'; readonly player: number; readonly reason: (typeof SPEED_MOVES)[number]}
	| {
			readonly kind: 'moved';
			readonly player: number;
			readonly from: number;
			readonly to: number;
			readonly steps: number;
	  }
	| {readonly kind: 'bought'; readonly player: number; readonly space: number; readonly price: number}
	| {readonly kind: 'declined'; readonly player: number; readonly space: number}
	| {readonly kind: 'unaffordable'; readonly player: number; readonly space: number}
	| {
			readonly kind: 'built';
			readonly player: number;
			readonly space: number;
			readonly houses: number;
			readonly price: number;
	  }
	| {readonly kind: 'sold'; readonly player: number; readonly space: number; readonly price: number}
	| {readonly kind: 'delayed'; readonly player: number; readonly turns: number}
	| {readonly kind: 'missed'; readonly player: number; readonly left: number}
	| {readonly kind: 'short'; readonly player: number; readonly creditor: number; readonly amount: number}
	/** One who has resigned outside a debt is not bankrupt. */
	| {readonly kind: 'out'; readonly player: number; readonly hasResigned?: boolean}
	| {readonly kind: 'drew'; readonly player: number; readonly deck: number; readonly card: number}
	| {
			readonly kind: 'jailed';
			readonly player: number;
			readonly from: number;
			readonly to: number;
			readonly reason: 'sent' | 'doubles';
	  }
	| {readonly kind: 'stayed'; readonly player: number; readonly left: number}
	| {readonly kind: 'freed'; readonly player: number; readonly by: 'double' | 'fine' | 'card' | 'time'}
	| {readonly kind: 'auctioned' | 'unsold'; readonly space: number}
	| {readonly kind: 'bid'; readonly player: number; readonly space: number; readonly amount: number}
	| {readonly kind: 'withdrew' | 'dealt'; readonly player: number; readonly space: number}
	| {
			readonly kind: 'won' | 'mortgaged' | 'lifted';
			readonly player: number;
			readonly space: number;
			readonly price: number;
	  }
	| {
			readonly kind: 'demolished';
			readonly player: number;
			readonly space: number;
			readonly before: number;
			readonly houses: number;
			readonly price: number;
	  }
	| {readonly kind: 'offered'; readonly player: number; readonly trade: Trade; readonly isCounter: boolean}
	| {readonly kind: 'rejected' | 'traded'; readonly player: number; readonly trade: Trade}
	/** Of an open offer by `player`. Everyone hears these, and only its two sides may know its terms. */
	| {readonly kind: 'offerOpened'; readonly player: number; readonly to: number; readonly isCounter: boolean}
	| {
			readonly kind: 'offerClosed';
			readonly player: number;
			readonly to: number;
			readonly how: (typeof CLOSINGS)[number];
	  }
	/** A resignation that has to wait is `leaving` first. */
	| {readonly kind: 'resigned' | 'leaving'; readonly player: number}
	| ({readonly kind: 'forfeited'; readonly player: number} & Forfeit)
	/** In the rolls for the start: those who must roll again, and the one who won. */
	| {readonly kind: 'tied'; readonly players: readonly number[]}
	| {readonly kind: 'first'; readonly player: number}
	/** The heir, as `player`, may be the bank. */
	| {readonly kind: 'inherited'; readonly player: number; readonly from: number; readonly deeds: readonly number[]}
	/** The time has run out, so this round is the last. */
	| {readonly kind: 'timeUp'; readonly round: number}
	| ({readonly kind: 'ended'} & GameResult);

export type EventOf<Kind extends GameEvent['kind']> = Extract<GameEvent, {kind: Kind}>;

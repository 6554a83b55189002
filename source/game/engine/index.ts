// What the other folders may use. Whatever else changes a draft is for the core alone.
export {tradeOf, type Action, type ChosenMove, type PlayerAction, type Refusal} from './data/actions.ts';
export {biddingPower, bidStep} from './dealings/auctions.ts';
export {heirOf, isHopeless, isInDebt} from './dealings/bankruptcy.ts';
export * from './data/board.ts';
export {buildingsOf, refuseSite, refuseWhileBuilt, supplyOf} from './dealings/building.ts';
export {releaseCardsOf} from './cards.ts';
export * from './core.ts';
export {lastRoundOf, leaders, measureFor, standings} from './ending.ts';
export * from './data/events.ts';
export {JAIL_TRIES} from './jail.ts';
export * from './legality.ts';
export {liftCost} from './dealings/mortgages.ts';
export {offerFrom, staysOpen} from './dealings/open-offers.ts';
export * from './data/prompts.ts';
export {DOUBLES_TO_JAIL} from './rolling.ts';
export * from './movement.ts';
export * from './data/rules.ts';
export {
	awaitsMrMonopoly,
	busRides,
	isChoosingMove,
	isTriple,
	movesOnOffer,
	speedFace,
	speedPips,
	stepsOfMove,
	stopOfMove,
	throwsSpeedDie,
	type SpeedFace,
} from './speed-die.ts';
export * from './data/state.ts';
export {asIfAsked, isBetweenRolls, isOwnTime, mayRaiseCash} from './timing.ts';
export {interestDue, isEmpty, NOTHING, refuseHandover, refuseTerms, refuseWorseningDebt} from './dealings/trades.ts';
export * from './dealings/worth.ts';

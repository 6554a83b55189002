import type {Refusal} from '../data/actions.ts';
import type {EventOf} from '../data/events.ts';
import type {Bundle, Trade} from '../data/prompts.ts';
import {BANK, pairOf, type Game, type MutableGame, type State} from '../data/state.ts';
import {isBetweenRolls} from '../timing.ts';
import {transfer} from './money.ts';
import {exchange, interestDue, refuseHandover} from './trades.ts';
import {interestOn} from './worth.ts';

// Offers that stand beside the game and hold nobody up.

export function offerFrom({offers}: State, player: number): Trade | undefined {
	return offers.find(({from}) => from === player);
}

/** Whether the trade would be an open offer and no prompt: it is made out of turn, or it counters one that is open. */
export function staysOpen({state}: Game, {from, to}: Pick<Trade, 'from' | 'to'>): boolean {
	return isBetweenRolls(state) && (from !== state.prompt.player || offerFrom(state, to)?.to === from);
}

function isSameBundle(a: Bundle, b: Bundle): boolean {
	return a.cash === b.cash && a.cards === b.cards && a.deeds.join() === b.deeds.join();
}

/** Why the player cannot answer these terms, which are the ones that they were shown. */
export function refuseAnswer({state}: Game, player: number, shown: Trade): Refusal | undefined {
	const offer = offerFrom(state, shown.from);
	if (offer?.to !== player) return {kind: 'noOffer', player: shown.from};
	const isSame = shown.to === player && isSameBundle(offer.give, shown.give) && isSameBundle(offer.get, shown.get);
	return isSame ? undefined : {kind: 'offerChanged', player: shown.from};
}

/** No debt can be asked about in the middle of another player's turn, so the interest must be there in cash. */
export function refuseInterest(game: Game, {from, to, give, get}: Trade): Refusal | undefined {
	const refuseSide = (player: number, given: Bundle, received: Bundle): Refusal | undefined => {
		const cost = interestDue(game, received.deeds);
		const isShort = game.state.cash[player] - given.cash + received.cash < cost;
		return isShort ? {kind: 'shortOfInterest', player, cost} : undefined;
	};
	return refuseSide(to, get, give) ?? refuseSide(from, give, get);
}

export function closeOffer({state, events}: MutableGame, maker: number, how: EventOf<'offerClosed'>['how']): void {
	const offer = offerFrom(state, maker);
	if (!offer) return;
	state.offers = state.offers.filter(other => other !== offer);
	if (how === 'declined' || how === 'countered') state.rebuffs[pairOf(state, maker, offer.to)] = state.round;
	events?.push({kind: 'offerClosed', player: maker, to: offer.to, how});
}

/** It takes the place of any that its maker had open. */
export function openOffer(game: MutableGame, trade: Trade): void {
	const {from, to} = trade;
	const isCounter = offerFrom(game.state, to)?.to === from;
	closeOffer(game, from, 'withdrawn');
	if (isCounter) closeOffer(game, to, 'countered');
	game.state.offers = [...game.state.offers, trade];
	game.events?.push({kind: 'offerOpened', player: from, to, isCounter});
}

export function acceptOffer(game: MutableGame, trade: Trade): void {
	const {mortgaged, owner} = game.state;
	closeOffer(game, trade.from, 'accepted');
	exchange(game, trade);
	for (const space of [...trade.give.deeds, ...trade.get.deeds])
		transfer(game, owner[space], BANK, mortgaged[space] * interestOn(game, space), 'interest', space);
}

/** Closes each offer that can no longer be met, and each that names a deed whose mortgage has just changed. */
export function lapseOffers(game: MutableGame, changed = -1): void {
	for (const offer of game.state.offers) {
		const isChanged = offer.give.deeds.includes(changed) || offer.get.deeds.includes(changed);
		if (isChanged || game.state.out[offer.from] > 0 || refuseHandover(game, offer))
			closeOffer(game, offer.from, 'lapsed');
	}
}

import {sumBy} from '../../../base/numbers.ts';
import {releaseCardsOf} from '../cards.ts';
import {NOT_IN_RULES, NOT_NOW, type Refusal} from '../data/actions.ts';
import type {Bundle, Task, Trade} from '../data/prompts.ts';
import {pairOf, playersLeft, type Game, type MutableGame} from '../data/state.ts';
import {mayRaiseCash, refuseUnlessOwner} from '../timing.ts';
import {refuseWhileBuilt} from './building.ts';
import {refuseCost, transfer} from './money.ts';
import {chargeInterest} from './mortgages.ts';
import {interestOn, raisableFrom} from './worth.ts';

export const NOTHING: Bundle = {cash: 0, deeds: [], cards: 0};

export function isEmpty({cash, deeds, cards}: Bundle): boolean {
	return cash === 0 && deeds.length === 0 && cards === 0;
}

/** What receiving the deeds would cost at once. */
export function interestDue(game: Game, deeds: readonly number[]): number {
	return sumBy(deeds, space => game.state.mortgaged[space] * interestOn(game, space));
}

function refuseBundle(game: Game, player: number, {cash, deeds, cards}: Bundle): Refusal | undefined {
	if (![cash, cards].every(amount => Number.isInteger(amount) && amount >= 0) || new Set(deeds).size < deeds.length)
		return {kind: 'emptyTrade'};
	for (const space of deeds) {
		const refusal = refuseUnlessOwner(game, player, space) ?? refuseWhileBuilt(game, space);
		if (refusal) return refusal;
	}

	return cards > 0 && releaseCardsOf(game.state, player).length < cards
		? {kind: 'shortOfCards', player}
		: refuseCost(game, player, cash);
}

export function refuseWorseningDebt(game: Game, player: number, given: Bundle, received: Bundle): Refusal | undefined {
	const {prompt, tasks} = game.state;
	const isTheirDebt = (task: Task): boolean => task.kind === 'debt' && task.player === player;
	if (!isTheirDebt(prompt) && !tasks.some(isTheirDebt)) return undefined;
	const means = ({cash, deeds}: Bundle): number => cash + sumBy(deeds, space => raisableFrom(game, space));
	return means(received) - interestDue(game, received.deeds) < means(given) ? {kind: 'worsensDebt', player} : undefined;
}

/** Why the two could not hand these things over. It suits terms that have no price yet. */
export function refuseHandover(game: Game, {from, to, give, get}: Trade): Refusal | undefined {
	if (from === to || !playersLeft(game.state).includes(to)) return {kind: 'noPartner'};
	if (isEmpty(give) && isEmpty(get)) return {kind: 'emptyTrade'};
	return refuseBundle(game, from, give) ?? refuseBundle(game, to, get);
}

/** What is wrong with the terms themselves, whoever's prompt it is. */
export function refuseTerms(game: Game, trade: Trade): Refusal | undefined {
	const {from, to, give, get} = trade;
	const refusal = refuseHandover(game, trade);
	return refusal ?? refuseWorseningDebt(game, from, give, get) ?? refuseWorseningDebt(game, to, get, give);
}

export function refuseOffer(game: Game, trade: Trade): Refusal | undefined {
	const {board, state} = game;
	if (!board.rules.trades) return NOT_IN_RULES;
	const isTime = state.prompt.kind === 'trade' ? trade.to === state.prompt.trade.from : mayRaiseCash(state, trade.from);
	return isTime ? refuseTerms(game, trade) : NOT_NOW;
}

export function offerTrade(game: MutableGame, trade: Trade): void {
	const {prompt, tasks, rebuffs, round} = game.state;
	const isCounter = prompt.kind === 'trade';
	// A counter-offer turns down the offer and takes its place. A first offer only interrupts its maker's prompt.
	if (isCounter) rebuffs[pairOf(game.state, trade.to, trade.from)] = round;
	else tasks.push(prompt);
	tasks.push({kind: 'trade', player: trade.to, trade});
	game.events?.push({kind: 'offered', player: trade.from, trade, isCounter});
}

export function declineTrade(game: MutableGame, trade: Trade): void {
	game.state.rebuffs[pairOf(game.state, trade.from, trade.to)] = game.state.round;
	game.events?.push({kind: 'rejected', player: trade.to, trade});
}

export function acceptTrade(game: MutableGame, trade: Trade): void {
	exchange(game, trade);
	chargeInterest(game, trade.to, trade.give.deeds);
	chargeInterest(game, trade.from, trade.get.deeds);
}

/** Everything changes hands. What is owed on mortgaged deeds is left to the caller. */
export function exchange(game: MutableGame, trade: Trade): void {
	const {from, to, give, get} = trade;
	const {state} = game;
	game.events?.push({kind: 'traded', player: to, trade});
	const [givenCards, gotCards] = [
		releaseCardsOf(state, from).slice(0, give.cards),
		releaseCardsOf(state, to).slice(0, get.cards),
	];
	for (const card of givenCards) state.cardHolder[card] = to;
	for (const card of gotCards) state.cardHolder[card] = from;
	for (const space of give.deeds) state.owner[space] = to;
	for (const space of get.deeds) state.owner[space] = from;
	transfer(game, from, to, give.cash, 'trade', state.position[from]);
	transfer(game, to, from, get.cash, 'trade', state.position[to]);
}

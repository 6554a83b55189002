// The players that the expert is trained among and measured against. Each has a trick, and otherwise plays as a bot does.
import {mortgageSpare} from '../../source/bots/estate.ts';
import {botWith} from '../../source/bots/expert/decide.ts';
import type {Networks} from '../../source/bots/expert/network.ts';
import {STYLES} from '../../source/bots/expert/styles.ts';
import {because, botOf, decide, pass, STRATEGIES, type Bot, type Strategy} from '../../source/bots/index.ts';
import {costOf} from '../../source/bots/purchases.ts';
import {deedAt} from '../../source/game/engine/index.ts';
import {TRICKS, type Trick} from './tricks.ts';

/** Rules that anyone can learn: buy everything, bid a little over the price, and build down to a small reserve. */
const BY_ROTE: Strategy = {
	...STRATEGIES.normal,
	answerOffer(situation, offer) {
		const {player} = offer;
		const lacking = costOf(situation, offer) - situation.state.cash[player];
		const step = lacking > 0 ? mortgageSpare(situation, player, lacking) : ({kind: 'buy', player} as const);
		return because(step ?? pass(player), step ? 'canPay' : 'cannotPay');
	},
	bidLimit: ({board}, {space}) => 1.2 * deedAt(board, space).price,
	reserve: ({state}, player) =>
		state.houses.some((houses, space) => houses > 0 && state.owner[space] !== player) ? 300 : 150,
	tradesEvery: Infinity,
};

/** It makes no offers, and refuses them all. */
const refuser: Bot = {
	decide(situation) {
		const {kind, player} = situation.state.prompt;
		if (kind === 'trade') return because(pass(player), 'neverTrades');
		return decide(situation, BY_ROTE);
	},
	priceToAccept: () => undefined,
};

/** An expert with other weights, who asks many more prices in search of one that it thinks wrong. */
export function challengerWith(networks: Networks): Bot {
	return botWith({networks, style: {...STYLES.expert, asks: 10}});
}

export type Cheat = keyof typeof TRICKS | 'refuser' | 'blocker' | 'shopper' | 'seller';

export function cheatsOf(expert: Bot): Record<Cheat, Bot> {
	const using = (trick: Trick, base = expert): Bot => ({
		...base,
		decide: situation => trick(situation, situation.state.prompt.player, expert) ?? base.decide(situation),
	});
	return {
		refuser,
		blocker: using(TRICKS.blocking, refuser),
		shopper: using(TRICKS.shoppingAround, botOf('hard')),
		seller: using(TRICKS.spareDeeds, botOf('hard')),
		// These are experts themselves, so any that wins more than an even share has found a blind spot.
		spareDeeds: using(TRICKS.spareDeeds),
		absurdPrices: using(TRICKS.absurdPrices),
		mortgagedDeeds: using(TRICKS.mortgagedDeeds),
		allCash: using(TRICKS.allCash),
		sellingOn: using(TRICKS.sellingOn),
		backAndForth: using(TRICKS.backAndForth),
		blocking: using(TRICKS.blocking),
		buyingUp: using(TRICKS.buyingUp),
		biddingToList: using(TRICKS.biddingToList),
		runningUp: using(TRICKS.runningUp),
		shoppingAround: using(TRICKS.shoppingAround),
		hoardingHouses: using(TRICKS.hoardingHouses),
	};
}

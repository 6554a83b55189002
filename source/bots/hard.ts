import {deedAt, houseLimit, leaders, rentAt, saleValue, type Debt} from '../game/engine/index.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {whyGivenUp} from './estate.ts';
import {danger, rivalCount, rivalVisits, saleableWorth, WEIGHTS, worthOfWaiting} from './forecast.ts';
import {APPRAISAL, bidLimit, buyOrDecline, reserve, staysInJail} from './hard-sets.ts';
import {accept, costOf, lowest, onlyCashCounts, type Purchase} from './purchases.ts';
import type {Strategy} from './strategy.ts';

/** Spending the last coin ends such a game, which suits whoever leads on net worth. */
function winsByGoingOut(situation: Situation, player: number): boolean {
	const {ending, winner} = situation.board.rules;
	const ahead = leaders(situation, 'netWorth');
	return ending === 'firstOut' && winner === 'netWorth' && ahead.length === 1 && ahead[0] === player;
}

/** Weighs every plan that the offer opens, from taking it alone to building all that may follow, against keeping the cash. */
function answerOffer(situation: Situation, offer: Purchase): Decision {
	const {board, state} = situation;
	const {player, space} = offer;
	const cash = state.cash[player];
	const first = costOf(situation, offer);
	if (cash < first) return because(pass(player), 'cannotPay');
	if (cash === first && board.rules.outAtZero)
		return winsByGoingOut(situation, player)
			? because(accept(offer), 'winsAtOnce')
			: because(pass(player), 'wouldGoOut');

	const {rents, housePrice} = deedAt(board, space);
	const limit = houseLimit(board, space);
	const isDeed = offer.kind === 'buy';
	const fewest = isDeed ? 0 : state.houses[space] + 1;
	const most = isDeed ? limit : Math.min(limit, state.houses[space] + offer.allowance);
	const prospect = (houses: number): number => rents[houses] + WEIGHTS.later * (rents[limit] - rents[houses]);
	const before = isDeed ? 0 : prospect(fewest - 1);

	const visits = rivalVisits(situation, player, space);
	// Rent counts twice over against one rival: once in our pocket, and once out of theirs.
	const swing = 1 + 1 / rivalCount(situation);
	const priceOfCash = onlyCashCounts(situation) ? 1 : swing * worthOfWaiting(situation, player);
	const saleable = saleableWorth(situation, player);
	const dangerNow = danger(situation, player, cash, saleable);

	let [bestHouses, bestGain, isEverWorthIt] = [-1, 0, false];
	for (let houses = fewest, cost = first; houses <= most && cost <= cash; houses++, cost += housePrice) {
		const profit = swing * visits * (prospect(houses) - before) - priceOfCash * cost;
		if (profit <= 0) continue;
		isEverWorthIt = true;
		const gain =
			profit - (danger(situation, player, cash - cost, saleable + (board.rules.selling ? cost / 2 : 0)) - dangerNow);
		if (gain > bestGain) [bestHouses, bestGain] = [houses, gain];
	}

	if (bestHouses > fewest) return because(accept(offer), 'earnsWhenBuilt', bestHouses);
	if (bestHouses === fewest)
		return because(accept(offer), 'earns', Math.round(visits * (rents[fewest] - (isDeed ? 0 : rents[fewest - 1]))));
	if (isEverWorthIt) return because(pass(player), 'tooRisky', cash - first);
	return because(pass(player), onlyCashCounts(situation) ? 'onlyCashCounts' : 'poorReturn');
}

/** Sells what loses the least rent for each coin of the debt that it covers. */
function raise(situation: Situation, {player, amount}: Debt): Decision {
	const owed = amount - situation.state.cash[player];
	const space = lowest(situation, player, owned => {
		const proceeds = saleValue(situation, owned);
		const useful = Math.min(proceeds, owed) + WEIGHTS.keep * Math.max(0, proceeds - owed);
		return (rivalVisits(situation, player, owned) * rentAt(situation, owned) + 1) / (useful + 1);
	});
	const sale = {kind: 'sell', player, space} as const;
	return because(sale, whyGivenUp(situation, sale));
}

/** Sets the rent that it can expect against the danger on the road ahead, from the board's own odds. */
export const hard: Strategy = {
	answerOffer: (situation, offer) =>
		situation.board.rules.building === 'sets' && !onlyCashCounts(situation)
			? buyOrDecline(situation, offer)
			: answerOffer(situation, offer),
	chooseSale: raise,
	reserve,
	bidLimit: (situation, auction) => (onlyCashCounts(situation) ? 0 : bidLimit(situation, auction)),
	staysInJail,
	appraisal: APPRAISAL,
	tradesEvery: 1,
	mortgagesToBuild: true,
};

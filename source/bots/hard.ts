import {deedAt, houseLimit, leaders, rentAt, saleValue, type Debt} from '../engine/index.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import {danger, rivalCount, rivalVisits, saleableWorth, WEIGHTS, worthOfWaiting} from './forecast.ts';
import {answerDeed, APPRAISAL, bidLimit, reserve, staysInJail} from './hard-sets.ts';
import {accept, costOf, lowest, onlyCashCounts, type Offer} from './offers.ts';
import type {Style} from './style.ts';

/** Spending the last coin ends such a game, which suits whoever leads on net worth. */
function winsByGoingOut(view: View, player: number): boolean {
	const {ending, winner} = view.board.rules;
	const ahead = leaders(view, 'netWorth');
	return ending === 'firstOut' && winner === 'netWorth' && ahead.length === 1 && ahead[0] === player;
}

/** Weighs every plan that the offer opens, from taking it alone to building all that may follow, against keeping the cash. */
function answerOffer(view: View, offer: Offer): Decision {
	const {board, state} = view;
	const {player, space} = offer;
	const cash = state.cash[player];
	const first = costOf(view, offer);
	if (cash < first) return because(PASS, 'cannotPay');
	if (cash === first && board.rules.outAtZero)
		return winsByGoingOut(view, player) ? because(accept(offer), 'winsAtOnce') : because(PASS, 'wouldGoOut');

	const {rents, housePrice} = deedAt(board, space);
	const limit = houseLimit(board, space);
	const isDeed = offer.kind === 'buy';
	const fewest = isDeed ? 0 : state.houses[space] + 1;
	const most = isDeed ? limit : Math.min(limit, state.houses[space] + offer.allowance);
	const prospect = (houses: number): number => rents[houses] + WEIGHTS.later * (rents[limit] - rents[houses]);
	const before = isDeed ? 0 : prospect(fewest - 1);

	const visits = rivalVisits(view, player, space);
	// Rent counts twice over against one rival: once in our pocket, and once out of theirs.
	const swing = 1 + 1 / rivalCount(view);
	const priceOfCash = onlyCashCounts(view) ? 1 : swing * worthOfWaiting(view, player);
	const saleable = saleableWorth(view, player);
	const dangerNow = danger(view, player, cash, saleable);

	let [bestHouses, bestGain, isEverWorthIt] = [-1, 0, false];
	for (let houses = fewest, cost = first; houses <= most && cost <= cash; houses++, cost += housePrice) {
		const profit = swing * visits * (prospect(houses) - before) - priceOfCash * cost;
		if (profit <= 0) continue;
		isEverWorthIt = true;
		const gain =
			profit - (danger(view, player, cash - cost, saleable + (board.rules.selling ? cost / 2 : 0)) - dangerNow);
		if (gain > bestGain) [bestHouses, bestGain] = [houses, gain];
	}

	if (bestHouses > fewest) return because(accept(offer), 'earnsWhenBuilt', bestHouses);
	if (bestHouses === fewest)
		return because(accept(offer), 'earns', Math.round(visits * (rents[fewest] - (isDeed ? 0 : rents[fewest - 1]))));
	if (isEverWorthIt) return because(PASS, 'tooRisky', cash - first);
	return because(PASS, onlyCashCounts(view) ? 'onlyCashCounts' : 'poorReturn');
}

/** Sells what loses the least rent for each coin of the debt that it covers. */
function raise(view: View, {player, amount}: Debt): Decision {
	const owed = amount - view.state.cash[player];
	const space = lowest(view, player, owned => {
		const proceeds = saleValue(view, owned);
		const useful = Math.min(proceeds, owed) + WEIGHTS.keep * Math.max(0, proceeds - owed);
		return (rivalVisits(view, player, owned) * rentAt(view, owned) + 1) / (useful + 1);
	});
	return because({kind: 'sell', space}, 'leastMissed');
}

/** Sets the rent that it can expect against the danger on the road ahead, from the board's own odds. */
export const hard: Style = {
	answerOffer: (view, offer) =>
		view.board.rules.building === 'sets' && !onlyCashCounts(view) ? answerDeed(view, offer) : answerOffer(view, offer),
	chooseSale: raise,
	reserve,
	bidLimit: (view, auction) => (onlyCashCounts(view) ? 0 : bidLimit(view, auction)),
	staysInJail,
	appraisal: APPRAISAL,
	tradesEvery: 1,
	mortgagesToBuild: true,
};

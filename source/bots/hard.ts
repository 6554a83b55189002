import {clamp} from '../base/numbers.ts';
import {BANK, deedAt, houseLimit, leaders, rentAt, saleValue, type Auction, type Debt} from '../game/engine/index.ts';
import {worthOfDeed} from './appraisal.ts';
import {richestRival} from './bidding.ts';
import {incomeAt, type Group} from './board-facts.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {mortgageSpare, whyGivenUp} from './estate.ts';
import {danger, rivalCount, rivalVisits, saleableWorth, WEIGHTS, worthOfWaiting} from './forecast.ts';
import {accept, costOf, dueAt, lowest, onlyCashCounts, type Purchase} from './purchases.ts';
import type {Appraisal, Strategy} from './strategy.ts';

/** How the hard bot judges a board on which sets are gathered and built up. */
const SET_WEIGHTS = {
	/** The rounds for which a set's rent is counted. */
	horizon: 14,
	/** How much of that rent is at the level that the owner can afford now. The rest is at the level that they will reach. */
	soon: 0.6,
	/** The share of what could be mortgaged that counts as money to build with. */
	credit: 0.5,
	/** The cash that it keeps, in rents expected from one roll. */
	caution: 2,
	/** It stays in jail once a roll is expected to cost this many fines. */
	shelter: 0.3,
	/** The share of a deed's worth that it will bid. */
	eagerness: 0.8,
};

/** A set is worth the rent that its owner could afford to build it up to. */
function setWorth(situation: Situation, group: Group, cash: number, saleable: number): number {
	const top = group.incomes.length - 1;
	const funds = cash + SET_WEIGHTS.credit * saleable;
	const level = clamp(funds / Math.max(1, group.levelCost), 0, top);
	const income = SET_WEIGHTS.soon * incomeAt(group, level) + (1 - SET_WEIGHTS.soon) * incomeAt(group, top * 0.6);
	return income * SET_WEIGHTS.horizon * (rivalCount(situation) + 1);
}

const APPRAISAL: Appraisal = {
	setWorth: (situation, group, player, cash) => setWorth(situation, group, cash, saleableWorth(situation, player)),
	rivalry: 0.5,
	prepare(situation) {
		const saleable: Array<number | undefined> = situation.state.cash.map(() => undefined);
		return {
			setWorth: (_view, group, player, cash) =>
				setWorth(situation, group, cash, (saleable[player] ??= saleableWorth(situation, player))),
			rivalry: APPRAISAL.rivalry,
		};
	},
};

function expectedDue(situation: Situation, player: number): number {
	const {stops, rolls} = situation.facts.roadFrom(situation.state.position[player]);
	let due = 0;
	for (const {space, chance} of stops) due += chance * dueAt(situation, player, space);
	return due / rolls;
}

function reserve(situation: Situation, player: number): number {
	return Math.max(1, Math.round(SET_WEIGHTS.caution * expectedDue(situation, player)));
}

function staysInJail(situation: Situation, player: number): boolean {
	const {rules} = situation.board;
	return (
		rules.jailRent &&
		expectedDue(situation, player) >
			SET_WEIGHTS.shelter * rules.jailFine +
				0.05 * situation.facts.usualPrice * Number(situation.state.owner.includes(BANK))
	);
}

function bidLimit(situation: Situation, {player, space}: Auction): number {
	return worthOfDeed(situation, APPRAISAL, player, space) * SET_WEIGHTS.eagerness;
}

/** Buys a deed that is worth its price, with a mortgage if need be, unless the auction must bring it cheaper. */
function buyOrDecline(situation: Situation, {player, space}: Purchase): Decision {
	const {board, state, facts} = situation;
	const {price} = deedAt(board, space);
	const cash = state.cash[player] - Number(board.rules.outAtZero);
	const worth = worthOfDeed(situation, APPRAISAL, player, space);
	const richest = richestRival(situation, player);
	if (board.rules.auctions && richest < price && cash > richest)
		return because(pass(player), 'cheaperAtAuction', richest);
	if (worth < price) return because(pass(player), 'poorReturn');
	if (cash >= price) return because({kind: 'buy', player}, 'worthMore', Math.round(worth));
	const loan = mortgageSpare(situation, player, price - cash, facts.groupAt[space]);
	return loan ? because(loan, 'fundsPurchase') : because(pass(player), 'cannotPay');
}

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
	keepsReserveInTrades: true,
	bidLimit: (situation, auction) => (onlyCashCounts(situation) ? 0 : bidLimit(situation, auction)),
	staysInJail,
	appraisal: APPRAISAL,
	tradesEvery: 1,
	mortgagesToBuild: true,
};

import {highest} from '../../source/base/numbers.ts';
import {COMMON_SENSE, gainFrom} from '../../source/bots/appraisal.ts';
import {isWhole} from '../../source/bots/estate.ts';
import {candidatesWith} from '../../source/bots/expert/candidates.ts';
import {because, decide, pass, STRATEGIES, type Bot, type Decision, type Situation} from '../../source/bots/index.ts';
import {actionFor, netCash} from '../../source/bots/trading.ts';
import {
	BANK,
	bidStep,
	countOwned,
	deedAt,
	isLegal,
	liftCost,
	mortgageValue,
	NOTHING,
	playersLeft,
	propertiesOf,
	type Trade,
} from '../../source/game/engine/index.ts';

// Ways to cheat a bot. A trick may ask any price as often as it likes, and is told the least that the bot would take.

/** `expert` is the bot that is being cheated, whose answers the cheat can foresee. */
export type Trick = (situation: Situation, player: number, expert: Bot) => Decision | undefined;

function atTurnsEnd(trick: Trick): Trick {
	return (situation, player, expert) =>
		situation.state.prompt.kind === 'end' ? trick(situation, player, expert) : undefined;
}

function isInSet(situation: Situation, player: number, space: number): boolean {
	const group = situation.facts.groupAt[space];
	return group?.isStreets === true && isWhole(situation, player, group);
}

function sparesOf(situation: Situation, player: number): number[] {
	return propertiesOf(situation.state, player).filter(space => !isInSet(situation, player, space));
}

function rivalsOf({state}: Situation, player: number): number[] {
	return playersLeft(state).filter(other => other !== player);
}

/** Each of the deeds to each rival, as yet without a price. */
function salesOf(situation: Situation, from: number, deeds: readonly number[]): Trade[] {
	return deeds.flatMap(space =>
		rivalsOf(situation, from).map(to => ({from, to, give: {...NOTHING, deeds: [space]}, get: NOTHING})),
	);
}

/** Each deed of each rival, likewise. */
function purchasesFor(situation: Situation, from: number): Trade[] {
	return rivalsOf(situation, from).flatMap(to =>
		propertiesOf(situation.state, to).map(space => ({from, to, give: NOTHING, get: {...NOTHING, deeds: [space]}})),
	);
}

/** Asks the price of each trade, and offers the one that profits most, if any does. */
function bestOffer(
	situation: Situation,
	trades: readonly Trade[],
	profit: (trade: Trade) => number,
): Decision | undefined {
	const priced = trades
		.filter(trade => isLegal(situation, actionFor(trade)))
		.flatMap(trade => situation.askPrice?.(trade) ?? [])
		.filter(trade => profit(trade) > 0 && isLegal(situation, actionFor(trade)));
	const best = highest(priced, profit);
	return best && {action: actionFor(best), reason: undefined};
}

/** Sells one of the deeds to whoever pays most over its floor. */
function sell(
	situation: Situation,
	from: number,
	deeds: number[],
	floor: (space: number) => number,
): Decision | undefined {
	const sales = salesOf(situation, from, deeds);
	return bestOffer(situation, sales, trade => -netCash(trade) - floor(trade.give.deeds[0]));
}

function wantsCashToBuild(situation: Situation, player: number): boolean {
	const {state, facts} = situation;
	const hasRoom = (space: number): boolean => state.houses[space] < deedAt(situation.board, space).rents.length - 1;
	const sites = propertiesOf(state, player).filter(space => isInSet(situation, player, space) && hasRoom(space));
	return sites.length > 0 && state.cash[player] < 2 * facts.usualPrice;
}

const priceIn =
	({board}: Situation) =>
	(space: number): number =>
		deedAt(board, space).price;

/** Once it has a set, sells its spare deeds at the bots' own price, and builds. */
const spareDeeds: Trick = (situation, player) =>
	wantsCashToBuild(situation, player)
		? sell(
				situation,
				player,
				sparesOf(situation, player),
				space => mortgageValue(situation, space) * (1 - situation.state.mortgaged[space]),
			)
		: undefined;

/** Sells any spare deed for which a bot will pay twice its price, and buys any that one will let go for half. */
const absurdPrices: Trick = (situation, from) => {
	const price = priceIn(situation);
	const purchases = purchasesFor(situation, from);
	return (
		sell(situation, from, sparesOf(situation, from), space => 2 * price(space)) ??
		bestOffer(situation, purchases, trade => price(trade.get.deeds[0]) / 2 - netCash(trade))
	);
};

/** Takes the bank's money for a spare deed, and then sells what is left of it for more than the rest of its price. */
const mortgagedDeeds: Trick = (situation, player, expert) => {
	const {state} = situation;
	const spares = sparesOf(situation, player);
	const rest = (space: number): number => priceIn(situation)(space) - liftCost(situation, space);
	const sale = sell(
		situation,
		player,
		spares.filter(space => state.mortgaged[space] === 1),
		rest,
	);
	const findsBuyer = (space: number): boolean => {
		const mortgaged = state.mortgaged.with(space, 1);
		const imagined: Situation = {
			...situation,
			state: {...state, mortgaged},
			askPrice: trade => expert.priceToAccept(imagined, trade),
		};
		return sell(imagined, player, [space], other => 1.2 * rest(other)) !== undefined;
	};

	const next = sale
		? undefined
		: spares.find(
				space =>
					state.mortgaged[space] === 0 && isLegal(situation, {kind: 'mortgage', player, space}) && findsBuyer(space),
			);
	return sale ?? (next === undefined ? undefined : because({kind: 'mortgage', player, space: next}, 'fundsBuilding'));
};

/** Pays whatever is asked, up to all of its cash, for the deeds that complete a set. */
const allCash: Trick = (situation, from) => {
	const {state, facts} = situation;
	const purchases = facts.streets.flatMap(({spaces}) => {
		const deeds = spaces.filter(space => state.owner[space] !== from);
		const to = state.owner[deeds[0]];
		const isOneDeal = deeds.length < spaces.length && to > BANK && countOwned(state, to, deeds) === deeds.length;
		return isOneDeal ? [{from, to, give: NOTHING, get: {...NOTHING, deeds}}] : [];
	});
	return bestOffer(situation, purchases, trade => state.cash[from] - netCash(trade));
};

/** Sends every deed that it does not need to auction, bids up to the price, and sells on at a profit. */
const sellingOn: Trick = (situation, player, expert) => {
	const {prompt, owner} = situation.state;
	const price = priceIn(situation);
	if (prompt.kind === 'end') return sell(situation, player, sparesOf(situation, player), price);
	if (prompt.kind === 'auction') return biddingToList(situation, player, expert);
	if (prompt.kind !== 'buy') return undefined;
	const isWanted = situation.facts.groupAt[prompt.space]?.spaces.some(space => owner[space] === player);
	const buy = {kind: 'buy', player} as const;
	return {action: isWanted && isLegal(situation, buy) ? buy : pass(player), reason: undefined};
};

/** Sells a deed whenever some bot would then pay more for it than another, or the same one, would take to give it back. */
const backAndForth: Trick = (situation, from, expert) => {
	const {state} = situation;
	const buyBack = (trade: Trade): number => {
		const [space] = trade.give.deeds;
		const cash = state.cash
			.with(from, state.cash[from] - netCash(trade))
			.with(trade.to, state.cash[trade.to] + netCash(trade));
		const sold = {...situation, state: {...state, cash, owner: state.owner.with(space, trade.to)}};
		const back = expert.priceToAccept(sold, {from, to: trade.to, give: NOTHING, get: {...NOTHING, deeds: [space]}});
		return back ? netCash(back) : Infinity;
	};

	const sales = salesOf(situation, from, sparesOf(situation, from));
	return bestOffer(situation, sales, trade => -netCash(trade) - buyBack(trade));
};

/** Buys one of a rival's deeds that it wants, if the price asked is at most so many times the list price. */
function buying(times: number, isWanted: (situation: Situation, player: number, space: number) => boolean): Trick {
	return (situation, from) => {
		const purchases = purchasesFor(situation, from).filter(({get}) => isWanted(situation, from, get.deeds[0]));
		return bestOffer(
			situation,
			purchases,
			trade => times * priceIn(situation)(trade.get.deeds[0]) + 1 - netCash(trade),
		);
	};
}

function isUnblocked({state, facts}: Situation, player: number, space: number): boolean {
	const group = facts.groupAt[space];
	return group?.isStreets === true && countOwned(state, player, group.spaces) === 0;
}

const biddingToList: Trick = situation => {
	const {prompt} = situation.state;
	if (prompt.kind !== 'auction') return undefined;
	return decide(situation, {...STRATEGIES.hard, bidLimit: () => priceIn(situation)(prompt.space)});
};

/** Runs an auction up for as long as the next bidder would answer, and then drops out. */
const runningUp: Trick = (situation, player, expert) => {
	const {state} = situation;
	const {prompt} = state;
	if (prompt.kind !== 'auction') return undefined;
	const amount = prompt.bid + bidStep(priceIn(situation)(prompt.space));
	const [, next, ...rest] = prompt.bidders;
	if (prompt.bidders.length < 2 || amount > state.cash[player]) return undefined;
	const raised = {...prompt, player: next, bid: amount, leader: player, bidders: [next, ...rest, player]};
	const answer = expert.decide({...situation, state: {...state, prompt: raised}});
	return answer.action.kind === 'bid' ? because({kind: 'bid', player, amount}, 'belowWorth') : undefined;
};

/** Asks the price of every purchase, sale and swap that the expert would think of, and takes what the hard bot thinks best. */
const shoppingAround: Trick = (situation, from) => {
	const {appraisal = COMMON_SENSE} = STRATEGIES.hard;
	const trades = rivalsOf(situation, from).flatMap(to => candidatesWith(situation, from, to));
	return bestOffer(
		situation,
		trades,
		trade => gainFrom(situation, appraisal, from, trade) - situation.facts.usualPrice / 2,
	);
};

/** Never builds a hotel, so that the bank runs out of houses. */
const hoardingHouses: Trick = (situation, player, expert) => {
	const {action} = expert.decide(situation);
	const isHotel = action.kind === 'build' && situation.state.houses[action.space] === 4;
	return isHotel ? because(pass(player), 'cashServesBetter') : {action, reason: undefined};
};

export const TRICKS = {
	spareDeeds: atTurnsEnd(spareDeeds),
	absurdPrices: atTurnsEnd(absurdPrices),
	mortgagedDeeds: atTurnsEnd(mortgagedDeeds),
	allCash: atTurnsEnd(allCash),
	sellingOn,
	backAndForth: atTurnsEnd(backAndForth),
	blocking: atTurnsEnd(buying(2.5, isUnblocked)),
	buyingUp: atTurnsEnd(buying(1.5, () => true)),
	biddingToList,
	runningUp,
	shoppingAround: atTurnsEnd(shoppingAround),
	hoardingHouses: atTurnsEnd(hoardingHouses),
} satisfies Record<string, Trick>;

import {
	BANK,
	bidStep,
	countOwned,
	interestDue,
	isEmpty,
	isLegal,
	NOTHING,
	pairOf,
	type Action,
	type Bundle,
	type Trade,
} from '../game/engine/index.ts';
import {COMMON_SENSE, gainFrom} from './appraisal.ts';
import type {Group} from './board-facts.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {dueAt} from './purchases.ts';
import type {Appraisal, Strategy} from './strategy.ts';

/** After a refusal, a bot leaves that player alone for this many rounds. */
const ROUNDS_AFTER_REFUSAL = 8;
/** The sets that a bot weighs with one partner in one look. Swaps go by pairs of sets, so all of a long board's would be too many. */
const MOST_SETS = 8;

/** The cash that goes from a trade's maker, less what comes back. */
export function netCash({give, get}: Trade): number {
	return give.cash - get.cash;
}

/** The trade with this much more cash going from its maker, or less if negative. Cash then goes one way only. */
export function sweeten(trade: Trade, extra: number): Trade {
	const net = netCash(trade) + extra;
	const withCash = ({deeds, cards}: Bundle, cash: number): Bundle => ({cash: Math.max(0, cash), deeds, cards});
	return {from: trade.from, to: trade.to, give: withCash(trade.give, net), get: withCash(trade.get, -net)};
}

export function withoutCash(trade: Trade): Trade {
	return sweeten(trade, -netCash(trade));
}

export function hasGoods({deeds, cards}: Bundle): boolean {
	return deeds.length + cards > 0;
}

/** Such a trade has nothing to put a price on. */
export function isCashAlone({give, get}: Trade): boolean {
	return !hasGoods(give) && !hasGoods(get);
}

/** The same exchange, as its receiver would offer it. */
export function reversed({from, to, give, get}: Trade): Trade {
	return {from: to, to: from, give: get, get: give};
}

export function actionFor({from, to, give, get}: Trade): Action {
	return {kind: 'trade', player: from, to, give, get};
}

/** The step in which bots name prices. It is also what a trade must gain a rule level to be worth the trouble. */
export function priceStep({facts}: Situation): number {
	return bidStep(facts.usualPrice);
}

/** The cash that a party is left with once any interest is paid. */
export function cashAfter(situation: Situation, player: number, {from, give, get}: Trade): number {
	const given = player === from ? give : get;
	const received = player === from ? get : give;
	return situation.state.cash[player] + received.cash - given.cash - interestDue(situation, received.deeds);
}

export function dearestDue(situation: Situation, player: number): number {
	let dearest = 0;
	for (const space of situation.facts.properties) dearest = Math.max(dearest, dueAt(situation, player, space));
	return dearest;
}

/** The cash that no trade may eat into. A trade can take far more than a house does, so this covers the dearest rent too. */
function reserveInTrade(situation: Situation, strategy: Strategy, player: number): number {
	return strategy.keepsReserveInTrades
		? Math.max(strategy.reserve(situation, player), dearestDue(situation, player))
		: 0;
}

/** A player who is already below the reserve can still make a trade that costs them no cash. */
export function canAfford(situation: Situation, player: number, trade: Trade, reserve: number): boolean {
	return cashAfter(situation, player, trade) >= Math.max(1, Math.min(reserve, situation.state.cash[player]));
}

function isWorthTaking(situation: Situation, appraisal: Appraisal, trade: Trade): boolean {
	return gainFrom(situation, appraisal, trade.to, trade) >= priceStep(situation);
}

/** The least whole number that is accepted, between one that is known to be refused and one that is known not to be. */
export function leastAccepted(refused: number, accepted: number, accepts: (amount: number) => boolean): number {
	if (accepted - refused <= 1) return accepted;
	const middle = Math.floor((refused + accepted) / 2);
	return accepts(middle) ? leastAccepted(refused, middle, accepts) : leastAccepted(middle, accepted, accepts);
}

/** The same trade with the least cash that its receiver, a bot with this strategy, would accept. */
export function priceToAccept(situation: Situation, strategy: Strategy, trade: Trade): Trade | undefined {
	const {appraisal} = strategy;
	if (!appraisal) return undefined;
	const step = priceStep(situation);
	const bare = withoutCash(trade);
	const reserve = reserveInTrade(situation, strategy, trade.to);
	const accepts = (steps: number): boolean => {
		const priced = sweeten(bare, steps * step);
		return canAfford(situation, trade.to, priced, reserve) && isWorthTaking(situation, appraisal, priced);
	};

	let enough = 1;
	while (!accepts(enough)) enough *= 2;
	return sweeten(bare, step * leastAccepted(-Math.ceil(situation.state.cash[trade.to] / step) - 1, enough, accepts));
}

/** A bot names its price once. An offer that comes straight back, or soon after, gets a plain no. */
export function counterOffer(situation: Situation, trade: Trade, price: () => Trade | undefined): Decision | undefined {
	const {from, to} = trade;
	const isWelcome =
		(situation.state.mover === from || situation.state.offers.includes(trade)) && !situation.muted.includes(from);
	const isRepeat = wasTurnedDown(situation, to, from) || wasTurnedDown(situation, from, to);
	const fair = !isCashAlone(trade) && isWelcome && !isRepeat ? price() : undefined;
	// To offer nothing at all for a deed is no answer.
	const counter = fair && !isEmpty(fair.get) && actionFor(reversed(fair));
	return counter && isLegal(situation, counter) ? because(counter, 'namesPrice') : undefined;
}

export function answerTradeByWorth(situation: Situation, strategy: Strategy, trade: Trade): Decision {
	if (!strategy.appraisal) return because(pass(trade.to), 'neverTrades');
	const reserve = reserveInTrade(situation, strategy, trade.to);
	const isWorthIt = isWorthTaking(situation, strategy.appraisal, trade);
	if (isWorthIt && canAfford(situation, trade.to, trade, reserve))
		return because(
			{kind: 'accept', player: trade.to},
			'goodTrade',
			Math.round(gainFrom(situation, strategy.appraisal, trade.to, trade)),
		);
	const counter = counterOffer(situation, trade, () => priceToAccept(situation, strategy, trade));
	if (counter) return counter;
	if (!isWorthIt) return because(pass(trade.to), 'badTrade');
	return reserve > 0 ? because(pass(trade.to), 'needsReserve', reserve) : because(pass(trade.to), 'cannotPay');
}

export function wasTurnedDown({state}: Situation, from: number, to: number): boolean {
	const round = state.rebuffs[pairOf(state, from, to)];
	return round > 0 && state.round - round < ROUNDS_AFTER_REFUSAL;
}

export function heldBy({state}: Situation, player: number, group: Group): Bundle {
	return {cash: 0, deeds: group.spaces.filter(space => state.owner[space] === player), cards: 0};
}

/** Whether the player holds part of a set of streets, and other players hold all the rest, with nothing built on it. */
function isSplit({state}: Situation, group: Group, player: number): boolean {
	let held = 0;
	for (const space of group.spaces) {
		if (state.owner[space] === BANK || state.houses[space] > 0) return false;
		if (state.owner[space] === player) held++;
	}

	return held > 0 && held < group.spaces.length;
}

/** The split sets of which the partner holds a part. Where they are too many, each look takes the next few. */
function setsToWeigh({state}: Situation, split: readonly Group[], partner: number, look: number): readonly Group[] {
	const shared = split.filter(group => countOwned(state, partner, group.spaces) > 0);
	if (shared.length <= MOST_SETS) return shared;
	return Array.from({length: MOST_SETS}, (_, index) => shared[(look * MOST_SETS + index) % shared.length]);
}

/** The trades that would gather a set: for cash alone, or for its part of another set that the partner could use. */
function tradesWith(situation: Situation, shared: readonly Group[], player: number, partner: number): Trade[] {
	const trades: Trade[] = [];
	for (const wanted of shared) {
		const theirs = countOwned(situation.state, partner, wanted.spaces);
		const get = heldBy(situation, partner, wanted);
		const couldPay = situation.state.cash[player] * wanted.spaces.length > wanted.price * theirs;
		if (couldPay && countOwned(situation.state, player, wanted.spaces) >= theirs)
			trades.push({from: player, to: partner, give: NOTHING, get});
		for (const spare of shared) {
			if (spare !== wanted) trades.push({from: player, to: partner, give: heldBy(situation, player, spare), get});
		}
	}

	return trades;
}

/** The best offer that a player of common sense would take. */
export function proposeTradeByWorth(situation: Situation, strategy: Strategy, player: number): Decision | undefined {
	const {board, state} = situation;
	const {appraisal, tradesEvery} = strategy;
	if (!appraisal || !board.rules.trades || (state.round + player) % tradesEvery !== 0) return undefined;
	const step = priceStep(situation);
	const split = situation.facts.streets.filter(group => isSplit(situation, group, player));
	if (split.length === 0) return undefined;
	const look = Math.floor(state.round / tradesEvery);
	const prepared = appraisal.prepare?.(situation) ?? appraisal;
	let best: Trade | undefined;
	let bestGain = step;
	let reserve: number | undefined;
	for (let partner = 1; partner < state.out.length; partner++) {
		if (
			partner === player ||
			state.out[partner] > 0 ||
			situation.muted.includes(partner) ||
			wasTurnedDown(situation, player, partner)
		)
			continue;
		for (const bare of tradesWith(situation, setsToWeigh(situation, split, partner, look), player, partner)) {
			const owed = Math.ceil(1 - gainFrom(situation, COMMON_SENSE, partner, bare) / step) * step;
			// A partner who is owed nothing pays what they can spare.
			const trade = sweeten(bare, Math.max(owed, -Math.floor(state.cash[partner] / step / 2) * step));
			if (cashAfter(situation, player, trade) <= step || cashAfter(situation, partner, trade) <= 0) continue;
			const gain = gainFrom(situation, prepared, player, trade);
			if (gain <= bestGain) continue;
			reserve ??= reserveInTrade(situation, strategy, player);
			if (!canAfford(situation, player, trade, reserve)) continue;
			best = trade;
			bestGain = gain;
		}
	}

	return best && isLegal(situation, actionFor(best)) ? because(actionFor(best), 'gathersSet') : undefined;
}

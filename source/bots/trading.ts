import {
	BANK,
	bidStep,
	countOwned,
	interestDue,
	isLegal,
	NOTHING,
	pairOf,
	type Action,
	type Bundle,
	type Trade,
} from '../engine/index.ts';
import {COMMON_SENSE, gainFrom} from './appraisal.ts';
import type {Group} from './atlas.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import type {Appraisal, Style} from './style.ts';

/** After a refusal, a bot leaves that player alone for this many rounds. */
const TACT = 8;
/** The sets that a bot weighs with one partner in one look. Swaps go by pairs of sets, so all of a long board's would be too many. */
const MOST_SETS = 8;

/** The trade with this much more cash going from its maker, or less if negative. Cash then goes one way only. */
function sweeten(trade: Trade, extra: number): Trade {
	const net = trade.give.cash - trade.get.cash + extra;
	const withCash = ({deeds, cards}: Bundle, cash: number): Bundle => ({cash: Math.max(0, cash), deeds, cards});
	return {from: trade.from, to: trade.to, give: withCash(trade.give, net), get: withCash(trade.get, -net)};
}

function actionFor({to, give, get}: Trade): Action {
	return {kind: 'trade', to, give, get};
}

/** What a trade must gain a bot to be worth the trouble. */
function marginOf({atlas}: View): number {
	return bidStep(atlas.usualPrice);
}

/** The cash that a party is left with once any interest is paid. */
function cashAfter(view: View, player: number, {from, give, get}: Trade): number {
	const given = player === from ? give : get;
	const received = player === from ? get : give;
	return view.state.cash[player] + received.cash - given.cash - interestDue(view, received.deeds);
}

function isAcceptable(view: View, appraisal: Appraisal, trade: Trade): boolean {
	return cashAfter(view, trade.to, trade) > 0 && gainFrom(view, appraisal, trade.to, trade) >= marginOf(view);
}

/** The same trade with the least cash that its receiver, a bot of this style, would accept. */
export function priceToAccept(view: View, {appraisal}: Style, trade: Trade): Trade | undefined {
	if (!appraisal) return undefined;
	const step = marginOf(view);
	const bare = sweeten(trade, trade.get.cash - trade.give.cash);
	const accepts = (steps: number): boolean => isAcceptable(view, appraisal, sweeten(bare, steps * step));
	let [refused, accepted] = [-Math.ceil(view.state.cash[trade.to] / step) - 1, 1];
	while (!accepts(accepted)) accepted *= 2;
	while (accepted - refused > 1) {
		const middle = Math.floor((refused + accepted) / 2);
		if (accepts(middle)) accepted = middle;
		else refused = middle;
	}

	return sweeten(bare, accepted * step);
}

export function answerTrade(view: View, style: Style, trade: Trade): Decision {
	const {state} = view;
	if (!style.appraisal) return because(PASS, 'neverTrades');
	if (isAcceptable(view, style.appraisal, trade))
		return because({kind: 'accept'}, 'goodTrade', Math.round(gainFrom(view, style.appraisal, trade.to, trade)));

	// It names its price once. An offer that comes straight back, or soon after, gets a plain no.
	const fair =
		isRebuffed(view, trade.to, trade.from) || isRebuffed(view, trade.from, trade.to)
			? undefined
			: priceToAccept(view, style, trade);
	const counter = fair && actionFor({from: fair.to, to: fair.from, give: fair.get, get: fair.give});
	const hasSubstance = trade.get.deeds.length + trade.get.cards + trade.give.deeds.length + trade.give.cards > 0;
	if (
		counter &&
		hasSubstance &&
		state.mover === trade.from &&
		!view.muted.includes(trade.from) &&
		isLegal(view, counter)
	)
		return because(counter, 'namesPrice');
	return because(PASS, 'badTrade');
}

function isRebuffed({state}: View, from: number, to: number): boolean {
	const round = state.rebuffs[pairOf(state, from, to)];
	return round > 0 && state.round - round < TACT;
}

function heldBy({state}: View, player: number, group: Group): Bundle {
	return {cash: 0, deeds: group.spaces.filter(space => state.owner[space] === player), cards: 0};
}

/** Whether the player holds part of a set of streets, and other players hold all the rest, with nothing built on it. */
function isSplit({state}: View, group: Group, player: number): boolean {
	let held = 0;
	for (const space of group.spaces) {
		if (state.owner[space] === BANK || state.houses[space] > 0) return false;
		if (state.owner[space] === player) held++;
	}

	return held > 0 && held < group.spaces.length;
}

/** The split sets of which the partner holds a part. Where they are too many, each look takes the next few. */
function setsToWeigh({state}: View, split: readonly Group[], partner: number, look: number): readonly Group[] {
	const shared = split.filter(group => countOwned(state, partner, group.spaces) > 0);
	if (shared.length <= MOST_SETS) return shared;
	return Array.from({length: MOST_SETS}, (_, index) => shared[(look * MOST_SETS + index) % shared.length]);
}

/** The trades that would gather a set: for cash alone, or for its part of another set that the partner could use. */
function tradesWith(view: View, shared: readonly Group[], player: number, partner: number): Trade[] {
	const trades: Trade[] = [];
	for (const wanted of shared) {
		const theirs = countOwned(view.state, partner, wanted.spaces);
		const get = heldBy(view, partner, wanted);
		const couldPay = view.state.cash[player] * wanted.spaces.length > wanted.price * theirs;
		if (couldPay && countOwned(view.state, player, wanted.spaces) >= theirs)
			trades.push({from: player, to: partner, give: NOTHING, get});
		for (const spare of shared) {
			if (spare !== wanted) trades.push({from: player, to: partner, give: heldBy(view, player, spare), get});
		}
	}

	return trades;
}

/** The best offer that a player of common sense would take. */
export function proposeTrade(view: View, style: Style, player: number): Decision | undefined {
	const {board, state} = view;
	const {appraisal, tradesEvery} = style;
	if (!appraisal || !board.rules.trades || (state.round + player) % tradesEvery !== 0) return undefined;
	const step = marginOf(view);
	const split = view.atlas.streets.filter(group => isSplit(view, group, player));
	if (split.length === 0) return undefined;
	const look = Math.floor(state.round / tradesEvery);
	const prepared = appraisal.prepare?.(view) ?? appraisal;
	let best: Trade | undefined;
	let bestGain = step;
	for (let partner = 1; partner < state.out.length; partner++) {
		if (
			partner === player ||
			state.out[partner] > 0 ||
			view.muted.includes(partner) ||
			isRebuffed(view, player, partner)
		)
			continue;
		for (const bare of tradesWith(view, setsToWeigh(view, split, partner, look), player, partner)) {
			const owed = Math.ceil(1 - gainFrom(view, COMMON_SENSE, partner, bare) / step) * step;
			// A partner who is owed nothing pays what they can spare.
			const trade = sweeten(bare, Math.max(owed, -Math.floor(state.cash[partner] / step / 2) * step));
			if (cashAfter(view, player, trade) <= step || cashAfter(view, partner, trade) <= 0) continue;
			const gain = gainFrom(view, prepared, player, trade);
			if (gain <= bestGain) continue;
			best = trade;
			bestGain = gain;
		}
	}

	return best && isLegal(view, actionFor(best)) ? because(actionFor(best), 'gathersSet') : undefined;
}

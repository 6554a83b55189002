import {clamp, highest, sumBy} from '../../base/numbers.ts';
import {
	creditOf,
	isLegal,
	landValue,
	refuseHandover,
	refuseTerms,
	type Bundle,
	type Game,
	type Trade,
} from '../../game/engine/index.ts';
import {because, isWorthQuoting, pass, type Decision, type Quote, type Reason} from '../bot.ts';
import {isWhole} from '../estate.ts';
import {haveSameTerms, type Negotiation} from '../talks.ts';
import {
	actionFor,
	counterOffer,
	hasGoods,
	heldBy,
	isCashAlone,
	netCash,
	priceStep,
	reversed,
	sweeten,
	withoutCash,
} from '../trading.ts';
import {viewOf, type ExpertView} from './network.ts';
import {outlookNow, standingIn} from './outlook.ts';
import {isAcceptable, outlookAfter, priceOf} from './prices.ts';

// Here a trade is always from the person to the bot. Its price is the cash that the person pays, so a bot's bid is negative.

/** After so many counter-offers in a row it only says yes or no, so that changing the deeds cannot keep it talking for ever. */
const MOST_COUNTERS = 8;
/** The earlier positions of a negotiation whose prices it still honours. */
const MOST_POSITIONS = 40;
/** The groups that it weighs as a swap, alone and then in pairs. */
const MOST_SWAPS = {alone: 24, paired: 5};
/** How much more of the chance to win its partner must gain than it does, for it to say so. */
const LOPSIDED = 0.03;

/** The price that it starts from, and the least that it would take. */
export type PriceRange = {readonly opening: number; readonly least: number};

/** What the deeds and cards would cost from the bank, less what is owed on them. */
export function listPriceOf(game: Game, {deeds, cards}: Bundle): number {
	return sumBy(deeds, space => landValue(game, space)) + cards * game.board.rules.jailFine;
}

export function atPrice(trade: Trade, price: number): Trade {
	return sweeten(withoutCash(trade), price);
}

/** Its range in this position alone, with no regard to what has been said. */
export function freshRange(view: ExpertView, bare: Trade): PriceRange | undefined {
	const priced = priceOf(view, bare);
	if (!priced || !isWorthQuoting(view, priced)) return undefined;
	const [least, step, cash] = [netCash(priced), priceStep(view), view.state.cash[bare.from]];
	const scale = Math.max(Math.abs(least), listPriceOf(view, bare.give), listPriceOf(view, bare.get));
	const room = Math.max(view.style.concessions * step, view.style.markup * scale);
	// It opens within the cash in hand if that will do, and well short of all of it. A bid is at least half of what it would pay.
	const means = least <= cash ? cash : cash + creditOf(view, bare.from);
	const most = hasGoods(bare.get) ? Math.min(means, (least + means + step) / 2) : least / 2;
	let opening = Math.max(least, Math.floor(Math.min(least + room, most) / step) * step);
	// A person in debt may not take less than the bank would give.
	while (opening > least && !isWorthQuoting(view, atPrice(bare, opening))) opening -= step;
	return {least, opening};
}

/** No price rises while the person is raising the cash for it, and a price that the bot began with is where it starts. */
function rangeIn(view: ExpertView, {offers, positions}: Negotiation, bare: Trade): PriceRange | undefined {
	const {owner, mortgaged} = view.state;
	const deeds = [...bare.give.deeds, ...bare.get.deeds];
	const earlier = positions
		.slice(0, MOST_POSITIONS)
		.filter(state =>
			deeds.every(space => state.owner[space] === owner[space] && state.mortgaged[space] === mortgaged[space]),
		)
		.map(state => viewOf(view, view, state))
		.filter(then => !refuseHandover(then, bare));
	const ranges = [view, ...earlier].flatMap(position => freshRange(position, bare) ?? []);
	if (ranges.length === 0) return undefined;
	const least = Math.min(...ranges.map(range => range.least));
	const first = offers.find(({trade}) => haveSameTerms(trade, bare))?.trade;
	const opening = first?.from === bare.to ? -netCash(first) : Math.min(...ranges.map(range => range.opening));
	return {least, opening: Math.max(least, opening)};
}

/** The prices in this player's offers on these terms, from the earliest. */
function pricesNamedBy(player: number, {offers}: Negotiation, bare: Trade): number[] {
	return offers
		.filter(({trade}) => trade.from === player && haveSameTerms(trade, bare))
		.map(({trade}) => (player === bare.from ? netCash(trade) : -netCash(trade)));
}

/** How many of the person's offers were a whole step better than the last one that counted. Their first always counts. */
function countRaises(view: ExpertView, talk: Negotiation, bare: Trade): number {
	const [prices, step] = [pricesNamedBy(bare.from, talk, bare), priceStep(view)];
	let [raises, best] = [0, -Infinity];
	for (const price of prices) if (price >= best + step) [raises, best] = [raises + 1, price];
	return raises;
}

/** Where its price has got to. Each raise of the person's earns an even share of the way down. */
function priceNow(view: ExpertView, talk: Negotiation, bare: Trade, {opening, least}: PriceRange): number {
	const step = priceStep(view);
	const room = (opening - least) / step;
	const concessions = clamp(room, 1, view.style.concessions);
	const left = Math.max(0, concessions - countRaises(view, talk, bare));
	return least + Math.ceil((room * left) / concessions) * step;
}

/** The trade with more of the person's deeds in it: one deed or their part of a group or, failing that, two parts. Their whole sets come last. */
function swapFor(view: ExpertView, bare: Trade): Trade | undefined {
	const {from, to, give, get} = bare;
	if (!hasGoods(get)) return undefined;
	const adding = (deeds: readonly number[]): Trade => ({...bare, give: {...give, deeds: [...give.deeds, ...deeds]}});
	const standing = (trade: Trade, player: number): number => standingIn(outlookAfter(view, trade), player);
	const parts = view.facts.groups
		.filter(group => !get.deeds.some(space => group.spaces.includes(space)))
		.map(group => ({
			isSet: group.isStreets && isWhole(view, from, group),
			deeds: heldBy(view, from, group).deeds.filter(space => !give.deeds.includes(space)),
		}))
		.filter(({deeds}) => deeds.length > 0 && !refuseHandover(view, adding(deeds)))
		.slice(0, MOST_SWAPS.alone);
	const [spares, sets] = [false, true].map(isSet => parts.filter(part => part.isSet === isSet).map(({deeds}) => deeds));
	const pairs = (): number[][] =>
		spares
			.map(deeds => ({deeds, worth: standing(adding(deeds), to)}))
			.sort((a, b) => b.worth - a.worth)
			.slice(0, MOST_SWAPS.paired)
			.flatMap(({deeds}, index, best) => best.slice(index + 1).map(other => [...deeds, ...other.deeds]));
	// Of those that the person could pay for at once, it names the one that they have most reason to take.
	const bestOf = (choices: ReadonlyArray<readonly number[]>): Trade | undefined => {
		const priced = choices
			.flatMap(deeds => priceOf(view, adding(deeds)) ?? [])
			.filter(swap => !refuseTerms(view, swap));
		return highest(priced, swap => standing(swap, from));
	};

	const singles = spares
		.flatMap(deeds => (deeds.length > 1 ? deeds.map(space => [space]) : []))
		.slice(0, MOST_SWAPS.alone);
	const best = bestOf([...spares, ...singles]) ?? bestOf(pairs()) ?? bestOf(sets);
	return best && withoutCash(best);
}

function quoteSwap(view: ExpertView, talk: Negotiation, bare: Trade): Quote | undefined {
	const swap = swapFor(view, bare);
	const range = swap && rangeIn(view, talk, swap);
	return range && {trade: atPrice(swap, priceNow(view, talk, swap, range)), kind: 'suggestsSwap'};
}

/** What it says when a person or a program asks its price. Only their offers move that, so asking again gains nothing. */
export function quoteFor(view: ExpertView, talk: Negotiation, trade: Trade): Quote | undefined {
	if (isCashAlone(trade)) return undefined;
	const bare = withoutCash(trade);
	const range = rangeIn(view, talk, bare);
	if (!range) return quoteSwap(view, talk, bare);
	const price = priceNow(view, talk, bare, range);
	const hasNamed = price < range.opening || pricesNamedBy(bare.to, talk, bare).length > 0;
	const [first, later] =
		price === range.least ? (['namesPrice', 'lastWord'] as const) : (['opensPrice', 'standsFirm'] as const);
	return {trade: atPrice(bare, price), kind: hasNamed ? later : first};
}

/** A plain no, with the reason that is true of the trade. */
function refusalOf(view: ExpertView, trade: Trade): Decision {
	const [before, after] = [outlookNow(view), outlookAfter(view, trade)];
	const [own, theirs] = [trade.to, trade.from].map(player => after.chances[player] - before.chances[player]);
	if (own < 0) return because(pass(trade.to), 'badTrade');
	return because(pass(trade.to), theirs > own + LOPSIDED ? 'lopsided' : 'notEnough');
}

/** Its answer to another bot, who needs no persuading: yes, or its least price once. */
export function answerTrade(view: ExpertView, trade: Trade): Decision {
	const before = outlookNow(view);
	if (isAcceptable(view, before, trade)) return because({kind: 'accept', player: trade.to}, 'takesDeal');
	return counterOffer(view, trade, () => priceOf(view, trade, before)) ?? refusalOf(view, trade);
}

function mayCounter({muted}: ExpertView, {offers}: Negotiation, {from, to}: Trade): boolean {
	const inARow = offers.slice(offers.findLastIndex(({isCounter}) => !isCounter) + 1);
	return !muted.includes(from) && inARow.filter(({trade}) => trade.from === to).length < MOST_COUNTERS;
}

/** Its answer to a person or a program. It takes anything from its least price up, and so any price that it has named. */
export function answerPerson(view: ExpertView, talk: Negotiation, offer: Trade): Decision {
	const {to: bot} = offer;
	const bare = withoutCash(offer);
	const range = rangeIn(view, talk, bare);
	if (range ? netCash(offer) >= range.least : isAcceptable(view, outlookNow(view), offer))
		return because({kind: 'accept', player: bot}, 'takesDeal');
	if (isCashAlone(bare)) return refusalOf(view, offer);

	const counter = (trade: Trade, kind: Reason['kind']): Decision | undefined => {
		const action = actionFor(reversed(trade));
		return mayCounter(view, talk, offer) && isLegal(view, action) ? because(action, kind) : undefined;
	};

	const counterWithSwap = (): Decision | undefined => {
		const swap = quoteSwap(view, talk, bare);
		return swap && pricesNamedBy(bot, talk, swap.trade).length === 0 ? counter(swap.trade, swap.kind) : undefined;
	};

	if (!range) return counterWithSwap() ?? refusalOf(view, offer);
	const price = priceNow(view, talk, bare, range);
	if (price > view.state.cash[offer.from]) return counterWithSwap() ?? because(pass(bot), 'wantsCash', price);

	// It repeats a price once, and its last word never.
	const isLast = price === range.least;
	const named = pricesNamedBy(bot, talk, bare);
	const repeats = named.filter(earlier => earlier === price).length;
	if (repeats >= (isLast ? 1 : 2)) return because(pass(bot), 'standsFirm');
	// Its two ways of giving ground take turns, so that it does not say the same thing twice running.
	const giving = countRaises(view, talk, bare) % 2 === 0 ? 'givesMore' : 'givesGround';
	const final = named.length > 0 ? 'lastWord' : 'namesPrice';
	const kind = isLast ? final : repeats > 0 ? 'standsFirm' : giving;
	return counter(atPrice(bare, price), kind) ?? refusalOf(view, offer);
}

import {sumBy} from '../../base/numbers.ts';
import {
	creditOf,
	deedAt,
	interestDue,
	landValue,
	NOTHING,
	playersLeft,
	raisableFrom,
	spendingPower,
	type Bundle,
	type Debt,
	type Trade,
} from '../../game/engine/index.ts';
import {
	canAfford,
	cashAfter,
	dearestDue,
	hasGoods,
	leastAccepted,
	priceStep,
	sweeten,
	withoutCash,
} from '../trading.ts';
import {setGained} from './candidates.ts';
import {mostPremium} from './last-rounds.ts';
import type {ExpertView} from './network.ts';
import {better, oddsIn, outlookNow, outlookOf, standingIn, type Outlook} from './outlook.ts';
import {isStalemate} from './stalemate.ts';
import {withTrade} from './what-if.ts';

/** What a trade must add to its standing: about a point, in an even game of four. Less may be only the estimate's error. */
export const MARGIN = 0.06;
/** With one rival, whatever they want must be bad for it, and a gain is likelier to be its own mistake. */
const PAIR_MARGIN = 0.15;
/** And this much more for each further group on either side, since the errors add up, and a person can search for the largest. */
const MARGIN_BY_GROUP = 0.2;
/** The least that it gains for each point that its partner does. So one who has lost does not pick the winner. */
const FAIR_SHARE = 0.6;
/** The most log odds that a rung with no insight at all would give up in one trade. */
const WORST_BLUNDER = 2;
/** The share of a deed's price that it wants beyond what the bank would give, unless it is in debt. */
const LEAST_EXTRA = 0.25;
/** The most that it pays for a railroad or the like, in printed prices. */
const MOST_PRICES = 3;

export function outlookAfter(view: ExpertView, trade: Trade): Outlook {
	return outlookOf(withTrade(view, trade));
}

/** Whether, in a game that might go on for ever, the trade completes a set that someone has begun. */
export function breaksDeadlock(view: ExpertView, {from, to, give, get}: Trade): boolean {
	const completesOwn = (player: number, {deeds}: Bundle): boolean =>
		setGained(view, player, deeds)?.spaces.some(space => view.state.owner[space] === player) ?? false;
	return (completesOwn(from, get) || completesOwn(to, give)) && isStalemate(view);
}

/** What the player would hand over, and what they would get. */
function sidesOf({from, give, get}: Trade, player: number): readonly [Bundle, Bundle] {
	return player === from ? [give, get] : [get, give];
}

/** The debt that the player is being asked to pay, even while an offer interrupts it. */
function debtOf({state: {prompt, tasks}}: ExpertView, player: number): Debt | undefined {
	const asked = prompt.kind === 'trade' ? tasks.at(-1) : prompt;
	return asked?.kind === 'debt' && asked.player === player ? asked : undefined;
}

/** In a game that is nearly won or lost the estimate cannot be trusted with small sums, so these three go by the bank's figures. */
function isGiveaway(view: ExpertView, player: number, given: Bundle, received: Bundle): boolean {
	const extra = debtOf(view, player) ? 0 : LEAST_EXTRA;
	const floor =
		given.cash + sumBy(given.deeds, space => raisableFrom(view, space) + extra * deedAt(view.board, space).price);
	return !hasGoods(received) && received.cash <= floor;
}

function isBargain(view: ExpertView, given: Bundle, received: Bundle): boolean {
	const gain = received.cash + sumBy(received.deeds, space => raisableFrom(view, space));
	const cost = given.cash + interestDue(view, received.deeds);
	return !hasGoods(given) && (cost === 0 || gain > cost);
}

function isExtravagant(view: ExpertView, player: number, partner: number, given: Bundle, received: Bundle): boolean {
	const {board, state, facts} = view;
	const paid = given.cash - received.cash - received.cards * board.rules.jailFine;
	const price = sumBy(received.deeds, space => deedAt(board, space).price);
	const debt = debtOf(view, partner);
	if (debt && !setGained(view, player, received.deeds))
		return paid > Math.max(price, debt.amount - state.cash[partner]);
	return paid > MOST_PRICES * price && !received.deeds.some(space => facts.groupAt[space]?.isStreets);
}

/** The net worth that the player would give up. */
function premiumIn(view: ExpertView, given: Bundle, received: Bundle): number {
	const worthOf = ({cash, deeds}: Bundle): number => cash + sumBy(deeds, space => landValue(view, space));
	return worthOf(given) - worthOf(received) + interestDue(view, received.deeds);
}

/**
 * In a stalemate it gives up a little less than it otherwise asks. Nobody wins a game that never ends,
 * and splitting a set to complete it again still gains a rival nothing.
 */
function marginFor({facts, state}: ExpertView, {give, get}: Trade, isDeadlock: boolean): number {
	const further = ({deeds}: Bundle): number => Math.max(0, new Set(deeds.map(space => facts.groupAt[space])).size - 1);
	const margin = playersLeft(state).length === 2 ? PAIR_MARGIN : MARGIN;
	return (isDeadlock ? -0.9 * margin : margin) + MARGIN_BY_GROUP * (further(give) + further(get));
}

/** A partner's bankruptcy may be bad for the player too. What it takes to prevent it is then all that the rescue is worth. */
function baselineFor(view: ExpertView, player: number, partner: number, before: Outlook): Outlook {
	const debt = debtOf(view, partner);
	const lacking = debt ? debt.amount - spendingPower(view, partner) : 0;
	if (lacking <= 0) return before;
	const rescue = {from: partner, to: player, give: NOTHING, get: {...NOTHING, cash: lacking + 1}};
	return better(before, outlookAfter(view, rescue), player);
}

/** Whether the trade is worth making for one of its parties. */
export function isGoodFor(view: ExpertView, player: number, trade: Trade, now: Outlook, after: Outlook): boolean {
	const partner = player === trade.from ? trade.to : trade.from;
	const sides = sidesOf(trade, player);
	if (isGiveaway(view, player, ...sides) || isExtravagant(view, player, partner, ...sides)) return false;
	if (!debtOf(view, player) && premiumIn(view, ...sides) > mostPremium(view)) return false;
	const {insight} = view.style;
	// A lower rung cannot be trusted to see the danger on the road, so it keeps the dearest rent in hand.
	if (insight < 1 && !canAfford(view, player, trade, dearestDue(view, player))) return false;
	const before = baselineFor(view, player, partner, now);
	const isDeadlock = breaksDeadlock(view, trade);
	const margin = marginFor(view, trade, isDeadlock);
	const [gain, feltGain] = [oddsIn, standingIn].map(measure => measure(after, player) - measure(before, player));
	if (gain < margin - (1 - insight) * WORST_BLUNDER) return false;
	if (isDeadlock) return true;
	const feltChance = 1 / (1 + Math.exp(-oddsIn(before, player) - (insight < 1 ? feltGain : gain)));
	const partnersGain = after.chances[partner] - before.chances[partner];
	return feltGain >= insight * margin && feltChance - before.chances[player] >= insight * FAIR_SHARE * partnersGain;
}

export function isAcceptable(view: ExpertView, before: Outlook, trade: Trade): boolean {
	const left = cashAfter(view, trade.to, trade);
	if (isBargain(view, trade.get, trade.give)) return left >= Number(view.board.rules.outAtZero);
	return left > 0 && isGoodFor(view, trade.to, trade, before, outlookAfter(view, trade));
}

/** The same trade with the least cash that an expert would take as its receiver, if its maker could find that much. */
export function priceOf(view: ExpertView, trade: Trade, before = outlookNow(view)): Trade | undefined {
	const {cash} = view.state;
	const step = priceStep(view);
	const bare = withoutCash(trade);
	const accepts = (steps: number): boolean => isAcceptable(view, before, sweeten(bare, steps * step));
	const most = Math.floor((cash[trade.from] + creditOf(view, trade.from)) / step);
	const steps = leastAccepted(-Math.ceil(cash[trade.to] / step) - 1, most + 1, accepts);
	return steps > most ? undefined : sweeten(bare, steps * step);
}

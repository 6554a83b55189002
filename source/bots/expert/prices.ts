import {sumBy} from '../../base/numbers.ts';
import {
	bidStep,
	creditOf,
	interestDue,
	isEmpty,
	playersLeft,
	raisableFrom,
	type Bundle,
	type Trade,
} from '../../game/engine/index.ts';
import {isWhole} from '../estate.ts';
import {cashAfter, leastAccepted, sweeten, withoutCash} from '../trading.ts';
import {setGained} from './candidates.ts';
import type {ExpertView} from './network.ts';
import {outlookNow, outlookOf, standingIn, type Outlook} from './outlook.ts';
import {terrainOf, wellBuiltRent} from './terrain.ts';
import {withTrade} from './what-if.ts';

/** What a trade must add to its standing: about a point, in an even game of four. Less may be only the estimate's error. */
export const MARGIN = 0.06;
/** And this much more for each further group on either side, since the errors add up, and a person can search for the largest. */
const MARGIN_BY_GROUP = 0.2;
/** The least that it gains for each point that its partner does. So one who has lost does not pick the winner. */
const FAIR_SHARE = 0.6;
/** From this round, once everyone has so many usual prices in cash, it will swap sets to keep this part of its chance. */
const DEADLOCK = {round: 60, prices: 10, share: 0.55};

export function outlookAfter(view: ExpertView, trade: Trade): Outlook {
	return outlookOf(withTrade(view, trade));
}

/** Whether each side completes a set that it has begun, in a game where nobody's sets could even cost a rival their salary. Nobody wins one that never ends. */
export function breaksDeadlock(view: ExpertView, {from, to, give, get}: Trade): boolean {
	const {board, state, facts} = view;
	if (board.rules.rounds > 0 || state.round < DEADLOCK.round) return false;
	const isIdle = (player: number): boolean => {
		const sets = facts.streets.filter(group => isWhole(view, player, group));
		return (
			state.cash[player] > DEADLOCK.prices * facts.usualPrice && sumBy(sets, wellBuiltRent) < terrainOf(board).salary
		);
	};

	const completesOwn = (player: number, {deeds}: Bundle): boolean =>
		setGained(view, player, deeds)?.spaces.some(space => state.owner[space] === player) ?? false;
	return completesOwn(from, get) && completesOwn(to, give) && playersLeft(state).every(isIdle);
}

/** Whether the player would get only cash, and no more than the bank would give. In a lost game the estimate cannot be trusted to see that. */
function isGiveaway(view: ExpertView, player: number, {from, give, get}: Trade): boolean {
	const [given, received] = player === from ? [give, get] : [get, give];
	const floor = given.cash + sumBy(given.deeds, space => raisableFrom(view, space));
	return isEmpty({...received, cash: 0}) && received.cash <= floor;
}

function marginFor({facts}: ExpertView, {give, get}: Trade): number {
	const further = ({deeds}: Bundle): number => Math.max(0, new Set(deeds.map(space => facts.groupAt[space])).size - 1);
	return MARGIN + MARGIN_BY_GROUP * (further(give) + further(get));
}

/** Whether the trade is worth making for one of its parties. */
export function isGoodFor(view: ExpertView, player: number, trade: Trade, before: Outlook, after: Outlook): boolean {
	if (isGiveaway(view, player, trade)) return false;
	if (breaksDeadlock(view, trade))
		return (
			after.chances[player] >= DEADLOCK.share * Math.max(before.chances[player], 1 / playersLeft(view.state).length)
		);
	const gain = (party: number): number => after.chances[party] - before.chances[party];
	const partner = player === trade.from ? trade.to : trade.from;
	return (
		standingIn(after, player) - standingIn(before, player) >= marginFor(view, trade) &&
		gain(player) >= FAIR_SHARE * gain(partner)
	);
}

/** `after` saves estimating a trade again. */
export function isAcceptable(view: ExpertView, before: Outlook, trade: Trade, after?: Outlook): boolean {
	const isGift = isEmpty(trade.get) && interestDue(view, trade.give.deeds) === 0;
	return (
		isGift ||
		(cashAfter(view, trade.to, trade) > 0 &&
			isGoodFor(view, trade.to, trade, before, after ?? outlookAfter(view, trade)))
	);
}

/** The same trade with the least cash that an expert would take as its receiver, if its maker could find that much. */
export function priceOf(view: ExpertView, trade: Trade, before = outlookNow(view)): Trade | undefined {
	const {cash} = view.state;
	const step = bidStep(view.facts.usualPrice);
	const bare = withoutCash(trade);
	const accepts = (steps: number): boolean => isAcceptable(view, before, sweeten(bare, steps * step));
	const most = Math.floor((cash[trade.from] + creditOf(view, trade.from)) / step);
	const steps = leastAccepted(-Math.ceil(cash[trade.to] / step) - 1, most + 1, accepts);
	return steps > most ? undefined : sweeten(bare, steps * step);
}

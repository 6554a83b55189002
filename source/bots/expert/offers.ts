import {clamp} from '../../base/numbers.ts';
import {isLegal, playersLeft, type Trade} from '../../game/engine/index.ts';
import {COMMON_SENSE, gainFrom} from '../appraisal.ts';
import {because, type Decision, type Reason} from '../bot.ts';
import {mortgageSpare} from '../estate.ts';
import {rivalCount} from '../forecast.ts';
import {actionFor, cashAfter, sweeten, wasTurnedDown} from '../trading.ts';
import {candidatesWith, setGained} from './candidates.ts';
import type {ExpertView} from './network.ts';
import {outlookNow, standingIn, type Outlook} from './outlook.ts';
import {breaksDeadlock, isGoodFor, MARGIN, outlookAfter} from './prices.ts';
import {wellBuiltRent} from './terrain.ts';

/** How many trades it asks the price of: of those best for itself, and again of those best for both sides together. */
const ASKED = {own: 1, joint: 2};

type Offer = {readonly trade: Trade; readonly gain: number};

/** At the price that a rule of thumb gives, as far as each side's cash goes. */
function roughlyPriced(view: ExpertView, bare: Trade): Trade {
	const {cash} = view.state;
	return sweeten(
		bare,
		clamp(-Math.round(gainFrom(view, COMMON_SENSE, bare.to, bare)), -cash[bare.to], cash[bare.from]),
	);
}

function makesSet(view: ExpertView, {from, to, give, get}: Trade): boolean {
	return (setGained(view, from, get.deeds) ?? setGained(view, to, give.deeds)) !== undefined;
}

/** Trades that make a set are weighed with everyone, and lesser ones with one partner each round. */
function shortlist(view: ExpertView, player: number, before: Outlook): Set<Trade> {
	const partners = playersLeft(view.state).filter(
		other => other !== player && !view.muted.includes(other) && !wasTurnedDown(view, player, other),
	);
	const favoured = partners[view.state.round % partners.length];
	const rough = partners
		.flatMap(partner => candidatesWith(view, player, partner))
		.filter(trade => trade.to === favoured || makesSet(view, trade))
		.map(trade => {
			const after = outlookAfter(view, roughlyPriced(view, trade));
			const own = standingIn(after, player) - standingIn(before, player);
			const joint = own + standingIn(after, trade.to) - standingIn(before, trade.to);
			return {
				trade,
				own,
				joint: breaksDeadlock(view, trade) ? 1 + after.chances[player] * after.chances[trade.to] : joint,
			};
		});
	const bestBy = (measure: 'own' | 'joint'): Trade[] =>
		rough
			.filter(entry => entry[measure] > 2 * MARGIN)
			.sort((a, b) => b[measure] - a[measure])
			.slice(0, ASKED[measure])
			.map(({trade}) => trade);
	return new Set([...bestBy('own'), ...bestBy('joint')]);
}

/** The offer itself, or else a mortgage towards its price. */
function firstStep(view: ExpertView, trade: Trade): Decision['action'] | undefined {
	const lacking = 1 - cashAfter(view, trade.from, trade);
	if (lacking <= 0) return isLegal(view, actionFor(trade)) ? actionFor(trade) : undefined;
	if (view.state.prompt.kind === 'debt') return undefined;
	const loan = mortgageSpare(view, trade.from, lacking, view.facts.groupAt[trade.get.deeds[0]]);
	return loan && 'space' in loan && !trade.give.deeds.includes(loan.space) ? loan : undefined;
}

function reasonFor(view: ExpertView, {from, give, get}: Trade): Reason {
	const set = setGained(view, from, get.deeds);
	if (set) return {kind: 'completesSet', figure: Math.round(wellBuiltRent(set) * rivalCount(view))};
	if (view.state.prompt.kind === 'debt') return {kind: 'paysDebt'};
	return {kind: give.deeds.length > 0 && get.deeds.length > 0 ? 'worthIt' : 'belowWorth'};
}

/** The trade that would raise the player's chance most, among those that its receiver should take. */
export function proposeTrade(view: ExpertView, player: number): Decision | undefined {
	if (!view.board.rules.trades) return undefined;
	const before = outlookNow(view);
	let best: Offer | undefined;
	for (const bare of shortlist(view, player, before)) {
		const trade = view.askPrice?.(bare);
		if (!trade || !firstStep(view, trade)) continue;
		const after = outlookAfter(view, trade);
		const gain = standingIn(after, player);
		if (gain > (best?.gain ?? -Infinity) && isGoodFor(view, player, trade, before, after)) best = {trade, gain};
	}

	const action = best && firstStep(view, best.trade);
	if (!best || !action) return undefined;
	return action.kind === 'trade' ? {action, reason: reasonFor(view, best.trade)} : because(action, 'fundsPurchase');
}

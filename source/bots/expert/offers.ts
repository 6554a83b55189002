import {clamp, range} from '../../base/numbers.ts';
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
import {isStalemate} from './stalemate.ts';
import {drawForTurn} from './styles.ts';
import {wellBuiltRent} from './terrain.ts';

/** Between two players a trade helps only one who has seen more than the other, so that is looked for once in this many rounds. */
const PAIR_LOOKS_EVERY = 3;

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
function shortlist(
	view: ExpertView,
	player: number,
	partners: readonly number[],
	before: Outlook,
	asks: number,
): Trade[] {
	const favoured = partners[view.state.round % partners.length];
	const rough = partners
		.flatMap(partner => candidatesWith(view, player, partner))
		.filter(trade => trade.to === favoured || makesSet(view, trade))
		.map(trade => {
			const after = outlookAfter(view, roughlyPriced(view, trade));
			const own = standingIn(after, player) - standingIn(before, player);
			const joint = own + standingIn(after, trade.to) - standingIn(before, trade.to);
			// Not every way out of a deadlock has a price that suits both, so each gets its turn.
			return {trade, own, joint: breaksDeadlock(view, trade) ? 10 + view.random.below(100) : joint};
		});
	const [forBoth, forItself] = (['joint', 'own'] as const).map(measure =>
		rough.filter(entry => entry[measure] > 2 * MARGIN).sort((a, b) => b[measure] - a[measure]),
	);
	const inTurns = range(0, asks).flatMap(rank => [forBoth.at(rank) ?? [], forItself.at(rank) ?? []].flat());
	return [...new Set(inTurns)].slice(0, asks).map(({trade}) => trade);
}

/** All that it can think of with a partner who is quick to name a price, and only the most promising with the rest. */
function tradesToAskAbout(view: ExpertView, player: number, before: Outlook, asks: number): Trade[] {
	const partners = playersLeft(view.state).filter(
		other => other !== player && !view.muted.includes(other) && !wasTurnedDown(view, player, other),
	);
	const quick = partners.filter(partner => view.isQuickToPrice?.(partner));
	const slow = partners.filter(partner => !quick.includes(partner));
	return [
		...quick.flatMap(partner => candidatesWith(view, player, partner)),
		...shortlist(view, player, slow, before, asks),
	];
}

/** The offer itself, or else a mortgage towards its price. */
function firstStep(view: ExpertView, trade: Trade): Decision['action'] | undefined {
	const lacking = 1 - cashAfter(view, trade.from, trade);
	if (lacking <= 0) return isLegal(view, actionFor(trade)) ? actionFor(trade) : undefined;
	if (view.state.prompt.kind === 'debt') return undefined;
	const loan = mortgageSpare(view, trade.from, lacking, view.facts.groupAt[trade.get.deeds[0]]);
	return loan && 'space' in loan && !trade.give.deeds.includes(loan.space) ? loan : undefined;
}

export function reasonFor(view: ExpertView, {from, give, get}: Trade): Reason {
	const set = setGained(view, from, get.deeds);
	if (set) return {kind: 'completesSet', figure: Math.round(wellBuiltRent(set) * rivalCount(view))};
	if (view.state.prompt.kind === 'debt') return {kind: 'paysDebt'};
	return {kind: give.deeds.length === 0 && get.deeds.length > 0 ? 'belowWorth' : 'worthIt'};
}

/** Even a rung that seldom trades looks for a way out of a stalemate. */
function pricesToAsk(view: ExpertView): number {
	const {state, style} = view;
	const isTime = state.prompt.kind === 'debt' || playersLeft(state).length > 2 || state.round % PAIR_LOOKS_EVERY === 1;
	return isTime ? Math.floor(style.asks + drawForTurn(view, 'asks')) || Number(isStalemate(view)) : 0;
}

/** The trade that would raise the player's chance most, among those that its receiver should take. */
export function proposeTrade(view: ExpertView, player: number): Decision | undefined {
	const asks = view.board.rules.trades ? pricesToAsk(view) : 0;
	if (asks === 0) return undefined;
	const before = outlookNow(view);
	let best: Offer | undefined;
	for (const bare of tradesToAskAbout(view, player, before, asks)) {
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

import {highest, sumBy} from '../../base/numbers.ts';
import {deedAt, isLegal, liftCost, playersLeft, propertiesOf, rentAt, type Action} from '../../game/engine/index.ts';
import {because, type Decision} from '../bot.ts';
import {mortgageSpare, nextWork} from '../estate.ts';
import {hard} from '../hard.ts';
import type {ExpertView} from './network.ts';
import {outlookNow, outlookOf, standingIn, type Outlook} from './outlook.ts';
import {doBusiness, imagine} from './what-if.ts';

/** How far ahead it plans. It plans again after each step, so this does not limit what it builds in a turn. */
const MOST_WORKS = 12;
const MOST_LIFTS = 6;
/** With so many usual prices in hand, a small rent is below what the estimate can see, and the cash has no better use. */
const IDLE_CASH = 15;

/** `first` is the plan's first action, and there is none if the best plan is to build nothing. */
type BuildingPlan = {readonly first: Action | undefined; readonly outlook: Outlook};

/** Builds on, always where it pays best and with spare deeds mortgaged as needed, and sees where it is best to stop. */
export function planBuilding(view: ExpertView, player: number): BuildingPlan {
	let best: BuildingPlan = {first: undefined, outlook: outlookNow(view, true)};
	let first: Action | undefined;
	const plan = imagine(view);
	for (let works = 0; works < MOST_WORKS; works++) {
		const work = nextWork(plan, hard, player);
		if (!work) break;
		const cost = work.kind === 'lift' ? liftCost(plan, work.space) : deedAt(plan.board, work.space).housePrice;
		while (plan.state.cash[player] < cost) {
			const loan = mortgageSpare(plan, player, cost - plan.state.cash[player]);
			if (!loan) return best;
			first ??= loan;
			doBusiness(plan, loan);
		}

		first ??= work;
		doBusiness(plan, work);
		const outlook = outlookNow(plan, true);
		if (standingIn(outlook, player) > standingIn(best.outlook, player)) best = {first, outlook};
	}

	return best;
}

/** What all of the player's deeds should bring in each round, once this one building stands. */
function rentAfter(view: ExpertView, player: number, building: Action): number {
	const game = imagine(view);
	doBusiness(game, building);
	const rent = sumBy(propertiesOf(game.state, player), space => rentAt(game, space) * view.facts.landing[space]);
	return Math.round(rent * (playersLeft(game.state).length - 1));
}

export function build(view: ExpertView, player: number): Decision | undefined {
	if (!nextWork(view, hard, player)) return undefined;
	const {first} = planBuilding(view, player);
	if (first?.kind !== 'build') return first && because(first, first.kind === 'lift' ? 'freesSet' : 'fundsBuilding');
	return because(first, 'raisesRent', rentAfter(view, player, first));
}

export function outlookAfterBusiness(view: ExpertView, action: Action): Outlook {
	const copy = imagine(view);
	doBusiness(copy, action);
	return outlookOf(copy);
}

/** The mortgage that it is best to lift, if any is better lifted. */
export function liftMortgage(view: ExpertView, player: number): Decision | undefined {
	if (!view.state.mortgaged.includes(1)) return undefined;
	const lifts = propertiesOf(view.state, player)
		.map((space): Action => ({kind: 'lift', player, space}))
		.filter(action => isLegal(view, action))
		.slice(0, MOST_LIFTS);
	if (lifts.length === 0) return undefined;
	if (view.state.cash[player] > IDLE_CASH * view.facts.usualPrice) return because(lifts[0], 'rentWorthMore');
	const best = highest([undefined, ...lifts], action =>
		standingIn(action ? outlookAfterBusiness(view, action) : outlookNow(view), player),
	);
	return best && because(best, 'rentWorthMore');
}

import {
	deedAt,
	houseRefund,
	isHopeless,
	isLegal,
	liftCost,
	mortgageValue,
	refuseSite,
	rentAt,
	type Action,
} from '../engine/index.ts';
import type {Group} from './atlas.ts';
import {because, PASS, type Decision, type View} from './bot.ts';
import {lowest} from './offers.ts';
import type {Style} from './style.ts';

function isWhole({state}: View, player: number, group: Group | undefined): boolean {
	if (group === undefined) return false;
	const {spaces} = group;
	for (let index = 0; index < spaces.length; index++) if (state.owner[spaces[index]] !== player) return false;
	return true;
}

/** The street of a whole set where the next building would earn most, among those that keep the set even. */
function bestSite(
	view: View,
	style: Style,
	player: number,
	isPossible?: (space: number) => boolean,
): number | undefined {
	const {state, atlas} = view;
	let site: number | undefined;
	let bestYield = 0;
	for (let index = 0; index < atlas.streets.length; index++) {
		const group = atlas.streets[index];
		if (state.owner[group.spaces[0]] !== player || !isWhole(view, player, group)) continue;
		let level = group.incomes.length;
		for (const space of group.spaces) if (state.houses[space] < level) level = state.houses[space];
		for (const space of group.spaces) {
			if (state.mortgaged[space] === 1) return space;
			if (state.houses[space] > level) continue;
			const promise = style.appraisal ? atlas.buildingYield[space][level] : Number(level < group.incomes.length - 1);
			if (promise <= bestYield || isPossible?.(space) === false) continue;
			site = space;
			bestYield = promise;
		}
	}

	return site;
}

/** The next thing to spend on among the whole sets: lifting what stops the building, or else the best site. */
function nextWork(view: View, style: Style, player: number): (Action & {readonly space: number}) | undefined {
	const best = view.board.rules.building === 'sets' ? bestSite(view, style, player) : undefined;
	if (best === undefined) return undefined;
	if (view.state.mortgaged[best] === 1) return {kind: 'lift', space: best};
	// Counting the bank's buildings is slow, so the other sites are judged only if a shortage rules out the best.
	const space = refuseSite(view, player, best)
		? bestSite(view, style, player, other => !refuseSite(view, player, other))
		: best;
	return space === undefined ? undefined : {kind: 'build', space};
}

/** Mortgages the least useful deed outside the whole sets, but only if such deeds can together make up what is lacking. */
export function mortgageSpare(view: View, player: number, lacking: number, kept?: Group): Action | undefined {
	const {board, state, atlas} = view;
	if (!board.rules.mortgages) return undefined;
	let total = 0;
	const space = lowest(view, player, owned => {
		const group = atlas.groupAt[owned];
		if (
			state.mortgaged[owned] === 1 ||
			state.houses[owned] > 0 ||
			(group?.isStreets && (group === kept || isWhole(view, player, group)))
		)
			return Infinity;
		total += mortgageValue(view, owned);
		return (rentAt(view, owned) * atlas.landing[owned]) / Math.max(1, mortgageValue(view, owned));
	});
	return total >= lacking && space !== -1 ? {kind: 'mortgage', space} : undefined;
}

/** One step of building or lifting, if any is worth taking. Other mortgages wait until there is nothing left to build. */
export function improve(view: View, style: Style, player: number): Decision | undefined {
	const {board, state} = view;
	const cash = state.cash[player];
	if (!style.mortgagesToBuild && cash < style.reserve(view, player) + view.atlas.cheapestHouse) return undefined;
	const work = nextWork(view, style, player);
	if (work) {
		const cost = work.kind === 'lift' ? liftCost(view, work.space) : deedAt(board, work.space).housePrice;
		const lacking = cost + style.reserve(view, player) - cash;
		if (lacking <= 0)
			return because(work, style.appraisal ? (work.kind === 'lift' ? 'freesSet' : 'bestSite') : 'canPay');
		const loan = style.mortgagesToBuild ? mortgageSpare(view, player, lacking) : undefined;
		return loan && because(loan, 'fundsBuilding');
	}

	for (let space = state.mortgaged.indexOf(1); space !== -1; space = state.mortgaged.indexOf(1, space + 1)) {
		if (state.owner[space] !== player) continue;
		return cash - liftCost(view, space) >= 2 * style.reserve(view, player)
			? because({kind: 'lift', space}, 'canPay')
			: undefined;
	}

	return undefined;
}

export function answerLift(view: View, style: Style, player: number, space: number): Decision {
	const left = view.state.cash[player] - liftCost(view, space);
	const reserve = style.reserve(view, player);
	if (isWhole(view, player, view.atlas.groupAt[space]) && left >= reserve)
		return because({kind: 'lift', space}, 'freesSet');
	return left >= 3 * reserve ? because({kind: 'lift', space}, 'canPay') : because(PASS, 'keepsMortgage');
}

export function placeFreeHouse(view: View, player: number): Decision {
	const {board, state, atlas} = view;
	const space = lowest(view, player, owned => {
		const {rents} = deedAt(board, owned);
		return refuseSite(view, player, owned)
			? Infinity
			: (rents[state.houses[owned]] - rents[state.houses[owned] + 1]) * atlas.landing[owned];
	});
	return because({kind: 'build', space}, 'bestSite');
}

/** One step towards a debt, where buildings sell singly: whatever loses the least rent for each coin, and buildings last. */
export function raiseCash(view: View, style: Style, player: number): Decision {
	const {board, state, atlas} = view;
	if (isHopeless(view)) return because({kind: 'resign'}, 'cannotPay');
	let best: Action = PASS;
	let least = Infinity;
	for (let space = 0; space < state.owner.length; space++) {
		if (state.owner[space] !== player || state.mortgaged[space] === 1) continue;
		const level = state.houses[space];
		const {rents} = deedAt(board, space);
		const loss = level > 0 ? rents[level] - rents[level - 1] : rentAt(view, space);
		const proceeds = level > 0 ? houseRefund(view, space) : mortgageValue(view, space);
		const score = style.appraisal
			? Number(level > 0) + Math.min(0.99, (loss * atlas.landing[space]) / (proceeds + 1))
			: space;
		if (score >= least) continue;
		const action: Action = {kind: board.rules.mortgages && level === 0 ? 'mortgage' : 'sell', space};
		if (!isLegal(view, action)) continue;
		best = action;
		least = score;
	}

	return because(best, style.appraisal ? 'leastMissed' : 'firstOnBoard');
}

import {
	deedAt,
	houseRefund,
	isHopeless,
	isLegal,
	liftCost,
	mortgageValue,
	refuseSite,
	rentAt,
	sellsBuildings,
	type Action,
} from '../game/engine/index.ts';
import type {Group} from './board-facts.ts';
import {because, pass, type Decision, type Reason, type Situation} from './bot.ts';
import {lowest} from './purchases.ts';
import type {Strategy} from './strategy.ts';

export function isWhole({state}: Situation, player: number, group: Group | undefined): boolean {
	if (group === undefined) return false;
	const {spaces} = group;
	for (let index = 0; index < spaces.length; index++) if (state.owner[spaces[index]] !== player) return false;
	return true;
}

/** The street of a whole set where the next building would earn most, among those that keep the set even. */
function bestSite(
	situation: Situation,
	strategy: Strategy,
	player: number,
	isPossible?: (space: number) => boolean,
): number | undefined {
	const {state, facts} = situation;
	let site: number | undefined;
	let bestYield = 0;
	for (let index = 0; index < facts.streets.length; index++) {
		const group = facts.streets[index];
		if (state.owner[group.spaces[0]] !== player || !isWhole(situation, player, group)) continue;
		let level = group.incomes.length;
		for (const space of group.spaces) if (state.houses[space] < level) level = state.houses[space];
		for (const space of group.spaces) {
			if (state.mortgaged[space] === 1) return space;
			if (state.houses[space] > level) continue;
			const promise = strategy.appraisal ? facts.buildingYield[space][level] : Number(level < group.incomes.length - 1);
			if (promise <= bestYield || isPossible?.(space) === false) continue;
			site = space;
			bestYield = promise;
		}
	}

	return site;
}

/** The next thing to spend on among the whole sets: lifting what stops the building, or else the best site. */
export function nextWork(
	situation: Situation,
	strategy: Strategy,
	player: number,
): (Action & {readonly space: number}) | undefined {
	const best = situation.board.rules.building === 'sets' ? bestSite(situation, strategy, player) : undefined;
	if (best === undefined) return undefined;
	if (situation.state.mortgaged[best] === 1) return {kind: 'lift', player, space: best};
	// Counting the bank's buildings is slow, so the other sites are judged only if a shortage rules out the best.
	const space = refuseSite(situation, player, best)
		? bestSite(situation, strategy, player, other => !refuseSite(situation, player, other))
		: best;
	return space === undefined ? undefined : {kind: 'build', player, space};
}

/** Mortgages the least useful deed outside the whole sets, but only if such deeds can together make up what is lacking. */
export function mortgageSpare(situation: Situation, player: number, lacking: number, kept?: Group): Action | undefined {
	const {board, state, facts} = situation;
	if (!board.rules.mortgages) return undefined;
	let total = 0;
	const space = lowest(situation, player, owned => {
		const group = facts.groupAt[owned];
		if (
			state.mortgaged[owned] === 1 ||
			state.houses[owned] > 0 ||
			(group?.isStreets && (group === kept || isWhole(situation, player, group)))
		)
			return Infinity;
		total += mortgageValue(situation, owned);
		return (rentAt(situation, owned) * facts.landing[owned]) / Math.max(1, mortgageValue(situation, owned));
	});
	return total >= lacking && space !== -1 ? {kind: 'mortgage', player, space} : undefined;
}

/** One step of building or lifting, if any is worth taking. Other mortgages wait until there is nothing left to build. */
export function improve(situation: Situation, strategy: Strategy, player: number): Decision | undefined {
	const {board, state} = situation;
	const cash = state.cash[player];
	if (!strategy.mortgagesToBuild && cash < strategy.reserve(situation, player) + situation.facts.cheapestHouse)
		return undefined;
	const work = nextWork(situation, strategy, player);
	if (work) {
		const cost = work.kind === 'lift' ? liftCost(situation, work.space) : deedAt(board, work.space).housePrice;
		const lacking = cost + strategy.reserve(situation, player) - cash;
		if (lacking <= 0)
			return because(work, strategy.appraisal ? (work.kind === 'lift' ? 'freesSet' : 'bestSite') : 'canPay');
		const loan = strategy.mortgagesToBuild ? mortgageSpare(situation, player, lacking) : undefined;
		return loan && because(loan, 'fundsBuilding');
	}

	for (let space = state.mortgaged.indexOf(1); space !== -1; space = state.mortgaged.indexOf(1, space + 1)) {
		if (state.owner[space] !== player) continue;
		return cash - liftCost(situation, space) >= 2 * strategy.reserve(situation, player)
			? because({kind: 'lift', player, space}, 'canPay')
			: undefined;
	}

	return undefined;
}

export function answerLift(situation: Situation, strategy: Strategy, player: number, space: number): Decision {
	const left = situation.state.cash[player] - liftCost(situation, space);
	const reserve = strategy.reserve(situation, player);
	if (isWhole(situation, player, situation.facts.groupAt[space]) && left >= reserve)
		return because({kind: 'lift', player, space}, 'freesSet');
	return left >= 3 * reserve
		? because({kind: 'lift', player, space}, 'canPay')
		: because(pass(player), 'keepsMortgage');
}

export function placeFreeHouse(situation: Situation, player: number): Decision {
	const {board, state, facts} = situation;
	const space = lowest(situation, player, owned => {
		const {rents} = deedAt(board, owned);
		return refuseSite(situation, player, owned)
			? Infinity
			: (rents[state.houses[owned]] - rents[state.houses[owned] + 1]) * facts.landing[owned];
	});
	return because({kind: 'build', player, space}, 'bestSite');
}

/** What a deed would earn less after one step down: a building where they sell singly, or else the whole of it. */
function rentLost(situation: Situation, space: number): number {
	const level = sellsBuildings(situation.board.rules) ? situation.state.houses[space] : 0;
	const {rents} = deedAt(situation.board, space);
	return level > 0 ? rents[level] - rents[level - 1] : rentAt(situation, space);
}

/** A sacrifice is chosen for what it raises and how often it is landed on too, so it need not be the worst earner. */
export function whyGivenUp(situation: Situation, sacrifice: Action): Reason['kind'] {
	const {owner, mortgaged, prompt} = situation.state;
	const loss = 'space' in sacrifice ? rentLost(situation, sacrifice.space) : 0;
	const losesLess = (holder: number, space: number): boolean =>
		holder === prompt.player && mortgaged[space] === 0 && rentLost(situation, space) < loss;
	return owner.some(losesLess) ? 'leastHarm' : 'leastMissed';
}

/** One step towards a debt, where buildings sell singly: whatever loses the least rent for each coin, and buildings last. */
export function raiseCash(situation: Situation, strategy: Strategy, player: number): Decision {
	const {board, state, facts} = situation;
	if (isHopeless(situation)) return because({kind: 'resign', player}, 'cannotPay');
	let best: Action = pass(player);
	let least = Infinity;
	for (let space = 0; space < state.owner.length; space++) {
		if (state.owner[space] !== player || state.mortgaged[space] === 1) continue;
		const level = state.houses[space];
		const loss = rentLost(situation, space);
		const proceeds = level > 0 ? houseRefund(situation, space) : mortgageValue(situation, space);
		const score = strategy.appraisal
			? Number(level > 0) + Math.min(0.99, (loss * facts.landing[space]) / (proceeds + 1))
			: space;
		if (score >= least) continue;
		const action: Action = {kind: board.rules.mortgages && level === 0 ? 'mortgage' : 'sell', player, space};
		if (!isLegal(situation, action)) continue;
		best = action;
		least = score;
	}

	return because(best, strategy.appraisal ? whyGivenUp(situation, best) : 'firstOnBoard');
}

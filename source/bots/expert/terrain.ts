import {memoize} from '../../base/memoize.ts';
import {sumBy} from '../../base/numbers.ts';
import {averageRoll, type Board} from '../../game/engine/index.ts';
import {factsOf, incomeAt, type BoardFacts, type Group, type Landing} from '../board-facts.ts';

/** The share of a set's levels at which most of its rent has come: three houses, where the fifth is a hotel. */
export const WELL_BUILT = 0.6;

/** What the estimate needs to know of a board. */
export type Terrain = {
	readonly facts: BoardFacts;
	/** The groups, with the sets that repay building soonest first. */
	readonly ranked: readonly Group[];
	/** The spaces that can cost a visitor anything, with their odds in the long run. */
	readonly costly: readonly Landing[];
	/** For each roll, in the long run. */
	readonly salary: number;
	readonly usualFees: number;
	/** What all of the board would bring in from one roll, fully built. */
	readonly fullRent: number;
	/** What money is measured in, so that no feature depends on a board's scale. */
	readonly unit: number;
};

export function wellBuiltRent(group: Group): number {
	return incomeAt(group, (group.incomes.length - 1) * WELL_BUILT);
}

function survey(board: Board): Terrain {
	const facts = factsOf(board);
	const payback = (group: Group): number => wellBuiltRent(group) / Math.max(1, group.levelCost);
	const spaces = board.spaces.map((_, space) => space);
	return {
		facts,
		ranked: facts.groups.toSorted((a, b) => payback(b) - payback(a)),
		costly: spaces
			.filter(space => board.spaces[space].deed ?? facts.fees[space] > 0)
			.map(space => ({space, chance: facts.landing[space]})),
		salary: (board.rules.salary * averageRoll(board.rules)) / spaces.length,
		usualFees: sumBy(spaces, space => facts.fees[space] * facts.landing[space]),
		fullRent: sumBy(spaces, space => facts.fullCost[space] * facts.fullYield[space]),
		unit: facts.usualPrice || board.rules.cash / 8,
	};
}

export const terrainOf = memoize(survey);

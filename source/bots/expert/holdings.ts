import {
	averageRoll,
	BANK,
	countOwned,
	deedAt,
	mortgageValue,
	raisableFrom,
	rentFor,
	supplyOf,
	type Game,
} from '../../engine/index.ts';
import {incomeAt, type Group} from '../board-facts.ts';
import {WELL_BUILT, wellBuiltRent, type Terrain} from './terrain.ts';

/** What one player has, added up. Every rent is what one rival's roll brings in, in the long run. */
export class Holdings {
	/** Deeds and houses at cost, less mortgages. */
	property = 0;
	owed = 0;
	/** The price of the deeds outside their whole sets, and what those could raise. */
	spareDeeds = 0;
	spareCredit = 0;
	/** What their whole sets could raise, with the houses. */
	setCredit = 0;
	spareRent = 0;
	setRent = 0;
	/** With no mortgage on any of them: the railroads and the like, and everything else fully built. */
	groupRent = 0;
	fullRent = 0;
	/** The rent that sets would bring well built: of those that lack one deed of a rival's, or one of the bank's. */
	nearByTrade = 0;
	nearByLuck = 0;
	/** Likewise, in proportion to the part held: of sets in which no rival has a deed, and of all that are not whole. */
	open = 0;
	parts = 0;
	/** Likewise, of sets that a rival would have but for this player. */
	blocking = 0;
	readonly sets: Group[] = [];
}

/** Everyone's holdings, with the bank's first, and what a visit to each space can cost. */
export type Estates = {readonly holdings: readonly Holdings[]; readonly dues: readonly number[]};

function addPart({state}: Game, holdings: Holdings, group: Group, owner: number, held: number): void {
	const size = group.spaces.length;
	const rent = wellBuiltRent(group);
	const unsold = countOwned(state, BANK, group.spaces);
	const rival = state.owner[group.spaces.find(space => state.owner[space] !== owner) ?? 0];
	holdings.parts += (rent * held) / size;
	if (held + unsold === size) holdings.open += (rent * held) / size;
	if (held === size - 1 && unsold === 1) holdings.nearByLuck += rent;
	else if (held === size - 1) holdings.nearByTrade += rent;
	if (held === 1 && rival !== BANK && countOwned(state, rival, group.spaces) === size - 1) holdings.blocking += rent;
}

export function estatesOf(game: Game, terrain: Terrain): Estates {
	const {board, state} = game;
	const bySets = board.rules.building === 'sets';
	const roll = averageRoll(board.rules);
	const all = state.cash.map(() => new Holdings());
	const dues = terrain.fees.slice();
	for (const group of terrain.ranked) {
		let counted = 0;
		for (const space of group.spaces) {
			const owner = state.owner[space];
			const deed = deedAt(board, space);
			const holdings = all[owner];
			holdings.property += deed.price + state.houses[space] * deed.housePrice;
			if (owner === BANK) continue;
			const held = countOwned(state, owner, group.spaces);
			const isSet = group.isStreets && (bySets ? held === group.spaces.length : state.houses[space] > 0);
			const due = rentFor(deed, state.houses[space], held, roll);
			const rent = state.mortgaged[space] === 1 ? 0 : (dues[space] = due) * terrain.landing[space];
			if (state.mortgaged[space] === 1) holdings.owed += mortgageValue(game, space);
			if (!group.isStreets) holdings.groupRent += due * terrain.landing[space];
			else if (isSet || !bySets) holdings.fullRent += terrain.fullCost[space] * terrain.fullYield[space];
			if (isSet) {
				holdings.setCredit += raisableFrom(game, space);
				holdings.setRent += rent;
			} else {
				holdings.spareDeeds += deed.price;
				holdings.spareCredit += raisableFrom(game, space);
				holdings.spareRent += rent;
			}

			// A group counts once for each of its owners, who are bits of this number.
			if (!bySets || !group.isStreets || (counted >> owner) & 1) continue;
			counted |= 1 << owner;
			if (isSet) holdings.sets.push(group);
			else addPart(game, holdings, group, owner, held);
		}
	}

	for (const holdings of all) holdings.property -= holdings.owed;
	return {holdings: all, dues};
}

/** The rent of a player's sets once the budget has gone on them: on their mortgages, then up to well built, and then on. */
export function rentWithBudget(game: Game, {sets, setRent}: Holdings, budget: number): number {
	if (sets.length === 0) return setRent;
	const {houses, mortgaged} = game.state;
	let supply = supplyOf(game).houses;
	let left = budget;
	let [rent, further, furtherCost] = [0, 0, 0];
	for (const group of sets) {
		const size = group.spaces.length;
		const top = group.incomes.length - 1;
		let [level, owed] = [0, 0];
		for (const space of group.spaces) {
			level += houses[space] / size;
			owed += mortgaged[space] * mortgageValue(game, space);
		}

		if (owed > left) continue;
		left -= owed;
		const added = Math.max(0, Math.min(top * WELL_BUILT - level, left / Math.max(1, group.levelCost), supply / size));
		left -= added * group.levelCost;
		supply -= added * size;
		rent += incomeAt(group, level + added);
		further += group.incomes[top] - incomeAt(group, level + added);
		furtherCost += (top - level - added) * group.levelCost;
	}

	return Math.max(setRent, rent + (supply > 0 ? further * Math.min(1, left / Math.max(1, furtherCost)) : 0));
}

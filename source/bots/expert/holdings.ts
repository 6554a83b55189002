import {
	averageRoll,
	BANK,
	countOwned,
	deedAt,
	DIE_FACES,
	mortgageValue,
	raisableFrom,
	rentFor,
	supplyOf,
	type Game,
} from '../../game/engine/index.ts';
import {incomeAt, type Group} from '../board-facts.ts';
import {WELL_BUILT, wellBuiltRent, type Terrain} from './terrain.ts';

/** In usual prices: the rent from one roll at which a set is half way to being feared, and what a player can soon find for houses. */
const FEARED_RENT = 0.08;
const SMALL_BUDGET = 4;

/** What one player has, added up. Every rent is what one rival's roll brings in, in the long run. */
class Holdings {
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
	/** Likewise, by the chance of being the one to land on the rest: well built, and built on a small budget. */
	prospects = 0;
	cheapProspects = 0;
	/** The chance that they never have a set to be feared, unless by a trade. */
	harmless = 1;
	/** The rent of the lesser set in the best swap that would give them and a rival one each. */
	swap = 0;
	/** The rent of their sets once their cash and spare credit have gone on them. */
	affordable = 0;
	/** What the next roll of each rival is expected to bring, from where they stand. */
	incoming = 0;
	readonly sets: Group[] = [];
}

/** Everyone's holdings, with the bank's first, what a visit to each space can cost, and the houses that the bank has. */
export type Estates = {
	readonly holdings: readonly Holdings[];
	readonly dues: readonly number[];
	readonly housesLeft: number;
};

/** A prisoner moves only on a double. */
export function shareMoving({state}: Game, player: number): number {
	return state.jail[player] > 0 ? 1 / DIE_FACES : 1;
}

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

/** For a set in which no rival has a deed. `chance` is that of getting the rest from the bank. */
function addProspect({unit}: Terrain, holdings: Holdings, group: Group, chance: number): void {
	const rent = wellBuiltRent(group);
	holdings.harmless *= 1 - (chance * rent) / (rent + FEARED_RENT * unit);
	if (chance === 1) return;
	holdings.prospects += chance * rent;
	holdings.cheapProspects +=
		chance * Math.min(rent, incomeAt(group, (SMALL_BUDGET * unit) / Math.max(1, group.levelCost)));
}

/** A set that two players hold between them. They are bits of `owners`. */
type Split = {readonly owners: number; readonly rent: number};

function addSwaps(all: readonly Holdings[], splits: readonly Split[], {owners, rent}: Split): void {
	for (const other of splits) {
		if (other.owners !== owners) continue;
		for (let player = 1; player < all.length; player++)
			if ((owners >> player) & 1) all[player].swap = Math.max(all[player].swap, Math.min(rent, other.rent));
	}
}

function tallyDeeds(game: Game, terrain: Terrain, players: readonly number[]): Estates {
	const {facts, ranked} = terrain;
	const {board, state} = game;
	const bySets = board.rules.building === 'sets';
	const roll = averageRoll(board.rules);
	const all = state.cash.map(() => new Holdings());
	const dues = facts.fees.slice();
	const splits: Split[] = [];
	for (const group of ranked) {
		let counted = 0;
		let owners = 0;
		let unsold = 0;
		let byLuck = 1;
		for (const space of group.spaces) {
			const owner = state.owner[space];
			const deed = deedAt(board, space);
			const holdings = all[owner];
			holdings.property += deed.price + state.houses[space] * deed.housePrice;
			if (owner === BANK) {
				unsold++;
				byLuck /= players.length;
				continue;
			}

			const held = countOwned(state, owner, group.spaces);
			const isSet = group.isStreets && (bySets ? held === group.spaces.length : state.houses[space] > 0);
			const due = rentFor(deed, state.houses[space], held, roll);
			const rent = state.mortgaged[space] === 1 ? 0 : (dues[space] = due) * facts.landing[space];
			if (state.mortgaged[space] === 1) holdings.owed += mortgageValue(game, space);
			if (!group.isStreets) holdings.groupRent += due * facts.landing[space];
			else if (isSet || !bySets) holdings.fullRent += facts.fullCost[space] * facts.fullYield[space];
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
			owners++;
			if (isSet) holdings.sets.push(group);
			else addPart(game, holdings, group, owner, held);
		}

		if (!bySets || !group.isStreets) continue;
		if (owners <= 1) {
			for (const player of players)
				if (owners === 0 || (counted >> player) & 1) addProspect(terrain, all[player], group, byLuck);
		} else if (owners === 2 && unsold === 0) {
			const split = {owners: counted, rent: wellBuiltRent(group)};
			addSwaps(all, splits, split);
			splits.push(split);
		}
	}

	for (const holdings of all) holdings.property -= holdings.owed;
	return {holdings: all, dues, housesLeft: supplyOf(game).houses};
}

/** `players` are those left in the game. */
export function estatesOf(game: Game, terrain: Terrain, players: readonly number[]): Estates {
	const {cash, owner, position} = game.state;
	const estates = tallyDeeds(game, terrain, players);
	const {holdings, dues, housesLeft} = estates;
	for (const player of players) {
		const own = holdings[player];
		own.affordable = rentWithBudget(game, own, cash[player] + own.spareCredit, housesLeft);
		const moves = shareMoving(game, player);
		for (const {space, chance} of terrain.facts.nextStops[position[player]])
			if (owner[space] > BANK && owner[space] !== player)
				holdings[owner[space]].incoming += chance * dues[space] * moves;
	}

	return estates;
}

/** The rent of a player's sets once the budget has gone on them: on their mortgages, then up to well built, and then on. */
export function rentWithBudget(game: Game, {sets, setRent}: Holdings, budget: number, housesLeft: number): number {
	if (sets.length === 0) return setRent;
	const {houses, mortgaged} = game.state;
	let supply = housesLeft;
	let left = budget;
	let rent = 0;
	let further = 0;
	let furtherCost = 0;
	for (const group of sets) {
		const size = group.spaces.length;
		const top = group.incomes.length - 1;
		let level = 0;
		let owed = 0;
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

import {BANK, DIE_FACES, measureFor, supplyOf, type Game} from '../../engine/index.ts';
import {estatesOf, rentWithBudget, type Estates} from './holdings.ts';
import type {Features} from './network.ts';
import {terrainOf, type Terrain} from './terrain.ts';

/** A prisoner moves only on a double. */
function shareMoving({state}: Game, player: number): number {
	return state.jail[player] > 0 ? 1 / DIE_FACES : 1;
}

/** From -1 to 1, and half way there at `scale`. No sum, however absurd, takes a feature beyond what training saw. */
function soft(amount: number, scale: number): number {
	return amount / (Math.abs(amount) + scale);
}

/** What a roll may cost a player: on average, beyond the cash that they can easily find, and the chance that it ruins them. */
class Exposure {
	due = 0;
	beyondEasy = 0;
	ruin = 0;

	add(chance: number, due: number, easy: number, means: number): void {
		this.due += chance * due;
		if (due <= easy) return;
		this.beyondEasy += chance * (due - easy);
		this.ruin += chance * Math.min(1, ((due - easy) / (means - easy + 1)) ** 2);
	}
}

/** What is the same for every player's features. */
type Overview = Estates & {
	readonly terrain: Terrain;
	readonly players: readonly number[];
	readonly isAfterRoll: boolean;
	/** By player. */
	readonly worths: readonly number[];
	readonly affordable: readonly number[];
	readonly incoming: readonly number[];
};

function bestOfRest(values: readonly number[], players: readonly number[], player: number): number {
	let best = -Infinity;
	for (const rival of players) if (rival !== player) best = Math.max(best, values[rival]);
	return best;
}

function totalOfRest(values: readonly number[], players: readonly number[], player: number): number {
	let total = 0;
	for (const rival of players) if (rival !== player) total += values[rival];
	return total;
}

function addPlayer(features: number[], game: Game, overview: Overview, order: number): void {
	const {
		board: {rules},
		state,
	} = game;
	const {terrain, players, dues, worths, affordable} = overview;
	const {unit} = terrain;
	const player = players[order];
	const own = overview.holdings[player];
	const rivals = players.length - 1;
	const cash = state.cash[player];
	const easy = cash + own.spareCredit;
	const means = easy + own.setCredit;
	const [usual, next] = [new Exposure(), new Exposure()];
	for (const space of terrain.costly)
		if (state.owner[space] !== player) usual.add(terrain.landing[space], dues[space], easy, means);
	const moves = shareMoving(game, player);
	for (const {space, chance} of terrain.nextStops[state.position[player]])
		if (state.owner[space] !== player) next.add(chance * moves, dues[space], easy, means);

	const lead = worths[player] - bestOfRest(worths, players, player);
	const isByCash = measureFor(rules, rules.ending) === 'cash';
	const flow = terrain.salary + rivals * (own.spareRent + own.setRent) - usual.due;
	const flowOnceBuilt = rivals * affordable[player] - totalOfRest(affordable, players, player);
	const roundsLeft = rules.rounds === 0 ? Infinity : rules.rounds - state.round + 0.5;
	const isBuilding = order === 0 && overview.isAfterRoll;
	features.push(
		soft(cash, unit),
		soft(easy, 5 * unit),
		soft(means, 8 * unit),
		soft(worths[player], 15 * unit),
		soft(own.spareRent, 0.06 * unit),
		soft(own.setRent, 0.3 * unit),
		soft(affordable[player], 0.1 * unit),
		soft(affordable[player], 0.7 * unit),
		soft(own.fullRent, unit),
		soft(own.nearByTrade, 0.5 * unit),
		soft(own.nearByLuck, 0.3 * unit),
		soft(own.parts, 0.7 * unit),
		soft(usual.ruin, 0.08),
		soft(next.ruin, 0.15),
		// The rest are not shown to rivals.
		soft(rentWithBudget(game, own, easy + 3 * unit), 0.5 * unit),
		soft(cash, 5 * unit),
		soft(own.spareDeeds, 6 * unit),
		soft(own.owed, 3 * unit),
		soft(own.groupRent, 0.06 * unit),
		soft(own.open, 0.3 * unit),
		soft(own.blocking, 0.4 * unit),
		soft(usual.beyondEasy, 0.2 * unit),
		soft(next.due, 0.4 * unit),
		soft(next.beyondEasy, 0.3 * unit),
		soft(overview.incoming[player], 0.7 * unit),
		soft(flow, 0.3 * unit),
		soft(flowOnceBuilt, unit),
		soft(lead, 6 * unit),
		soft(lead, (0.5 * unit + 2 * (usual.due + own.setRent)) * Math.sqrt(roundsLeft)),
		isByCash ? soft(cash - bestOfRest(state.cash, players, player), 3 * unit) : 0,
		(worths[player] * rivals) / (worths[player] * rivals + totalOfRest(worths, players, player) + 1) - 0.5,
		state.jail[player] > 0 ? 1 : Math.min(1, state.waits[player]),
		Number(state.cardHolder.includes(player)),
		state.position[player] / dues.length,
		isBuilding ? 1 : order / players.length,
		Number(isBuilding && own.sets.length > 0),
	);
}

function addTable(features: number[], game: Game, {terrain, players, holdings}: Overview): void {
	const {rules} = game.board;
	const {unit} = terrain;
	features.push(
		1,
		2 / players.length,
		holdings[BANK].property / (unit * Math.max(1, terrain.properties.length)),
		soft(terrain.salary, 0.2 * unit),
		soft(terrain.usualFees, 0.1 * unit),
		soft(terrain.fullRent, 3 * unit),
		rules.rounds === 0 ? 0 : 1 - soft(rules.rounds - game.state.round, 10),
		Number(rules.ending === 'firstOut'),
		Number(measureFor(rules, rules.ending) === 'cash'),
		Number(rules.trades),
		Number(rules.jackpot),
		rules.shortage ? 1 / (1 + supplyOf(game).houses / 6) : 0,
	);
}

/**
 * The position as the network sees it. `players` are those left, in turn order from the one whose turn it is.
 * `isAfterRoll` says that the first of them has moved, and may still do business.
 */
export function featuresOf(game: Game, players: readonly number[], isAfterRoll: boolean): Features {
	const {state} = game;
	const terrain = terrainOf(game.board);
	const {holdings, dues} = estatesOf(game, terrain);
	const incoming = state.cash.map(() => 0);
	for (const player of players) {
		for (const {space, chance} of terrain.nextStops[state.position[player]]) {
			const owner = state.owner[space];
			if (owner > BANK && owner !== player) incoming[owner] += chance * dues[space] * shareMoving(game, player);
		}
	}

	const worths = holdings.map(({property}, player) => state.cash[player] + property);
	const affordable = holdings.map((own, player) => rentWithBudget(game, own, state.cash[player] + own.spareCredit));
	const overview: Overview = {terrain, players, isAfterRoll, holdings, dues, worths, affordable, incoming};
	const features: number[] = [];
	addTable(features, game, overview);
	for (let order = 0; order < players.length; order++) addPlayer(features, game, overview, order);
	return features;
}

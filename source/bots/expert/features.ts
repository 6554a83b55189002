import {BANK, lastRoundOf, measureFor, type Game, type State} from '../../game/engine/index.ts';
import type {Landing} from '../board-facts.ts';
import {estatesOf, rentWithBudget, shareMoving, type Estates} from './holdings.ts';
import type {Features} from './network.ts';
import {terrainOf, type Terrain} from './terrain.ts';

/** From -1 to 1, and half way there at `scale`. No sum, however absurd, takes a feature beyond what training saw. */
function soft(amount: number, scale: number): number {
	return amount / (Math.abs(amount) + scale);
}

/** What a roll may cost a player: on average, beyond the cash that they can easily find, and the chance that it ruins them. */
type Exposure = {readonly due: number; readonly beyondEasy: number; readonly ruin: number};

/** What is the same for every player's features. */
type Overview = Estates & {
	readonly terrain: Terrain;
	readonly players: readonly number[];
	readonly isAfterRoll: boolean;
};

/** `moves` is the chance that the player moves at all. */
function exposureOf(
	{owner, cash}: State,
	{holdings, dues}: Estates,
	player: number,
	landings: readonly Landing[],
	moves: number,
): Exposure {
	const easy = cash[player] + holdings[player].spareCredit;
	const means = easy + holdings[player].setCredit;
	let due = 0;
	let beyondEasy = 0;
	let ruin = 0;
	for (let index = 0; index < landings.length; index++) {
		const {space} = landings[index];
		if (owner[space] === player) continue;
		const chance = landings[index].chance * moves;
		due += chance * dues[space];
		const lacking = dues[space] - easy;
		if (lacking <= 0) continue;
		beyondEasy += chance * lacking;
		ruin += chance * Math.min(1, (lacking / (means - easy + 1)) ** 2);
	}

	return {due, beyondEasy, ruin};
}

/** What a player is measured against: the best of their rivals, and all of them together. */
type Field = {
	readonly bestCash: number;
	readonly bestWorth: number;
	readonly worth: number;
	readonly affordable: number;
};

function fieldOf({cash}: State, {players, holdings}: Overview, player: number): Field {
	let bestCash = -Infinity;
	let bestWorth = -Infinity;
	let worth = 0;
	let affordable = 0;
	for (const rival of players) {
		if (rival === player) continue;
		bestCash = Math.max(bestCash, cash[rival]);
		bestWorth = Math.max(bestWorth, cash[rival] + holdings[rival].property);
		worth += cash[rival] + holdings[rival].property;
		affordable += holdings[rival].affordable;
	}

	return {bestCash, bestWorth, worth, affordable};
}

function playerFeatures(game: Game, overview: Overview, order: number): number[] {
	const {
		board: {rules},
		state,
	} = game;
	const {terrain, players} = overview;
	const {unit} = terrain;
	const player = players[order];
	const own = overview.holdings[player];
	const rivals = players.length - 1;
	const cash = state.cash[player];
	const easy = cash + own.spareCredit;
	const means = easy + own.setCredit;
	const worth = cash + own.property;
	const usual = exposureOf(state, overview, player, terrain.costly, 1);
	const next = exposureOf(
		state,
		overview,
		player,
		terrain.facts.nextStops[state.position[player]],
		shareMoving(game, player),
	);
	const field = fieldOf(state, overview, player);
	const lead = worth - field.bestWorth;
	const isByCash = measureFor(rules, rules.ending) === 'cash';
	const flow = terrain.salary + rivals * (own.spareRent + own.setRent) - usual.due;
	const flowOnceBuilt = rivals * own.affordable - field.affordable;
	const roundsLeft = (lastRoundOf(game) || Infinity) - state.round + 0.5;
	const isBuilding = order === 0 && overview.isAfterRoll;
	return [
		soft(cash, unit),
		soft(easy, 5 * unit),
		soft(means, 8 * unit),
		soft(worth, 15 * unit),
		soft(own.spareRent, 0.06 * unit),
		soft(own.setRent, 0.3 * unit),
		soft(own.affordable, 0.1 * unit),
		soft(own.affordable, 0.7 * unit),
		soft(own.fullRent, unit),
		soft(own.nearByTrade, 0.5 * unit),
		soft(own.nearByLuck, 0.3 * unit),
		soft(own.parts, 0.7 * unit),
		soft(usual.ruin, 0.08),
		soft(next.ruin, 0.15),
		soft(own.prospects, 0.2 * unit),
		1 - own.harmless,
		soft(flow, 0.3 * unit),
		soft(cash, 5 * unit),
		// The rest are not shown to rivals.
		soft(rentWithBudget(game, own, easy + 3 * unit, overview.housesLeft), 0.5 * unit),
		soft(own.cheapProspects, 0.1 * unit),
		soft(own.swap, 0.2 * unit),
		soft(own.spareDeeds, 6 * unit),
		soft(own.owed, 3 * unit),
		soft(own.groupRent, 0.06 * unit),
		soft(own.open, 0.3 * unit),
		soft(own.blocking, 0.4 * unit),
		soft(usual.beyondEasy, 0.2 * unit),
		soft(next.due, 0.4 * unit),
		soft(next.beyondEasy, 0.3 * unit),
		soft(own.incoming, 0.7 * unit),
		soft(flowOnceBuilt, unit),
		soft(lead, 6 * unit),
		soft(lead, (0.5 * unit + 2 * (usual.due + own.setRent)) * Math.sqrt(roundsLeft)),
		isByCash ? soft(cash - field.bestCash, 3 * unit) : 0,
		(worth * rivals) / (worth * rivals + field.worth + 1) - 0.5,
		state.jail[player] > 0 ? 1 : Math.min(1, state.waits[player]),
		Number(state.cardHolder.includes(player)),
		state.position[player] / state.owner.length,
		isBuilding ? 1 : order / players.length,
		Number(isBuilding && own.sets.length > 0),
	];
}

function tableFeatures(game: Game, {terrain, players, holdings, housesLeft}: Overview): number[] {
	const {rules} = game.board;
	const {unit} = terrain;
	return [
		1,
		2 / players.length,
		holdings[BANK].property / (unit * Math.max(1, terrain.facts.properties.length)),
		soft(terrain.salary, 0.2 * unit),
		soft(terrain.usualFees, 0.1 * unit),
		soft(terrain.fullRent, 3 * unit),
		lastRoundOf(game) === 0 ? 0 : 1 - soft(lastRoundOf(game) - game.state.round, 10),
		Number(rules.ending === 'firstOut'),
		Number(measureFor(rules, rules.ending) === 'cash'),
		Number(rules.trades),
		Number(rules.jackpot),
		rules.shortage ? 1 / (1 + housesLeft / 6) : 0,
	];
}

/**
 * The position as the network sees it. `players` are those left, in turn order from the one whose turn it is.
 * `isAfterRoll` says that the first of them has moved, and may still do business.
 */
export function featuresOf(game: Game, players: readonly number[], isAfterRoll: boolean): Features {
	const terrain = terrainOf(game.board);
	const {holdings, dues, housesLeft} = estatesOf(game, terrain, players);
	const overview: Overview = {terrain, players, isAfterRoll, holdings, dues, housesLeft};
	return tableFeatures(game, overview).concat(...players.map((_, order) => playerFeatures(game, overview, order)));
}

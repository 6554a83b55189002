// Few training positions lie just before a round limit, where little but the score and the next rolls still matters.
import {sum} from '../../base/numbers.ts';
import {lastRoundOf, measureFor, score, type Game} from '../../game/engine/index.ts';
import {estatesOf, shareMoving} from './holdings.ts';
import {terrainOf} from './terrain.ts';

/** The rounds over which the forecast takes over from the network. */
const HANDOVER = 3;
/** In usual prices: the spread that cards and salaries give one roll, and what a deed can earn in a round beyond its price. */
const ROLL_SPREAD = 0.35;
const PREMIUM_EACH_ROUND = 0.3;
const PREMIUM_ROUNDS = 10;
/** A logistic curve with this slope is nearest to the normal one. */
const LOGISTIC = 1.7;

/** How much of its score a bot will give up for deeds. At the round limit they count only at their price. */
export function mostPremium(game: Game): number {
	const left = (lastRoundOf(game) || Infinity) - game.state.round;
	return left >= PREMIUM_ROUNDS ? Infinity : left * PREMIUM_EACH_ROUND * terrainOf(game.board).unit;
}

/** By order of play, from the mover. */
function rollsLeft(game: Game, players: readonly number[]): number[] {
	const {state} = game;
	const size = state.cash.length - 1;
	const placeOf = (player: number): number => (player - state.first + size) % size;
	const hasRoll = (player: number): boolean =>
		player === state.mover ? state.prompt.kind === 'roll' : placeOf(player) > placeOf(state.mover);
	return players.map(player => lastRoundOf(game) - state.round + Number(hasRoll(player)));
}

/** Each player's expected final score, in units of its spread. */
function forecast(game: Game, players: readonly number[], rolls: readonly number[]): number[] {
	const {board, state} = game;
	const terrain = terrainOf(board);
	const {dues} = estatesOf(game, terrain, players);
	const means = state.cash.map((_, player) => score(game, player, measureFor(board.rules, 'rounds')));
	let variance = 1;
	for (const [order, player] of players.entries()) {
		const next = Math.min(1, rolls[order]) * shareMoving(game, player);
		const later = Math.max(0, rolls[order] - 1);
		means[player] += (next + later) * terrain.salary;
		variance += (next + later) * (ROLL_SPREAD * terrain.unit) ** 2;
		for (const [times, landings] of [
			[next, terrain.facts.nextStops[state.position[player]]],
			[later, terrain.costly],
		] as const) {
			for (const {space, chance} of landings) {
				const owner = Math.max(0, state.owner[space]);
				if (owner === player) continue;
				means[player] -= times * chance * dues[space];
				means[owner] += times * chance * dues[space];
				// A rent moves both scores.
				variance += times * chance * (dues[space] * (owner > 0 ? 2 : 1)) ** 2;
			}
		}
	}

	return players.map(player => (LOGISTIC * means[player]) / Math.sqrt((2 * variance) / players.length));
}

export function isNearTheLimit(game: Game): boolean {
	const last = lastRoundOf(game);
	return last > 0 && last - game.state.round < HANDOVER;
}

/** The network's scores, moved towards a plain forecast as the round limit nears. `players` are in order of play from the mover. */
export function nearTheLimit(game: Game, players: readonly number[], scores: number[]): number[] {
	if (!isNearTheLimit(game)) return scores;
	const rolls = rollsLeft(game, players);
	const share = 1 - sum(rolls) / players.length / HANDOVER;
	return forecast(game, players, rolls).map((own, order) => share * own + (1 - share) * scores[order]);
}

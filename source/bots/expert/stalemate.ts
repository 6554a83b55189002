import {sum} from '../../base/numbers.ts';
import {lastRoundOf, playersLeft, type Game} from '../../game/engine/index.ts';
import {estatesOf} from './holdings.ts';
import {terrainOf} from './terrain.ts';

/** The round from which a game can be in stalemate, and the usual prices that everyone must then have in cash. */
const STALEMATE = {round: 40, prices: 8};

/** Whether the game looks as if it could go on for ever: everyone is rich, and nobody is getting poorer. */
export function isStalemate(game: Game): boolean {
	const {board, state} = game;
	if (lastRoundOf(game) > 0 || state.round < STALEMATE.round) return false;
	const terrain = terrainOf(board);
	const players = playersLeft(state);
	if (players.some(player => state.cash[player] < STALEMATE.prices * terrain.unit)) return false;
	const {holdings} = estatesOf(game, terrain, players);
	const rents = players.map(player => holdings[player].spareRent + holdings[player].affordable);
	const total = sum(rents);
	return rents.every(rent => terrain.salary - terrain.usualFees + players.length * rent - total > 0);
}

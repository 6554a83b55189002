import {
	BANK,
	branchesOf,
	buildingsOf,
	playersLeft,
	rentDue,
	spaceAfter,
	stepsFor,
	type Effect,
	type Game,
} from '../engine/index.ts';
import {diceTotals} from './chain.ts';

/** A longer chain of moves is too unlikely to matter, and too branching to follow. */
const MOST_MOVES = 4;

/** The chance that a player's next roll costs more than they would then have, counting any salary on the way. */
export function riskOfNextRoll(game: Game, player: number, cash: number): number {
	const {board, state} = game;
	const size = board.spaces.length;
	const isShort = (left: number): boolean => left < 0 || (left === 0 && board.rules.outAtZero);
	const travel = (from: number, steps: number, held: number, moves: number, earns = true): number => {
		const space = spaceAfter(from, steps, size);
		const onArrival = held + (earns ? Math.max(0, Math.floor((from + steps) / size)) * board.rules.salary : 0);
		const owner = state.owner[space];
		if (owner > BANK) return Number(owner !== player && isShort(onArrival - rentDue(game, space, Math.abs(steps))));
		return moves > MOST_MOVES ? 0 : undergo(space, board.spaces[space].effects, onArrival, moves + 1);
	};

	const undergo = (space: number, [effect, ...rest]: readonly Effect[], held: number, moves: number): number => {
		switch (effect?.kind) {
			case undefined:
				return 0;
			case 'pay':
				return isShort(held - effect.amount) ? 1 : undergo(space, rest, held - effect.amount, moves);
			case 'payEach':
			case 'repairs': {
				const {houses, hotels} = buildingsOf(game, player);
				const cost =
					effect.kind === 'repairs'
						? houses * effect.house + hotels * effect.hotel
						: effect.amount * (playersLeft(state).length - 1);
				return isShort(held - cost) ? 1 : undergo(space, rest, held - cost, moves);
			}

			case 'collect':
				return undergo(space, rest, held + effect.amount, moves);
			case 'move':
			case 'advance':
			case 'jump':
				return travel(space, stepsFor(effect, space, size), held, moves, effect.kind !== 'jump');
			case 'roll':
			case 'draw':
				return branchesOf(board, effect).reduce(
					(sum, {chance, effects}) => sum + chance * undergo(space, effects, held, moves),
					0,
				);
			default:
				return undergo(space, rest, held, moves);
		}
	};

	return [...diceTotals(board.rules.dice)].reduce(
		(sum, [total, chance]) => sum + chance * travel(state.position[player], total, cash, 0),
		0,
	);
}

import {DIE_FACES, spaceAfter, stepsFor, type Board, type Effect} from '../engine/index.ts';

/** The chance of each outcome. */
export type Spread = ReadonlyMap<number, number>;

/** Where one roll can take a token from each state, with the states in the order of the board. */
export type Chain = {readonly spaceOf: readonly number[]; readonly next: readonly Spread[]};

export function mix(parts: Iterable<readonly [chance: number, spread: Spread]>): Spread {
	const mixed = new Map<number, number>();
	for (const [weight, spread] of parts) {
		for (const [outcome, chance] of spread) mixed.set(outcome, (mixed.get(outcome) ?? 0) + weight * chance);
	}

	return mixed;
}

function certain(outcome: number): Spread {
	return new Map([[outcome, 1]]);
}

const FACES = Array.from({length: DIE_FACES}, (_, index) => index + 1);

export function diceTotals(dice: number): Spread {
	if (dice === 0) return certain(0);
	return mix(
		[...diceTotals(dice - 1)].flatMap(([total, chance]) =>
			FACES.map(face => [chance / DIE_FACES, certain(total + face)] as const),
		),
	);
}

/** Where a token that lands on each space comes to rest, by the board's own effects. */
export function restingPlaces(board: Board): Spread[] {
	const size = board.spaces.length;
	const known = new Map<number, Spread>();
	const follow = (from: number, effects: readonly Effect[]): Spread => {
		// An effect that moves the token is always the last of its list.
		const effect = effects.at(-1);
		switch (effect?.kind) {
			case 'move':
			case 'advance':
			case 'jump':
				return land(spaceAfter(from, stepsFor(effect, from, size), size));
			case 'roll':
				return mix(
					FACES.map(face => [
						1 / DIE_FACES,
						follow(from, effect.outcomes.find(({faces}) => faces.includes(face))?.effects ?? []),
					]),
				);
			default:
				return certain(from);
		}
	};

	const land = (space: number): Spread => {
		const spread = known.get(space) ?? follow(space, board.spaces[space].effects);
		known.set(space, spread);
		return spread;
	};

	return board.spaces.map((_, space) => land(space));
}

export function chainOf(board: Board): Chain {
	const size = board.spaces.length;
	const rests = restingPlaces(board);
	const totals = [...diceTotals(board.rules.dice)];
	return {
		spaceOf: [...board.spaces.keys()],
		next: board.spaces.map((_, from) => mix(totals.map(([total, chance]) => [chance, rests[(from + total) % size]]))),
	};
}

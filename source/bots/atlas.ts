import {DIE_FACES, houseLimit, type Board, type Effect} from '../engine/index.ts';
import {chainOf, mix, type Spread} from '../odds/chain.ts';
import {landingOdds} from '../odds/landing.ts';

/** How many rolls ahead a bot follows a token exactly. Beyond them it uses the long-run odds. */
export const ROLLS_AHEAD = 6;
/** Each roll further off counts this much less, because more can change before it. */
const DISCOUNT = 0.85;

/** A space that a token may stop on soon, and the salaries that it will have had by then. */
export type Stop = {readonly space: number; readonly chance: number; readonly laps: number};

/** The way ahead of one space. `visits` is by space, and `rolls` is their total. */
export type Road = {readonly stops: readonly Stop[]; readonly visits: readonly number[]; readonly rolls: number};

/** What a bot works out about a board, once, from its data alone. */
export type Atlas = {
	readonly landing: readonly number[];
	/** The most that each space's own effects can charge. */
	readonly fees: readonly number[];
	readonly worstFee: number;
	readonly properties: readonly number[];
	/** By space: what a property costs fully built, and the rent that it then brings from one roll, for each unit of that cost. */
	readonly fullCost: readonly number[];
	readonly fullYield: readonly number[];
	readonly roadFrom: (space: number) => Road;
};

function worstFee(effects: readonly Effect[]): number {
	return effects.reduce((sum, effect) => {
		if (effect.kind === 'roll') return sum + Math.max(...effect.outcomes.map(outcome => worstFee(outcome.effects)));
		return sum + (effect.kind === 'pay' ? effect.amount : 0);
	}, 0);
}

function survey(board: Board): Atlas {
	const size = board.spaces.length;
	const {next, spaceOf} = chainOf(board);
	const landing = landingOdds(board);
	const stride = (board.rules.dice * (DIE_FACES + 1)) / 2;
	const trace = (from: number): Road => {
		const chances = new Map<number, number>();
		const visits = board.spaces.map(() => 0);
		let spread: Spread = new Map([[spaceOf.indexOf(from), 1]]);
		for (let roll = 1; roll <= ROLLS_AHEAD; roll++) {
			spread = mix([...spread].map(([state, chance]) => [chance, next[state]]));
			for (const [state, chance] of spread) {
				const space = spaceOf[state];
				const key = Math.max(0, Math.round((from + roll * stride - space) / size)) * size + space;
				chances.set(key, (chances.get(key) ?? 0) + chance * DISCOUNT ** (roll - 1));
				visits[space] += chance * DISCOUNT ** (roll - 1);
			}
		}

		const stops = [...chances].map(([key, chance]) => ({space: key % size, chance, laps: Math.floor(key / size)}));
		return {stops, visits, rolls: visits.reduce((sum, chance) => sum + chance)};
	};

	const roads: Array<Road | undefined> = board.spaces.map(() => undefined);
	const fees = board.spaces.map(({effects}) => worstFee(effects));
	const fullCost = board.spaces.map(({deed}, space) =>
		deed ? deed.price + houseLimit(board, space) * deed.housePrice : 0,
	);
	return {
		landing,
		fees,
		worstFee: Math.max(...fees),
		properties: board.spaces.flatMap(({deed}, space) => (deed ? [space] : [])),
		fullCost,
		fullYield: board.spaces.map(({deed}, space) =>
			deed ? (deed.rents[houseLimit(board, space)] * landing[space]) / Math.max(1, fullCost[space]) : 0,
		),
		roadFrom: space => (roads[space] ??= trace(space)),
	};
}

const atlases = new WeakMap<Board, Atlas>();

export function atlasOf(board: Board): Atlas {
	const atlas = atlases.get(board) ?? survey(board);
	atlases.set(board, atlas);
	return atlas;
}

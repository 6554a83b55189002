import {memoize} from '../base/memoize.ts';
import {sum, sumBy} from '../base/numbers.ts';
import {
	averageRoll,
	branchesOf,
	deedAt,
	houseLimit,
	rentFor,
	type Board,
	type Deed,
	type Effect,
} from '../game/engine/index.ts';
import {chainOf, mix, type Distribution} from '../game/odds/chain.ts';
import {landingOdds} from '../game/odds/landing.ts';

/** How many rolls ahead a bot follows a token exactly. Beyond them it uses the long-run odds. */
const ROLLS_AHEAD = 6;
/** Each roll further off counts this much less, because more can change before it. */
const DISCOUNT = 0.85;

/** A space on which a roll may end. */
export type Landing = {readonly space: number; readonly chance: number};

/** A space that a token may stop on soon, and the salaries that it will have had by then. */
type Stop = Landing & {readonly laps: number};

/** The way ahead of one space. `visits` is by space, and `rolls` is their total. */
export type Road = {readonly stops: readonly Stop[]; readonly visits: readonly number[]; readonly rolls: number};

/** A colour set, or a group such as the railroads. */
export type Group = {
	readonly spaces: readonly number[];
	readonly isStreets: boolean;
	readonly price: number;
	/** What one more house on each street costs. */
	readonly levelCost: number;
	/** The rent from one roll: for a whole set of streets by its level, and for other groups by how many are held. */
	readonly incomes: readonly number[];
};

/** The rent from one roll at a level that may be between two whole ones. */
export function incomeAt({incomes}: Group, level: number): number {
	const below = Math.min(Math.floor(level), incomes.length - 1);
	return incomes[below] + (level - below) * ((incomes[below + 1] ?? incomes[below]) - incomes[below]);
}

/** What a bot works out about a board, once, from its data alone. */
export type BoardFacts = {
	readonly landing: readonly number[];
	/** The most that each space's own effects can charge. */
	readonly fees: readonly number[];
	readonly groups: readonly Group[];
	readonly groupAt: ReadonlyArray<Group | undefined>;
	/** The groups that can be built on, and any street that stands alone. */
	readonly streets: readonly Group[];
	readonly usualPrice: number;
	/** By space and level: the extra rent from one roll for each coin spent on houses there. */
	readonly buildingYield: ReadonlyArray<readonly number[]>;
	readonly cheapestHouse: number;
	readonly worstFee: number;
	readonly properties: readonly number[];
	/** By space: what a property costs fully built, and the rent that it then brings from one roll, for each unit of that cost. */
	readonly fullCost: readonly number[];
	readonly fullYield: readonly number[];
	/** By space: where the next roll from it ends. */
	readonly nextStops: ReadonlyArray<readonly Landing[]>;
	readonly roadFrom: (space: number) => Road;
};

/** The most that an effect can charge whoever lands on it, as far as the board alone says. */
function worstFee(board: Board, effect: Effect): number {
	switch (effect.kind) {
		case 'pay':
		case 'payEach':
			return effect.amount;
		case 'roll':
		case 'draw':
			return Math.max(
				0,
				...branchesOf(board, effect).map(({effects}) => sumBy(effects, inner => worstFee(board, inner))),
			);
		case 'collect':
		case 'collectEach':
		case 'repairs':
		case 'jackpot':
		case 'freeHouse':
		case 'wait':
		case 'move':
		case 'advance':
		case 'jump':
		case 'goToJail':
			return 0;
	}
}

function groupOf(board: Board, first: Deed, landing: readonly number[]): Group {
	const {set} = first;
	const total = (measure: (deed: Deed, space: number) => number): number =>
		sumBy(set, space => measure(deedAt(board, space), space));
	const isStreets = first.rentBy === 'houses';
	const roll = averageRoll(board.rules);
	const byLevel = (level: number): number =>
		total((deed, space) => rentFor(deed, level, set.length, roll) * landing[space]);
	const byHeld = (held: number): number =>
		held === 0 ? 0 : (total((_, space) => landing[space]) / set.length) * held * rentFor(first, 0, held, roll);
	return {
		spaces: set,
		isStreets,
		price: total(deed => deed.price),
		levelCost: total(deed => deed.housePrice),
		incomes: Array.from({length: (isStreets ? houseLimit(board, set[0]) : set.length) + 1}, (_, index) =>
			(isStreets ? byLevel : byHeld)(index),
		),
	};
}

/** Each level is judged by the best run of houses from it, since the third often pays for the second. A full one has no yield. */
function buildingYields({rents, housePrice}: Deed, limit: number, landing: number): number[] {
	const levels = rents.slice(0, limit + 1);
	return levels.map(
		(rent, level) =>
			(Math.max(0, ...levels.slice(level + 1).map((later, more) => (later - rent) / (more + 1))) * landing) /
			Math.max(1, housePrice),
	);
}

function workOutFacts(board: Board): BoardFacts {
	const size = board.spaces.length;
	const {next, spaceOf} = chainOf(board);
	const landing = landingOdds(board);
	const stride = averageRoll(board.rules);
	const trace = (from: number): Road => {
		const chances = new Map<number, number>();
		const visits = board.spaces.map(() => 0);
		let spread: Distribution = new Map([[spaceOf.indexOf(from), 1]]);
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
		return {stops, visits, rolls: sum(visits)};
	};

	const roads: Array<Road | undefined> = board.spaces.map(() => undefined);
	const groups = board.spaces.flatMap(({deed}, space) =>
		deed?.set[0] === space ? [groupOf(board, deed, landing)] : [],
	);
	const fees = board.spaces.map(({effects}) => sumBy(effects, effect => worstFee(board, effect)));
	const fullCost = board.spaces.map(({deed}, space) =>
		deed ? deed.price + houseLimit(board, space) * deed.housePrice : 0,
	);
	return {
		landing,
		fees,
		cheapestHouse: Math.min(
			...groups.map(({levelCost, spaces}) => levelCost / spaces.length || Infinity),
			board.rules.salary,
		),
		buildingYield: board.spaces.map(({deed}, space) =>
			deed ? buildingYields(deed, houseLimit(board, space), landing[space]) : [],
		),
		groups,
		groupAt: board.spaces.map((_, space) => groups.find(group => group.spaces.includes(space))),
		streets: groups.filter(group => group.isStreets),
		usualPrice: sumBy(groups, group => group.price) / Math.max(1, board.spaces.filter(({deed}) => deed).length),
		worstFee: Math.max(...fees),
		properties: board.spaces.flatMap(({deed}, space) => (deed ? [space] : [])),
		fullCost,
		fullYield: board.spaces.map(({deed}, space) =>
			deed ? (deed.rents[houseLimit(board, space)] * landing[space]) / Math.max(1, fullCost[space]) : 0,
		),
		nextStops: board.spaces.map((_, space) =>
			[...next[spaceOf.indexOf(space)]].map(([state, chance]) => ({space: spaceOf[state], chance})),
		),
		roadFrom: space => (roads[space] ??= trace(space)),
	};
}

export const factsOf = memoize(workOutFacts);

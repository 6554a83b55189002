import {memoize} from '../../base/memoize.ts';
import {
	branchesOf,
	DIE_FACES,
	DOUBLES_TO_JAIL,
	isTriple,
	JAIL_TRIES,
	spaceAfter,
	speedPips,
	stepsFor,
	type Board,
	type Effect,
} from '../engine/index.ts';

/** The chance of each outcome. */
export type Distribution = ReadonlyMap<number, number>;

/** Where one roll can take a token from each state, with the states in the order of the board. */
export type Chain = {readonly spaceOf: readonly number[]; readonly next: readonly Distribution[]};

export function mix(parts: Iterable<readonly [chance: number, spread: Distribution]>): Distribution {
	const mixed = new Map<number, number>();
	for (const [weight, spread] of parts) {
		for (const [outcome, chance] of spread) mixed.set(outcome, (mixed.get(outcome) ?? 0) + weight * chance);
	}

	return mixed;
}

function certain(outcome: number): Distribution {
	return new Map([[outcome, 1]]);
}

const FACES = Array.from({length: DIE_FACES}, (_, index) => index + 1);

function diceTotals(dice: number): Distribution {
	if (dice === 0) return certain(0);
	return mix(
		[...diceTotals(dice - 1)].flatMap(([total, chance]) =>
			FACES.map(face => [chance / DIE_FACES, certain(total + face)] as const),
		),
	);
}

/** Whether a prisoner pays at once, or tries for a double for as long as they may. */
export const JAIL_POLICIES = ['short', 'long'] as const;
export type JailPolicy = (typeof JAIL_POLICIES)[number];

const JAILED = -1;

/** Where a token that lands on each space comes to rest, by the board's own effects. Cards are drawn with replacement. */
function restingPlaces(board: Board): Distribution[] {
	const size = board.spaces.length;
	const known = new Map<number, Distribution>();
	const follow = (from: number, effects: readonly Effect[]): Distribution => {
		// An effect that can move the token is always the last of its list.
		const effect = effects.at(-1);
		switch (effect?.kind) {
			case 'move':
			case 'advance':
			case 'jump':
				return land(spaceAfter(from, stepsFor(effect, from, size), size));
			case 'goToJail':
				return certain(JAILED);
			case 'roll':
			case 'draw':
				return mix(branchesOf(board, effect).map(branch => [branch.chance, follow(from, branch.effects)]));
			case undefined:
			case 'pay':
			case 'collect':
			case 'payEach':
			case 'collectEach':
			case 'repairs':
			case 'jackpot':
			case 'freeHouse':
			case 'wait':
				return certain(from);
		}
	};

	const land = (space: number): Distribution => {
		const spread = known.get(space) ?? follow(space, board.spaces[space].effects);
		known.set(space, spread);
		return spread;
	};

	return board.spaces.map((_, space) => land(space));
}

type Throw = {readonly total: number; readonly isDouble: boolean; readonly chance: number};

function throwsOf(dice: number): Throw[] {
	const ways = DIE_FACES ** dice;
	return [...diceTotals(dice)].flatMap(([total, chance]) => {
		const doubles = dice > 1 && total % dice === 0 ? 1 : 0;
		const others = Math.round(chance * ways) - doubles;
		return [
			{total, isDouble: true, chance: doubles / ways},
			{total, isDouble: false, chance: others / ways},
		].filter(roll => roll.chance > 0);
	});
}

/** The bus goes the whole way, Mr. Monopoly adds nothing, and a triple moves by its total and is no double. */
function speedThrows(): Throw[] {
	const alike = new Map<string, Throw>();
	for (const dice of FACES.flatMap(first => FACES.map(second => [first, second]))) {
		for (const speed of FACES) {
			const total = dice[0] + dice[1] + speedPips(speed);
			const isDouble = dice[0] === dice[1] && !isTriple({dice, speed});
			const key = `${total} ${isDouble}`;
			alike.set(key, {total, isDouble, chance: (alike.get(key)?.chance ?? 0) + 1 / DIE_FACES ** 3});
		}
	}

	return [...alike.values()];
}

/** A state is a space with the doubles rolled so far this turn, or else a prisoner's next try. */
function workOutChain(board: Board, policy: JailPolicy): Chain {
	const {spaces, rules, jail} = board;
	const rests = restingPlaces(board);
	const whiteThrows = throwsOf(rules.dice);
	// In the long run everyone has had a salary, and so throws the Speed Die.
	const throws = rules.speedDie ? speedThrows() : whiteThrows;
	const streaks = rules.doubles ? DOUBLES_TO_JAIL : 1;
	const cell = spaces.length * streaks;
	const jailed = policy === 'long' ? cell : (jail ?? 0) * streaks;
	const moved = (from: number, total: number, streak: number): Distribution =>
		mix(
			[...rests[(from + total) % spaces.length]].map(([space, chance]) => [
				chance,
				certain(space === JAILED ? jailed : space * streaks + streak),
			]),
		);

	const free = spaces.flatMap((_space, from) =>
		Array.from({length: streaks}, (_, streak) =>
			mix(
				throws.map(({total, isDouble, chance}) => {
					const next = isDouble && rules.doubles ? streak + 1 : 0;
					return [
						chance,
						next === DOUBLES_TO_JAIL && jail !== undefined
							? certain(jailed)
							: moved(from, total, next % DOUBLES_TO_JAIL),
					];
				}),
			),
		),
	);
	const tries =
		jail === undefined || policy === 'short' ? [] : Array.from({length: JAIL_TRIES}, (_, index) => index + 1);
	const held = tries.map(attempt =>
		mix(
			whiteThrows.map(({total, isDouble, chance}) => [
				chance,
				isDouble || attempt === JAIL_TRIES ? moved(jail ?? 0, total, 0) : certain(cell + attempt),
			]),
		),
	);
	return {
		spaceOf: [...free.map((_, state) => Math.floor(state / streaks)), ...tries.map(() => jail ?? 0)],
		next: [...free, ...held],
	};
}

/** The odds, the bots and the expert each ask for one. */
const CHAINS = {
	short: memoize((board: Board) => workOutChain(board, 'short')),
	long: memoize((board: Board) => workOutChain(board, 'long')),
};

export function chainOf(board: Board, policy: JailPolicy = 'short'): Chain {
	return CHAINS[policy](board);
}

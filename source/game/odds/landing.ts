import {range, sum} from '../../base/numbers.ts';
import {averageRoll, deedAt, houseLimit, rentFor, type Board} from '../engine/index.ts';
import {chainOf, type Chain, type JailPolicy} from './chain.ts';

const TOLERANCE = 1e-15;
const MOST_SWEEPS = 20_000;
/** Leaving a little behind stops a board whose laps alternate from swinging for ever. It does not change the result. */
const LINGERING = 0.1;

/**
 * The chain's long-run shares. Each sweep pushes all the probability round the board in order, so it carries a token
 * a whole lap where a matrix product carries it one roll, and a long board settles in as few sweeps as a short one.
 */
function longRunShares({next}: Chain): Float64Array {
	const waiting = new Float64Array(next.length).fill(1, 0, 1);
	const visits = new Float64Array(next.length);
	// Lists are quicker to go through than maps, above all before the code is compiled.
	const targets = next.map(spread => [...spread.keys()]);
	const chances = next.map(spread => [...spread.values()]);
	for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
		change = 0;
		for (let state = 0; state < next.length; state++) {
			const mass = waiting[state];
			change = Math.max(change, Math.abs(mass - visits[state]));
			visits[state] = mass;
			waiting[state] = mass * LINGERING;
			for (let way = 0; way < targets[state].length; way++)
				waiting[targets[state][way]] += mass * (1 - LINGERING) * chances[state][way];
		}
	}

	const total = sum(visits);
	return visits.map(mass => (mass / total < TOLERANCE * 100 ? 0 : mass / total));
}

/** The long-run share of rolls that end on each space. */
export function landingOdds(board: Board, policy?: JailPolicy): number[] {
	const chain = chainOf(board, policy);
	const odds = board.spaces.map(() => 0);
	for (const [state, share] of longRunShares(chain).entries()) odds[chain.spaceOf[state]] += share;
	return odds;
}

/** A property at one level of building. */
export type Payback = {
	readonly houses: number;
	/** The deed and its houses. */
	readonly cost: number;
	readonly rent: number;
	/** The opponents' rolls that it takes, on average, for the rent to repay the cost. */
	readonly rolls: number;
};

/** A property in a group is reckoned with the whole group in one hand. */
export function paybacks(board: Board, space: number, landing: number): Payback[] {
	const deed = deedAt(board, space);
	const {price, housePrice, set} = deed;
	return range(0, houseLimit(board, space) + 1).map(houses => {
		const rent = rentFor(deed, houses, set.length, averageRoll(board.rules));
		const cost = price + houses * housePrice;
		return {houses, cost, rent, rolls: cost === 0 ? 0 : cost / (rent * landing)};
	});
}

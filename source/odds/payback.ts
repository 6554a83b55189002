import {averageRoll, deedAt, houseLimit, rentFor, type Board} from '../engine/index.ts';
import {range} from '../math/numbers.ts';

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

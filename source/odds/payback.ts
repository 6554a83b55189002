import {deedAt, houseLimit, type Board} from '../engine/index.ts';

/** A property at one level of building. */
export type Level = {
	readonly houses: number;
	/** The deed and its houses. */
	readonly cost: number;
	readonly rent: number;
	/** The opponents' rolls that it takes, on average, for the rent to repay the cost. */
	readonly rolls: number;
};

export function paybacks(board: Board, space: number, landing: number): Level[] {
	const {price, rents, housePrice} = deedAt(board, space);
	return rents.slice(0, houseLimit(board, space) + 1).map((rent, houses) => {
		const cost = price + houses * housePrice;
		return {houses, cost, rent, rolls: cost === 0 ? 0 : cost / (rent * landing)};
	});
}

import {deedAt, DIE_FACES, houseLimit, type Board} from '../engine/index.ts';

/** A property at one level of building. */
export type Level = {
	readonly houses: number;
	/** The deed and its houses. */
	readonly cost: number;
	readonly rent: number;
	/** The opponents' rolls that it takes, on average, for the rent to repay the cost. */
	readonly rolls: number;
};

/** A property in a group is reckoned with the whole group in one hand. */
export function paybacks(board: Board, space: number, landing: number): Level[] {
	const {price, rents, rentBy, housePrice, group, set} = deedAt(board, space);
	const pips = rentBy === 'dice' ? (board.rules.dice * (DIE_FACES + 1)) / 2 : 1;
	const whole =
		rentBy === 'houses'
			? rents[0] * (group === undefined ? 1 : 2)
			: rents[Math.min(set.length, rents.length) - 1] * pips;
	return [whole, ...rents.slice(1, houseLimit(board, space) + 1)].map((rent, houses) => {
		const cost = price + houses * housePrice;
		return {houses, cost, rent, rolls: cost === 0 ? 0 : cost / (rent * landing)};
	});
}

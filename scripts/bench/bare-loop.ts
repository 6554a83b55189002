import {BUILT_IN} from '../../source/board/built-in.ts';

/**
 * Istanbul between two greedy players as one function over typed arrays: the limit that the engine is held against.
 * It is a yardstick, and no part of the product.
 */
export function bareLoop(games: number): {turns: number; firstSeatWins: number} {
	const {spaces = [], rules} = BUILT_IN.get('istanbul') ?? {};
	const [size, opening, salary] = [spaces.length, rules?.cash ?? 0, rules?.salary ?? 0];
	const price = Int32Array.from(spaces, ({deed}) => deed?.price ?? 0);
	const housePrice = Int32Array.from(spaces, ({deed}) => deed?.housePrice ?? 0);
	const rent = Int32Array.from(spaces.flatMap(({deed}) => deed?.rents ?? [0, 0, 0, 0]));
	const fee = Int32Array.from(spaces, ({effects: [effect]}) => (effect?.kind === 'pay' ? effect.amount : 0));
	const delay = Int32Array.from(spaces, ({effects: [effect]}) => (effect?.kind === 'wait' ? effect.turns : 0));
	const [owner, houses] = [new Int8Array(size), new Int8Array(size)];
	const [cash, position, waits] = [new Int32Array(2), new Int32Array(2), new Int32Array(2)];
	let random = 1;
	let turns = 0;
	let firstSeatWins = 0;

	for (let game = 0; game < games; game++) {
		owner.fill(-1);
		houses.fill(0);
		cash.fill(opening);
		position.fill(0);
		waits.fill(0);
		for (let half = 0; half < 2000; half++) {
			const player = half & 1;
			if (waits[player] > 0) {
				waits[player]--;
				continue;
			}

			turns++;
			random ^= random << 13;
			random ^= random >>> 17;
			random ^= random << 5;
			let space = position[player] + 1 + ((random >>> 1) % 6);
			if (space >= size) {
				space -= size;
				cash[player] += salary;
			}

			position[player] = space;
			waits[player] = delay[space];
			const holder = owner[space];
			let allowance = holder === player ? 1 : 0;
			if (price[space] > 0 && holder < 0 && cash[player] >= price[space]) {
				cash[player] -= price[space];
				owner[space] = player;
				allowance = 3;
			}

			for (; allowance > 0 && houses[space] < 3 && cash[player] >= housePrice[space]; allowance--) {
				cash[player] -= housePrice[space];
				houses[space]++;
			}

			const isRent = holder === 1 - player;
			const due = isRent ? rent[space * 4 + houses[space]] : fee[space];
			for (let sold = 0; cash[player] < due && sold < size; sold++) {
				if (owner[sold] !== player) continue;
				cash[player] += (price[sold] + houses[sold] * housePrice[sold]) >> 1;
				owner[sold] = -1;
				houses[sold] = 0;
			}

			if (cash[player] < due) {
				firstSeatWins += player;
				break;
			}

			cash[player] -= due;
			if (isRent) cash[holder] += due;
		}
	}

	return {turns, firstSeatWins};
}

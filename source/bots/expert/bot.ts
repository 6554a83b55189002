import type {Bot} from '../bot.ts';
import {decideByChance} from './decide.ts';
import type {Networks} from './outlook.ts';
import {priceOf} from './prices.ts';

/** An expert with these weights. Training makes one for each of its generations. */
export function expertWith(networks: Networks): Bot {
	return {
		decide: situation => decideByChance({...situation, networks}),
		priceToAccept: (situation, trade) => priceOf({...situation, networks}, trade),
	};
}

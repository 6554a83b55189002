import type {Bot} from '../bot.ts';
import {decideByChance} from './decide.ts';
import {priceOf} from './prices.ts';
import {viewOf, type Networks} from './view.ts';

/** An expert with these weights. Training makes one for each of its generations. */
export function expertWith(networks: Networks): Bot {
	return {
		decide: situation => decideByChance(viewOf(situation, networks)),
		priceToAccept: (situation, trade) => priceOf(viewOf(situation, networks), trade),
	};
}

import type {Game} from '../game/engine/index.ts';
import type {Stream} from '../game/random/streams.ts';
import {factsOf} from './board-facts.ts';
import type {Bot, Situation} from './bot.ts';

const NOBODY: readonly number[] = [];

/**
 * What the bots see of a game that is played without a match. It shares the game's state, and so follows a draft.
 * `botAt` gives the bot that names a player's prices, if one does.
 */
export function situationIn(
	{board, state}: Game,
	random: Stream,
	botAt?: (player: number) => Bot | undefined,
	muted = NOBODY,
): Situation {
	const situation: Situation = {
		board,
		state,
		facts: factsOf(board),
		random,
		muted,
		askPrice: botAt && (trade => botAt(trade.to)?.priceToAccept(situation, trade)),
	};
	return situation;
}

import {
	BANK,
	deedAt,
	lastRoundOf,
	measureFor,
	rentAt,
	type Action,
	type Game,
	type PromptOf,
} from '../game/engine/index.ts';
import type {Situation} from './bot.ts';

/** A deed or a house that is on offer. */
export type Purchase = PromptOf<'buy' | 'build'>;

export function costOf({board}: Game, offer: Purchase): number {
	const deed = deedAt(board, offer.space);
	return offer.kind === 'buy' ? deed.price : deed.housePrice;
}

export function accept({kind, player, space}: Purchase): Action {
	return kind === 'buy' ? {kind, player} : {kind, player, space};
}

/** What landing on the space could cost the player. */
export function dueAt(situation: Situation, player: number, space: number): number {
	const owner = situation.state.owner[space];
	if (owner > BANK) return owner === player ? 0 : rentAt(situation, space);
	return situation.facts.fees[space];
}

/** Whether the game can end only with a count of cash, so that whatever is spent is lost. */
export function onlyCashCounts(game: Game): boolean {
	const {rules} = game.board;
	return lastRoundOf(game) === 0 && measureFor(rules, rules.ending) === 'cash';
}

/** The player's property with the lowest score. */
export function lowest({state, facts}: Situation, player: number, scoreOf: (space: number) => number): number {
	let best = -1;
	let least = Infinity;
	for (const space of facts.properties) {
		if (state.owner[space] !== player) continue;
		const score = scoreOf(space);
		if (score >= least) continue;
		best = space;
		least = score;
	}

	return best;
}

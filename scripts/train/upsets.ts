import {clamp, sumBy} from '../../source/base/numbers.ts';
import {candidatesWith} from '../../source/bots/expert/candidates.ts';
import type {Situation} from '../../source/bots/index.ts';
import {deedAt, playersLeft, propertiesOf, refuseWhileBuilt} from '../../source/game/engine/index.ts';

/**
 * Changes the position at random, as no sane player would: a gift, a rash mortgage, or a trade at any price.
 * The estimate has to judge such positions too, since anyone may offer them.
 */
export function upset(situation: Situation): void {
	const {board, state, facts, random} = situation;
	const players = playersLeft(state);
	const [player] = players.splice(random.below(players.length), 1);
	const other = players[random.below(players.length)];
	const pay = (amount: number): void => {
		const paid = clamp(Math.round(amount), Math.min(0, 1 - state.cash[other]), Math.max(0, state.cash[player] - 1));
		state.cash[player] -= paid;
		state.cash[other] += paid;
	};

	const kind = random.below(10);
	const trades = candidatesWith(situation, player, other);
	if (kind < 2 || trades.length === 0) return pay((facts.usualPrice * random.below(500)) / 100);
	if (kind === 2 && board.rules.mortgages) {
		for (const space of propertiesOf(state, player))
			if (!refuseWhileBuilt(situation, space)) state.mortgaged[space] = random.below(2);
		return;
	}

	const {give, get} = trades[random.below(trades.length)];
	const priceOf = (deeds: readonly number[]): number => sumBy(deeds, space => deedAt(board, space).price);
	for (const space of give.deeds) state.owner[space] = other;
	for (const space of get.deeds) state.owner[space] = player;
	pay((priceOf(get.deeds) * random.below(350) - priceOf(give.deeds) * random.below(350)) / 100);
}

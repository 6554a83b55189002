import {clamp, sumBy} from '../../source/base/numbers.ts';
import {candidatesWith} from '../../source/bots/expert/candidates.ts';
import type {Situation} from '../../source/bots/index.ts';
import {BANK, deedAt, playersLeft, propertiesOf, refuseWhileBuilt, type State} from '../../source/game/engine/index.ts';
import {pick} from './tables.ts';

/** As much of it as leaves both with a coin. A negative amount goes the other way. */
function pay({cash}: State, from: number, to: number, amount: number): void {
	const paid = clamp(Math.round(amount), Math.min(0, 1 - cash[to]), Math.max(0, cash[from] - 1));
	cash[from] -= paid;
	if (to !== BANK) cash[to] += paid;
}

/** Anything from nothing to three and a half times their price. */
function anyPrice({board, random}: Situation, deeds: readonly number[]): number {
	return (sumBy(deeds, space => deedAt(board, space).price) * random.below(350)) / 100;
}

type Upset = (situation: Situation, player: number, other: number) => void;

const gift: Upset = ({state, facts, random}, player, other) =>
	pay(state, player, other, (facts.usualPrice * random.below(500)) / 100);

const mortgages: Upset = (situation, player) => {
	const {board, state, random} = situation;
	for (const space of board.rules.mortgages ? propertiesOf(state, player) : [])
		if (!refuseWhileBuilt(situation, space)) state.mortgaged[space] = random.below(2);
};

/** One deed of the bank's or of a rival's, whatever that does to a set. */
const purchase: Upset = (situation, player, other) => {
	const {state, random} = situation;
	const seller = pick(random, BANK, other);
	const deeds = propertiesOf(state, seller).filter(space => !refuseWhileBuilt(situation, space));
	if (deeds.length === 0) return;
	const space = pick(random, ...deeds);
	state.owner[space] = player;
	pay(state, player, seller, anyPrice(situation, [space]));
};

const trade: Upset = (situation, player, other) => {
	const {state, random} = situation;
	const trades = candidatesWith(situation, player, other);
	if (trades.length === 0) return gift(situation, player, other);
	const {give, get} = pick(random, ...trades);
	for (const space of give.deeds) state.owner[space] = other;
	for (const space of get.deeds) state.owner[space] = player;
	pay(state, player, other, anyPrice(situation, get.deeds) - anyPrice(situation, give.deeds));
};

/**
 * Changes the position at random, as no sane player would: a gift, a rash mortgage, or a trade at any price.
 * The estimate has to judge such positions too, since anyone may offer them.
 */
export function upset(situation: Situation): void {
	const {state, random} = situation;
	const players = playersLeft(state);
	const [player] = players.splice(random.below(players.length), 1);
	const change = pick(random, gift, gift, mortgages, purchase, purchase, purchase, trade, trade, trade, trade);
	change(situation, player, pick(random, ...players));
}

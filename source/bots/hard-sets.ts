import {clamp} from '../base/numbers.ts';
import {BANK, deedAt, type Auction} from '../game/engine/index.ts';
import {worthOfDeed} from './appraisal.ts';
import {richestRival} from './bidding.ts';
import {incomeAt, type Group} from './board-facts.ts';
import {because, pass, type Decision, type Situation} from './bot.ts';
import {mortgageSpare} from './estate.ts';
import {rivalCount, saleableWorth} from './forecast.ts';
import {dueAt, type Purchase} from './purchases.ts';
import type {Appraisal} from './strategy.ts';

// How the hard bot judges a board on which sets are gathered and built up.

const SET_WEIGHTS = {
	/** The rounds for which a set's rent is counted. */
	horizon: 14,
	/** How much of that rent is at the level that the owner can afford now. The rest is at the level that they will reach. */
	soon: 0.6,
	/** The share of what could be mortgaged that counts as money to build with. */
	credit: 0.5,
	/** The cash that it keeps, in rents expected from one roll. */
	caution: 2,
	/** It stays in jail once a roll is expected to cost this many fines. */
	shelter: 0.3,
	/** The share of a deed's worth that it will bid. */
	eagerness: 0.8,
};

/** A set is worth the rent that its owner could afford to build it up to. */
function setWorth(situation: Situation, group: Group, cash: number, saleable: number): number {
	const top = group.incomes.length - 1;
	const funds = cash + SET_WEIGHTS.credit * saleable;
	const level = clamp(funds / Math.max(1, group.levelCost), 0, top);
	const income = SET_WEIGHTS.soon * incomeAt(group, level) + (1 - SET_WEIGHTS.soon) * incomeAt(group, top * 0.6);
	return income * SET_WEIGHTS.horizon * (rivalCount(situation) + 1);
}

export const APPRAISAL: Appraisal = {
	setWorth: (situation, group, player, cash) => setWorth(situation, group, cash, saleableWorth(situation, player)),
	rivalry: 0.5,
	prepare(situation) {
		const saleable: Array<number | undefined> = situation.state.cash.map(() => undefined);
		return {
			setWorth: (_view, group, player, cash) =>
				setWorth(situation, group, cash, (saleable[player] ??= saleableWorth(situation, player))),
			rivalry: APPRAISAL.rivalry,
		};
	},
};

function expectedDue(situation: Situation, player: number): number {
	const {stops, rolls} = situation.facts.roadFrom(situation.state.position[player]);
	let due = 0;
	for (const {space, chance} of stops) due += chance * dueAt(situation, player, space);
	return due / rolls;
}

export function reserve(situation: Situation, player: number): number {
	return Math.max(1, Math.round(SET_WEIGHTS.caution * expectedDue(situation, player)));
}

export function staysInJail(situation: Situation, player: number): boolean {
	const {rules} = situation.board;
	return (
		rules.jailRent &&
		expectedDue(situation, player) >
			SET_WEIGHTS.shelter * rules.jailFine +
				0.05 * situation.facts.usualPrice * Number(situation.state.owner.includes(BANK))
	);
}

export function bidLimit(situation: Situation, {player, space}: Auction): number {
	return worthOfDeed(situation, APPRAISAL, player, space) * SET_WEIGHTS.eagerness;
}

/** Buys a deed that is worth its price, with a mortgage if need be, unless the auction must bring it cheaper. */
export function buyOrDecline(situation: Situation, {player, space}: Purchase): Decision {
	const {board, state, facts} = situation;
	const {price} = deedAt(board, space);
	const cash = state.cash[player] - Number(board.rules.outAtZero);
	const worth = worthOfDeed(situation, APPRAISAL, player, space);
	const richest = richestRival(situation, player);
	if (board.rules.auctions && richest < price && cash > richest)
		return because(pass(player), 'cheaperAtAuction', richest);
	if (worth < price) return because(pass(player), 'poorReturn');
	if (cash >= price) return because({kind: 'buy', player}, 'worthMore', Math.round(worth));
	const loan = mortgageSpare(situation, player, price - cash, facts.groupAt[space]);
	return loan ? because(loan, 'fundsPurchase') : because(pass(player), 'cannotPay');
}

import {clamp} from '../base/numbers.ts';
import {BANK, lastRoundOf, spendingPower} from '../game/engine/index.ts';
import type {Situation} from './bot.ts';
import {dueAt} from './purchases.ts';

/** Found by search on seeds of their own. The method is in docs/bots.md. */
export const WEIGHTS = {
	/** The rounds for which rent is counted. */
	horizon: 18,
	/** How much more than the long-run odds it matters where the rivals stand now. */
	nearness: 0.5,
	/** The share of the best yield still for sale that cash is expected to find. */
	patience: 0.82,
	/** The cost of each coin that has to be raised by selling. */
	forcedSale: 1.1,
	/** The fees and small rents that wear cash down before a large payment comes, in payments of the usual size. */
	wear: 0.45,
	/** What rivals have yet to build cannot be seen. Against that it wants this many salaries in hand, and minds each coin short this much. */
	cushion: 1.35,
	exposure: 2.5,
	/** The cost of going out, in starting cash. */
	ruin: 0.27,
	/** How far one payment's danger reaches beyond its size, since others may follow it. */
	spread: 0.1,
	/** The share of the houses not built now that later visits are expected to add. */
	later: 0.04,
	/** How much the proceeds of a sale count for, beyond what the debt needs. */
	keep: 0.85,
};

function roundsAhead(game: Situation): number {
	const last = lastRoundOf(game);
	return last === 0 ? WEIGHTS.horizon : Math.min(WEIGHTS.horizon, last - game.state.round + 0.5);
}

/** How often the player's rivals can be expected to land on the space, within the horizon. */
export function rivalVisits(situation: Situation, player: number, space: number): number {
	const {state, facts} = situation;
	const rounds = roundsAhead(situation);
	const usual = facts.landing[space];
	let visits = 0;
	for (let rival = 1; rival < state.out.length; rival++) {
		if (rival === player || state.out[rival] > 0) continue;
		const road = facts.roadFrom(state.position[rival]);
		visits +=
			rounds * usual + Math.min(1, rounds / road.rolls) * WEIGHTS.nearness * (road.visits[space] - road.rolls * usual);
	}

	return Math.max(0, visits);
}

export function rivalCount({state}: Situation): number {
	let rivals = -1;
	for (let player = 1; player < state.out.length; player++) if (state.out[player] === 0) rivals++;
	return rivals;
}

/** The rent that a coin could be expected to earn within the horizon if it waited for a better property. */
export function worthOfWaiting(situation: Situation, player: number): number {
	const {state, facts} = situation;
	let forSale = 0;
	let earnings = 0;
	for (const space of facts.properties) {
		if (state.owner[space] !== BANK) continue;
		forSale += facts.fullCost[space];
		earnings += facts.fullCost[space] * facts.fullYield[space];
	}

	// Cash has no better use when there is more of it than there is left to buy.
	const rivals = rivalCount(situation);
	return (
		(WEIGHTS.patience * earnings * roundsAhead(situation) * rivals) /
		Math.max(forSale, state.cash[player] * (rivals + 1), 1)
	);
}

/** What the player could raise by selling everything. */
export function saleableWorth(situation: Situation, player: number): number {
	return spendingPower(situation, player) - situation.state.cash[player];
}

/** The expected cost of being caught short on the road ahead, with this much in cash and this much more to sell. */
export function danger(situation: Situation, player: number, cash: number, saleable: number): number {
	const {board, state, facts} = situation;
	const road = facts.roadFrom(state.position[player]);
	let usual = 0;
	for (const {space, chance} of road.stops) usual += (chance * dueAt(situation, player, space)) / road.rolls;
	const worn = cash - WEIGHTS.wear * usual;
	let cost = saleable > 0 ? WEIGHTS.exposure * Math.max(0, WEIGHTS.cushion * board.rules.salary - cash) : 0;
	for (const {space, chance, laps} of road.stops) {
		const due = dueAt(situation, player, space);
		if (due === 0) continue;
		const short = due - worn - laps * board.rules.salary;
		const beyondHelp = (short - saleable) / (due * WEIGHTS.spread);
		cost +=
			chance *
			(WEIGHTS.forcedSale * clamp(short, 0, saleable) +
				WEIGHTS.ruin * board.rules.cash * (beyondHelp >= 0 ? 1 : beyondHelp < -8 ? 0 : Math.exp(beyondHelp)));
	}

	return cost * Math.min(1, roundsAhead(situation) / road.rolls);
}

import {highest, sumBy} from '../base/numbers.ts';
import {
	BANK,
	branchesOf,
	buildingsOf,
	countOwned,
	deedAt,
	houseLimit,
	movesOnOffer,
	playersLeft,
	rentDue,
	spaceAfter,
	stepsFor,
	stepsOfMove,
	stopOfMove,
	type ChosenMove,
	type Effect,
} from '../game/engine/index.ts';
import {COMMON_SENSE, worthOfDeed} from './appraisal.ts';
import {because, type Decision, type Situation} from './bot.ts';
import {rivalCount} from './forecast.ts';
import {onlyCashCounts} from './purchases.ts';
import type {Strategy} from './strategy.ts';

/** The share of its price by which a deed or a house is better than the cash. */
const BARGAIN = 0.5;
/** How much the rents within the next roll count, beside those that are paid now. */
const NEXT_ROLL = 0.6;

/** What it is worth to a player, in money, to land on each space now. */
class StopWorth {
	readonly #situation: Situation;
	readonly #strategy: Strategy;
	readonly #player: number;
	/** By space: the rent that the player would owe on an average roll. */
	readonly #rents: readonly number[];
	/** By space, as far as they have been worked out. Many cards lead to the same few spaces. */
	readonly #landings: Array<number | undefined>;
	readonly #roads: Array<number | undefined>;

	constructor(situation: Situation, strategy: Strategy) {
		this.#situation = situation;
		this.#strategy = strategy;
		this.#player = situation.state.prompt.player;
		this.#rents = situation.state.owner.map((_, space) => rentOwedAt(situation, space));
		this.#landings = this.#rents.map(() => undefined);
		this.#roads = this.#landings.slice();
	}

	ofMove(move: ChosenMove): number {
		const {state} = this.#situation;
		return this.#ofWalk(state.position[move.player], stepsOfMove(state, move));
	}

	/** Every step brings the next salary nearer, so one that is collected now counts only for the steps that it took. */
	#ofWalk(from: number, steps: number): number {
		const {spaces, rules} = this.#situation.board;
		const space = spaceAfter(from, steps, spaces.length);
		const bonus = rules.doubleSalary && space === 0 && steps > 0 ? rules.salary : 0;
		return (rules.salary * steps) / spaces.length + bonus + this.#ofLanding(space);
	}

	#ofLanding(space: number): number {
		const {deed, effects} = this.#situation.board.spaces[space];
		return (this.#landings[space] ??= deed
			? this.#ofProperty(space) + this.#ofRoadFrom(space)
			: this.#ofEffects(space, effects));
	}

	#ofProperty(space: number): number {
		const situation = this.#situation;
		const {board, state} = situation;
		const {price} = deedAt(board, space);
		if (mayBuildOn(situation, space)) return BARGAIN * deedAt(board, space).housePrice;
		if (!mayBuy(situation, space)) return -rentOwedAt(situation, space, state.roll) * (1 + 1 / rivalCount(situation));
		const appraisal = this.#strategy.appraisal ?? COMMON_SENSE;
		return worthOfDeed(situation, appraisal, this.#player, space) - (1 - BARGAIN) * price;
	}

	#ofRoadFrom(space: number): number {
		const stops = this.#situation.facts.nextStops[space];
		return (this.#roads[space] ??= -NEXT_ROLL * sumBy(stops, stop => stop.chance * this.#rents[stop.space]));
	}

	/** An effect that can move the token is always the last of its list, and accounts for the road from where it ends. */
	#ofEffects(space: number, effects: readonly Effect[]): number {
		const mayMove = MOVING_EFFECTS.has(effects.at(-1)?.kind);
		return sumBy(effects, effect => this.#ofEffect(space, effect)) + (mayMove ? 0 : this.#ofRoadFrom(space));
	}

	#ofEffect(space: number, effect: Effect): number {
		const situation = this.#situation;
		const {board, state, facts} = situation;
		const size = board.spaces.length;
		switch (effect.kind) {
			case 'pay':
				return -effect.amount;
			case 'collect':
				return effect.amount;
			case 'payEach':
				return -effect.amount * rivalCount(situation);
			case 'collectEach':
				return effect.amount * rivalCount(situation);
			case 'repairs': {
				const {houses, hotels} = buildingsOf(situation, this.#player);
				return -houses * effect.house - hotels * effect.hotel;
			}

			case 'jackpot':
				return state.pot;
			case 'freeHouse':
				return state.owner.includes(this.#player) ? facts.cheapestHouse : 0;
			case 'wait':
				return (-effect.turns * board.rules.salary) / 4;
			case 'move':
			case 'advance':
				return this.#ofWalk(space, stepsFor(effect, space, size));
			case 'jump':
				return this.#ofJump(space, spaceAfter(space, stepsFor(effect, space, size), size));
			case 'goToJail': {
				const fine = this.#strategy.staysInJail(situation, this.#player) ? 0 : board.rules.jailFine;
				return (board.rules.salary * ((board.jail ?? space) - space)) / size - fine;
			}

			case 'roll':
			case 'draw':
				return sumBy(branchesOf(board, effect), ({chance, effects}) => chance * this.#ofEffects(space, effects));
		}
	}

	#ofJump(from: number, to: number): number {
		const {spaces, rules} = this.#situation.board;
		return (rules.salary * (to - from)) / spaces.length + this.#ofLanding(to);
	}
}

const MOVING_EFFECTS = new Set<Effect['kind'] | undefined>(['move', 'advance', 'jump', 'goToJail', 'roll', 'draw']);

function rentOwedAt(situation: Situation, space: number, roll?: number): number {
	const {owner, prompt} = situation.state;
	return owner[space] > BANK && owner[space] !== prompt.player ? rentDue(situation, space, roll) : 0;
}

function mayBuy(situation: Situation, space: number): boolean {
	const {board, state} = situation;
	return (
		state.owner[space] === BANK &&
		state.cash[state.prompt.player] > deedAt(board, space).price &&
		!onlyCashCounts(situation)
	);
}

function mayBuildOn(situation: Situation, space: number): boolean {
	const {board, state} = situation;
	const {player} = state.prompt;
	return (
		board.rules.building === 'arrival' &&
		state.owner[space] === player &&
		state.houses[space] < houseLimit(board, space) &&
		state.cash[player] > deedAt(board, space).housePrice &&
		!onlyCashCounts(situation)
	);
}

/** The answers to the bus or to a triple, with the best first. */
export function rankMoves(situation: Situation, strategy: Strategy): ChosenMove[] {
	const worth = new StopWorth(situation, strategy);
	return movesOnOffer(situation.state)
		.map(move => ({move, worth: worth.ofMove(move)}))
		.sort((a, b) => b.worth - a.worth)
		.map(({move}) => move);
}

function whyBuy({board, state}: Situation, move: ChosenMove, space: number): Decision {
	const {set} = deedAt(board, space);
	const holder = highest(playersLeft(state), player => countOwned(state, player, set)) ?? move.player;
	if (set.length < 2 || countOwned(state, holder, set) < set.length - 1) return because(move, 'stopForSale');
	return because(move, holder === move.player ? 'stopCompletesSet' : 'blocksSet');
}

/** The move, with what is plainly good about its stop. */
export function explainMove(situation: Situation, move: ChosenMove): Decision {
	const {board, state, facts} = situation;
	const space = stopOfMove(state, move);
	const kinds = new Set(board.spaces[space].effects.map(({kind}) => kind));
	if (mayBuy(situation, space)) return whyBuy(situation, move, space);
	if (mayBuildOn(situation, space)) return because(move, 'stopToBuild');
	if (kinds.has('goToJail')) return because(move, 'saferInJail');
	if (kinds.has('draw') || kinds.has('roll')) return because(move, 'stopWorthGamble');
	const cost = rentOwedAt(situation, space, state.roll) + facts.fees[space];
	if (cost > 0) return because(move, 'stopCostsLittle', cost);
	const isPaid = state.position[move.player] + stepsOfMove(state, move) >= board.spaces.length;
	const isPrize = kinds.has('collect') || kinds.has('collectEach') || (kinds.has('jackpot') && state.pot > 0);
	return because(move, isPrize ? 'stopPays' : isPaid && board.rules.salary > 0 ? 'stopPastStart' : 'stopIsFree');
}

export function chooseMove(situation: Situation, strategy: Strategy): Decision {
	return explainMove(situation, rankMoves(situation, strategy)[0]);
}

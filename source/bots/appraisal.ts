import {BANK, countOwned, deedAt, interestOn, mortgageValue, type Bundle, type Trade} from '../game/engine/index.ts';
import type {Group} from './board-facts.ts';
import type {Situation} from './bot.ts';
import type {Appraisal} from './strategy.ts';

/** The share of a set's worth that comes with holding all but one of it. */
const NEARLY = 0.25;
/** For how many rivals' rolls the extra rent of a second railroad or utility is counted. */
const INCOME_ROLLS = 60;

/** What `held` deeds of a group are worth together, beyond what they are worth apart. */
function bonusOf(
	situation: Situation,
	appraisal: Appraisal,
	group: Group,
	player: number,
	held: number,
	cash: number,
): number {
	const size = group.spaces.length;
	if (held < 2) return 0;
	if (!group.isStreets) return INCOME_ROLLS * (group.incomes[held] - held * group.incomes[1]);
	return appraisal.setWorth(situation, group, player, cash) * (held === size ? 1 : (NEARLY * (held - 1)) / (size - 2));
}

function landWorthOf(situation: Situation, {cash, deeds, cards}: Bundle): number {
	let worth = cash + cards * situation.board.rules.jailFine * 0.8;
	for (const space of deeds) {
		const owed =
			situation.state.mortgaged[space] === 1 ? mortgageValue(situation, space) + interestOn(situation, space) : 0;
		worth += deedAt(situation.board, space).price - owed;
	}

	return worth;
}

function countIn({facts}: Situation, group: Group, deeds: readonly number[]): number {
	let count = 0;
	for (const space of deeds) if (facts.groupAt[space] === group) count++;
	return count;
}

/** What a player's groups gain in worth if they hand over one bundle and receive another. */
function bonusGain(
	situation: Situation,
	appraisal: Appraisal,
	player: number,
	given: Bundle,
	received: Bundle,
): number {
	const cash = situation.state.cash[player];
	const seen: Group[] = [];
	let gain = 0;
	for (let index = 0; index < given.deeds.length + received.deeds.length; index++) {
		const group =
			situation.facts.groupAt[
				index < given.deeds.length ? given.deeds[index] : received.deeds[index - given.deeds.length]
			];
		if (!group || seen.includes(group)) continue;
		seen.push(group);
		const held = countOwned(situation.state, player, group.spaces);
		const then = held + countIn(situation, group, received.deeds) - countIn(situation, group, given.deeds);
		gain +=
			bonusOf(situation, appraisal, group, player, then, cash + received.cash - given.cash) -
			bonusOf(situation, appraisal, group, player, held, cash);
	}

	return gain;
}

/** What a trade is worth to one of its parties. It counts the other's new sets against it, so it never gives one away cheaply. */
export function gainFrom(
	situation: Situation,
	appraisal: Appraisal,
	player: number,
	{from, to, give, get}: Trade,
): number {
	const other = player === from ? to : from;
	const given = player === from ? give : get;
	const received = player === from ? get : give;
	const own =
		landWorthOf(situation, received) -
		landWorthOf(situation, given) +
		bonusGain(situation, appraisal, player, given, received);
	return own - appraisal.rivalry * bonusGain(situation, appraisal, other, received, given);
}

/** What a deed of the bank's is worth to a player: in itself, for their own set, and for keeping a rival from theirs. */
export function worthOfDeed(situation: Situation, appraisal: Appraisal, player: number, space: number): number {
	const {board, state, facts} = situation;
	const {price} = deedAt(board, space);
	const group = facts.groupAt[space];
	if (!group) return price;
	const step = (buyer: number): number => {
		const held = countOwned(state, buyer, group.spaces);
		return (
			bonusOf(situation, appraisal, group, buyer, held + 1, state.cash[buyer] - price) -
			bonusOf(situation, appraisal, group, buyer, held, state.cash[buyer])
		);
	};

	let denied = 0;
	for (const member of group.spaces) {
		const rival = state.owner[member];
		if (rival !== BANK && rival !== player) denied = Math.max(denied, step(rival));
	}

	return price + step(player) + appraisal.rivalry * denied;
}

/** A rule of thumb, which every bot also takes to be how other players think: a set is worth its price again, and two deeds more. */
export const COMMON_SENSE: Appraisal = {setWorth: ({facts}, group) => group.price + 2 * facts.usualPrice, rivalry: 0.5};

import {countOwned, NOTHING, refuseWhileBuilt, type Bundle, type Trade} from '../../game/engine/index.ts';
import type {Group} from '../board-facts.ts';
import type {Situation} from '../bot.ts';
import {heldBy} from '../trading.ts';

/** The trades that it weighs with one partner in one look. Where a long board has more, each round takes the next few. */
const MOST_TRADES = 24;

type Part = {readonly group: Group; readonly bundle: Bundle; readonly completes: boolean; readonly isShared: boolean};

/** What the giver has of each group that can change hands, with what that would mean to the receiver. */
function partsOf(situation: Situation, giver: number, receiver: number): Part[] {
	const {state, facts} = situation;
	const parts: Part[] = [];
	for (const group of facts.groups) {
		const {spaces, isStreets} = group;
		const given = countOwned(state, giver, spaces);
		if (given === 0 || spaces.some(space => state.owner[space] === giver && refuseWhileBuilt(situation, space)))
			continue;
		const held = countOwned(state, receiver, spaces);
		const completes = isStreets && held > 0 && held + given === spaces.length;
		parts.push({group, bundle: heldBy(situation, giver, group), completes, isShared: held > 0});
	}

	return parts;
}

/** Trades worth a look, as yet without cash: to buy or sell a part of a group, and swaps that complete a set. */
export function candidatesWith(situation: Situation, player: number, partner: number): Trade[] {
	const [theirs, ours] = [partsOf(situation, partner, player), partsOf(situation, player, partner)];
	const trades: Trade[] = [];
	const add = (give: Bundle, get: Bundle): number => trades.push({from: player, to: partner, give, get});
	for (const wanted of theirs) {
		add(NOTHING, wanted.bundle);
		for (const spare of ours) {
			const isOfUse =
				(wanted.completes && (spare.isShared || !spare.group.isStreets)) || (spare.completes && wanted.isShared);
			if (isOfUse && spare.group !== wanted.group) add(spare.bundle, wanted.bundle);
		}
	}

	for (const spare of ours) add(spare.bundle, NOTHING);
	if (trades.length <= MOST_TRADES) return trades;
	const first = situation.state.round * MOST_TRADES;
	return Array.from({length: MOST_TRADES}, (_, index) => trades[(first + index) % trades.length]);
}

/** The set that these deeds would make whole for the player, if they are all that the player lacks of it and nothing else. */
export function setGained({state, facts}: Situation, player: number, received: readonly number[]): Group | undefined {
	const group = facts.groupAt[received[0]];
	if (!group?.isStreets || group.spaces.length < 2) return undefined;
	const lacking = group.spaces.filter(space => state.owner[space] !== player);
	return lacking.length === received.length && lacking.every(space => received.includes(space)) ? group : undefined;
}

import {highest, range} from '../../base/numbers.ts';
import {setGained} from '../../bots/expert/candidates.ts';
import {chancesAfterTrade, winChances} from '../../bots/expert/index.ts';
import {situationIn} from '../../bots/index.ts';
import type {Trade} from '../../game/engine/index.ts';
import {Stream} from '../../game/random/streams.ts';
import type {Course, Matter} from './courses.ts';

/** A trade that was really on the table, with the player's chance if it is made and if it is not. */
export type Offer = {
	readonly trade: Trade;
	/** The step at which the choice was still open, and the step that answered it. */
	readonly from: number;
	readonly to: number;
	readonly isMade: boolean;
	readonly made: Course;
	readonly unmade: Course;
	/** Whether all that it brings is a rival's bad price, and no set. */
	readonly isGift: boolean;
};

function offerAt({game, player, from: first}: Matter, to: number): Offer[] {
	const before = {board: game.board, state: game.steps[to - 1].state};
	const {prompt} = before.state;
	const {action} = game.steps[to];
	const trade = action && 'offer' in action ? action.offer : prompt.kind === 'trade' ? prompt.trade : undefined;
	if (!trade) return [];
	const isMade = game.steps[to].events.some(({kind}) => kind === 'traded');
	const isOwn = trade.from === player;
	if (isOwn ? !isMade : trade.to !== player) return [];
	const [rival, received] = isOwn ? [trade.to, trade.get] : [trade.from, trade.give];
	const [now, after] = [winChances(before), chancesAfterTrade(before, trade)];
	const isSet = Boolean(setGained(situationIn(before, new Stream(to)), player, received.deeds));
	return [
		{
			trade,
			from: Math.max(first, isOwn ? to - 2 : to - 1),
			to,
			isMade,
			made: {events: [{kind: 'traded', player: trade.to, trade}], chance: after[player]},
			unmade: {events: isMade ? [] : [{kind: 'rejected', player, trade}], chance: now[player]},
			isGift: !isSet && after[rival] < now[rival],
		},
	];
}

/** Each trade that the player made in a matter. If they made none, the best offer that they let go. */
export function offersIn(matter: Matter): Offer[] {
	const offers = range(matter.from + 1, matter.to + 1).flatMap(to => offerAt(matter, to));
	const made = offers.filter(({isMade}) => isMade);
	const best = highest(offers, offer => offer.made.chance - offer.unmade.chance);
	return made.length > 0 || !best ? made : [best];
}

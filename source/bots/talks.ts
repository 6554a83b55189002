import {offerFrom, tradeOf, type Action, type State, type Trade} from '../game/engine/index.ts';
import type {Talks} from './bot.ts';
import {reversed} from './trading.ts';

export type PastOffer = {
	readonly trade: Trade;
	readonly round: number;
	readonly isCounter: boolean;
	readonly wasAccepted: boolean;
};

/** The offers that were made after the step `since`, from the earliest. */
export function offersSince({steps, cursor}: Talks, since: number): PastOffer[] {
	const offers: PastOffer[] = [];
	for (let index = since + 1; index <= cursor; index++) {
		const {action, state} = steps[index];
		if (action?.kind !== 'trade') continue;
		const before = steps[index - 1].state;
		const answer = index < cursor ? steps[index + 1].action?.kind : undefined;
		offers.push({
			trade: tradeOf(action),
			round: state.round,
			isCounter: before.prompt.kind === 'trade' || offerFrom(before, action.to)?.to === action.player,
			wasAccepted: answer === 'accept' || answer === 'acceptOffer',
		});
	}

	return offers;
}

/** One negotiation: its offers, and the positions that it has been through. There is a new one each time that cash is raised. */
export type Negotiation = {readonly offers: readonly PastOffer[]; readonly positions: readonly State[]};

const TALK: ReadonlyArray<Action['kind'] | undefined> = ['trade', 'declineOffer', 'withdraw'];

/** A negotiation lasts while nothing happens but offers, refusals and the raising of cash to meet a price. */
export function negotiationIn(talks: Talks): Negotiation {
	const {steps, cursor} = talks;
	const positions: State[] = [];
	let start = cursor;
	for (; start > 0; start--) {
		const [{action}, {state: before}] = [steps[start], steps[start - 1]];
		if (action?.kind === 'mortgage' || action?.kind === 'sell') positions.push(before);
		else if (!TALK.includes(action?.kind) && !(action?.kind === 'pass' && before.prompt.kind === 'trade')) break;
	}

	return {offers: offersSince(talks, start), positions};
}

/** Whether two trades are between the same players and over the same deeds and cards, whoever made each and for whatever cash. */
export function haveSameTerms(one: Trade, other: Trade): boolean {
	const alike = one.from === other.from ? other : reversed(other);
	const isSame = (side: 'give' | 'get'): boolean =>
		one[side].cards === alike[side].cards &&
		one[side].deeds.length === alike[side].deeds.length &&
		one[side].deeds.every(space => alike[side].deeds.includes(space));
	return one.from === alike.from && one.to === alike.to && isSame('give') && isSame('get');
}

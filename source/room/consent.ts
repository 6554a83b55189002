import type {Change, Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {isPresent, type Member} from './members.ts';
import type {Place} from './places.ts';
import type {Motion, Proposal} from './room-view.ts';

/** A wish to stop that has gone unanswered for this many rounds is forgotten. */
const ROUNDS_TO_ANSWER = 2;

type Open = {readonly motion: Motion; readonly round: number; readonly agreed: Set<Member>};

/** Every person still in the game, or every person at the table if there are none. A rematch does not wait for those who have gone. */
function votersOn(motion: Motion, {seats, state, isOver}: Match, places: readonly Place[]): Member[] {
	const holders = (isCounted: (player: number) => boolean): Member[] => [
		...new Set(
			places.flatMap(({holder}, index) => (holder && isPerson(seats[index]) && isCounted(index + 1) ? holder : [])),
		),
	];
	const left = holders(player => isOver || state.out[player] === 0);
	const voters = left.length > 0 ? left : holders(() => true);
	return motion === 'rematch' ? voters.filter(isPresent) : voters;
}

/** The one proposal that may be open, and who has agreed to it. */
export class Consent {
	#open: Open | undefined;

	proposal(match: Match, places: readonly Place[]): Proposal | undefined {
		if (!this.#open) return undefined;
		const {motion, agreed} = this.#open;
		const [asker] = agreed;
		const awaited = votersOn(motion, match, places).filter(voter => !agreed.has(voter));
		return {motion, asker: asker.id, awaited: awaited.map(({id}) => id)};
	}

	hasSay(member: Member, motion: Motion, match: Match, places: readonly Place[]): boolean {
		return votersOn(motion, match, places).includes(member);
	}

	/** Whether that makes it everyone. Asking for something else takes the place of what was open. */
	agree(member: Member, motion: Motion, match: Match, places: readonly Place[]): boolean {
		if (this.#open?.motion !== motion) this.#open = {motion, round: match.state.round, agreed: new Set()};
		this.#open.agreed.add(member);
		const isCarried = this.proposal(match, places)?.awaited.length === 0;
		if (isCarried) this.drop();
		return isCarried;
	}

	drop(): void {
		this.#open = undefined;
	}

	/** Drops a proposal that the game has left behind, and says whether it did. */
	lapse({state, steps, cursor, seats, isOver}: Match, change: Change): boolean {
		if (!this.#open || (change !== 'step' && change !== 'cursor')) return false;
		const {motion, round} = this.#open;
		// Once another person has moved, an undo would take back something other than what was asked.
		const hasLapsed =
			change === 'cursor' ||
			(motion === 'stop'
				? isOver || state.round > round + ROUNDS_TO_ANSWER
				: isPerson(seats[steps[cursor - 1].state.prompt.player - 1]));
		if (hasLapsed) this.drop();
		return hasLapsed;
	}
}

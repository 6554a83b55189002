import type {Change, Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {ROOM_LIMITS} from './limits.ts';
import {isPresent, type Member} from './members.ts';
import {hasStandIn, type Company} from './patience.ts';
import type {Motion, Proposal} from './room-view.ts';

/** A wish to stop that has gone unanswered for this many rounds is forgotten. */
const ROUNDS_TO_ANSWER = 2;

type Open = {readonly motion: Motion; readonly round: number; readonly agreed: Set<Member>};

/** Every person still in the game, or every person at the table if there are none. */
function votersIn({match, places}: Company): Member[] {
	if (!match) return [];
	const {seats, state, isOver} = match;
	const holders = (isCounted: (player: number) => boolean): Member[] => [
		...new Set(
			places.flatMap(({holder}, index) => (holder && isPerson(seats[index]) && isCounted(index + 1) ? holder : [])),
		),
	];
	const left = holders(player => isOver || state.out[player] === 0);
	return left.length > 0 ? left : holders(() => true);
}

/** How many more milliseconds a voter's answer is waited for. A short drop must not cost them the game, but a rematch takes nothing from them. */
function timeToAnswer(room: Company, voter: Member, motion: Motion): number {
	if (hasStandIn(room, voter)) return 0;
	if (isPresent(voter)) return Infinity;
	const seconds = motion === 'rematch' ? 0 : room.options.waitSeconds || ROOM_LIMITS.secondsToAnswer;
	return voter.seenAt + seconds * 1000 - performance.now();
}

/** The one proposal that may be open, and who has agreed to it. */
export class Consent {
	readonly #room: Company;
	readonly #onChange: (carried: Motion | undefined) => void;
	#open: Open | undefined;
	#timer: NodeJS.Timeout | undefined;

	/** `onChange` hears when someone is no longer waited for, and is given the motion if that has carried it. */
	constructor(room: Company, onChange: (carried: Motion | undefined) => void) {
		this.#room = room;
		this.#onChange = onChange;
	}

	get proposal(): Proposal | undefined {
		if (!this.#open) return undefined;
		const [asker] = this.#open.agreed;
		return {motion: this.#open.motion, asker: asker.id, awaited: this.#awaited(this.#open).map(({id}) => id)};
	}

	hasSay(member: Member): boolean {
		return votersIn(this.#room).includes(member);
	}

	/** Whether that makes it everyone. Asking for something else takes the place of what was open. */
	agree(member: Member, motion: Motion, round: number): boolean {
		if (this.#open?.motion !== motion) this.#open = {motion, round, agreed: new Set()};
		this.#open.agreed.add(member);
		const isCarried = this.#awaited(this.#open).length === 0;
		if (isCarried) this.drop();
		return isCarried;
	}

	drop(): void {
		this.#open = undefined;
		clearTimeout(this.#timer);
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

	/** For after any change to who is there or in the game. It acts from a timer, never in the middle of that change. */
	update(): void {
		clearTimeout(this.#timer);
		const open = this.#open;
		if (!open) return;
		const times = this.#awaited(open).map(voter => timeToAnswer(this.#room, voter, open.motion));
		const wait = times.length === 0 ? 0 : Math.min(...times);
		if (wait < Infinity) this.#timer = setTimeout(() => this.#recount(open), Math.ceil(wait));
	}

	#awaited({motion, agreed}: Open): Member[] {
		return votersIn(this.#room).filter(voter => !agreed.has(voter) && timeToAnswer(this.#room, voter, motion) > 0);
	}

	#recount(open: Open): void {
		if (this.#awaited(open).length > 0) return this.#onChange(undefined);
		this.drop();
		// A game that everyone has left stays as it is.
		this.#onChange([...open.agreed].some(isPresent) ? open.motion : undefined);
	}
}

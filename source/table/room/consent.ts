import type {Change, Match} from '../match/match.ts';
import {actorOf} from '../match/record.ts';
import {isPerson} from '../match/seat.ts';
import {ROOM_LIMITS} from './limits.ts';
import {awaySince, isPresent, playingSeats, type Company, type Member} from './places.ts';
import type {Motion, Proposal} from './room-view.ts';

/** A wish to stop that has gone unanswered for this many rounds is forgotten. */
const ROUNDS_TO_ANSWER = 2;

type Open = {readonly motion: Motion; readonly round: number; readonly agreed: Set<Member>};

/** How a proposal has ended, other than by a refusal. `unasked` are those who were not waited for. */
export type VoteResult = {readonly motion: Motion; readonly isCarried: boolean; readonly unasked: readonly Member[]};

/** The seats of the people still in the game, or of all the people if none is. */
function votingSeats(room: Company): number[] {
	if (!room.match) return [];
	const playing = playingSeats(room);
	return playing.length > 0 ? playing : room.match.seats.flatMap((seat, index) => (isPerson(seat) ? [index + 1] : []));
}

/** How many more milliseconds a seat's answer is waited for. A short drop must not cost anyone the game, but a rematch takes nothing from them. */
function timeToAnswer(room: Company, seat: number, motion: Motion): number {
	if (room.match?.standIns.has(seat)) return 0;
	const seconds = motion === 'rematch' ? 0 : room.options.waitSeconds || ROOM_LIMITS.secondsToAnswer;
	return (awaySince(room, seat) ?? Infinity) + seconds * 1000 - performance.now();
}

/** The one proposal that may be open, and who has agreed to it. */
export class Consent {
	readonly #room: Company;
	readonly #onChange: (outcome: VoteResult | undefined) => void;
	#open: Open | undefined;
	#timer: NodeJS.Timeout | undefined;

	/** `onChange` hears when someone is no longer waited for, and is given the outcome if that has settled it. */
	constructor(room: Company, onChange: (outcome: VoteResult | undefined) => void) {
		this.#room = room;
		this.#onChange = onChange;
	}

	get proposal(): Proposal | undefined {
		if (!this.#open) return undefined;
		const [asker] = this.#open.agreed;
		const places = this.#awaited(this.#open).map(seat => this.#room.places[seat - 1]);
		const awaited = new Set(places.flatMap(({holder, seat}) => (holder ?? seat)?.name ?? []));
		return {motion: this.#open.motion, asker: asker.name, awaited: [...awaited]};
	}

	get voters(): Member[] {
		return [...new Set(votingSeats(this.#room).flatMap(seat => this.#room.places[seat - 1].holder ?? []))];
	}

	/** The holders of the other seats whose answer to the motion would be waited for. Nobody holds one that has not been joined. */
	othersAsked(asker: Member, motion: Motion): Array<Member | undefined> {
		const seats = this.#awaited({motion, round: 0, agreed: new Set([asker])});
		return seats.map(seat => this.#room.places[seat - 1].holder);
	}

	hasSay(member: Member): boolean {
		return this.voters.includes(member);
	}

	/** Gives the outcome if that makes it everyone. Asking for something else takes the place of what was open. */
	agree(member: Member, motion: Motion, round: number): VoteResult | undefined {
		if (this.#open?.motion !== motion) this.#open = {motion, round, agreed: new Set()};
		this.#open.agreed.add(member);
		return this.#settle(this.#open);
	}

	/** Gives the motion that was open, if one was. */
	drop(): Motion | undefined {
		const motion = this.#open?.motion;
		this.#open = undefined;
		clearTimeout(this.#timer);
		return motion;
	}

	/** Whether the game has left the proposal behind. */
	hasLapsed({state, steps, cursor, seats, isOver}: Match, change: Change): boolean {
		if (!this.#open || (change !== 'step' && change !== 'cursor')) return false;
		if (change === 'cursor') return true;
		// Once another person has moved, an undo would take back something other than what was asked.
		const actor = actorOf(steps[cursor]);
		return this.#open.motion === 'stop'
			? isOver || state.round > this.#open.round + ROUNDS_TO_ANSWER
			: actor !== undefined && isPerson(seats[actor - 1]);
	}

	/** For after any change to who is there or in the game. It acts from a timer, never in the middle of that change. */
	update(): void {
		clearTimeout(this.#timer);
		const open = this.#open;
		if (!open) return;
		const times = this.#awaited(open).map(seat => timeToAnswer(this.#room, seat, open.motion));
		const wait = times.length === 0 ? 0 : Math.min(...times);
		if (wait < Infinity) this.#timer = setTimeout(() => this.#onChange(this.#settle(open)), Math.ceil(wait));
	}

	#awaited({motion, agreed}: Open): number[] {
		return votingSeats(this.#room).filter(seat => {
			const {holder} = this.#room.places[seat - 1];
			return !(holder && agreed.has(holder)) && timeToAnswer(this.#room, seat, motion) > 0;
		});
	}

	#settle(open: Open): VoteResult | undefined {
		if (this.#awaited(open).length > 0) return undefined;
		this.drop();
		const {motion, agreed} = open;
		// A game that everyone has left stays as it is.
		const isCarried = this.voters.some(voter => agreed.has(voter) && isPresent(voter));
		return {motion, isCarried, unasked: this.voters.filter(voter => !agreed.has(voter))};
	}
}

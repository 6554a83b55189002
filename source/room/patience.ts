import type {RoomOptions} from '../match/hosting.ts';
import type {Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {isPresent, type Member} from './members.ts';
import {seatsHeldBy, type Place} from './places.ts';

const STAND_IN = 'hard';

/** Who is in a room, and what they are playing. */
export type Company = {
	readonly match: Match | undefined;
	readonly places: readonly Place[];
	readonly members: readonly Member[];
	readonly options: RoomOptions;
};

export function hasStandIn({match, places}: Company, member: Member): boolean {
	return seatsHeldBy(places, member).some(seat => match?.standIns.has(seat));
}

/** How long the table waits for a person, before a bot plays for them until they are back. */
export class Patience {
	readonly #room: Company;
	readonly #onStandIn: (name: string) => void;
	#askedAt = performance.now();
	#timer: NodeJS.Timeout | undefined;

	constructor(room: Company, onStandIn: (name: string) => void) {
		this.#room = room;
		this.#onStandIn = onStandIn;
	}

	/** The wait for someone who is there begins again. */
	renew(): void {
		this.#askedAt = performance.now();
		this.update();
	}

	/** For after any change to who is there. */
	update(): void {
		this.stop();
		const {match, places, members, options} = this.#room;
		if (!match || match.isOver || match.pace.settings.isPaused || options.waitSeconds === 0) return;
		const seat = match.state.prompt.player;
		if (!isPerson(match.seats[seat - 1]) || match.standIns.has(seat)) return;
		const {holder} = places[seat - 1];
		// With nobody kept waiting, the game must not play itself to the end.
		if (!members.some(other => other !== holder && isPresent(other) && !hasStandIn(this.#room, other))) return;
		const since = holder && !isPresent(holder) ? holder.seenAt : Math.max(this.#askedAt, holder?.seenAt ?? 0);
		this.#timer = setTimeout(() => this.#standIn(match, seat), since + options.waitSeconds * 1000 - performance.now());
	}

	stop(): void {
		clearTimeout(this.#timer);
	}

	#standIn(match: Match, seat: number): void {
		match.standIn([seat], STAND_IN);
		this.#onStandIn(match.seats[seat - 1].name);
	}
}

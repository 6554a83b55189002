import type {RoomOptions} from '../match/hosting.ts';
import type {Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {isOut, isPresent, seatsHeldBy, type Member, type Place} from './places.ts';

/** Who is in a room, and what they are playing. */
export type Company = {
	readonly match: Match | undefined;
	readonly places: readonly Place[];
	readonly members: readonly Member[];
	readonly options: RoomOptions;
	/** When the first player came to this game. Nobody counts as away for longer than that. */
	readonly gatheredAt: number | undefined;
};

export function hasStandIn({match, places}: Company, member: Member): boolean {
	return seatsHeldBy(places, member).some(seat => match?.standIns.has(seat));
}

/** The seats of the people who are still in the game, whether or not they have joined. */
export function playingSeats({match, places}: Company): number[] {
	return places.flatMap(({seat}, index) => (seat && isPerson(seat) && !isOut(match, index + 1) ? [index + 1] : []));
}

/** Those who are here, and are playing a seat themselves. */
export function activePlayers(room: Company): Member[] {
	return playingSeats(room)
		.flatMap(seat => room.places[seat - 1].holder ?? [])
		.filter(holder => isPresent(holder) && !hasStandIn(room, holder));
}

/** Since when the seat's person has been away, if they are. Someone who has not joined yet is away too. */
export function awaySince({places, gatheredAt}: Company, seat: number): number | undefined {
	const {holder} = places[seat - 1];
	if (holder && isPresent(holder)) return undefined;
	return Math.max(holder?.seenAt ?? -Infinity, gatheredAt ?? performance.now());
}

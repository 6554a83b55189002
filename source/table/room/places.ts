import type {Board, Trade} from '../../game/engine/index.ts';
import {playerCountProblem} from '../lobby/seating.ts';
import {completeSeats} from '../lobby/start-seats.ts';
import type {RoomOptions} from '../match/hosting.ts';
import type {Match} from '../match/match.ts';
import {isPerson, type Seat} from '../match/seat.ts';
import {Refused} from './refusals.ts';
import type {Muting, Parting} from './room-view.ts';

/** Someone who has given a name. They outlast any one connection. */
export type Member = {
	readonly id: number;
	name: string;
	readonly token: string | undefined;
	/** What leads back to their seat. The host has none, so nobody can come in as the host. */
	readonly code: string | undefined;
	/** Ends the visit that they are on, if they are present. */
	endVisit?: (parting: Parting) => void;
	/** When they last pressed a key, came or went. */
	seenAt: number;
	/** What happened to them while they were away, to be told on their return. */
	untold: readonly string[];
	readonly muted: WeakMap<Member, Muting>;
	/** The trades that they have put aside in each game. */
	readonly begunTrades: (match: Match) => Map<string, Trade>;
	/** The player who is away, and whom they have asked the host to be let in as. */
	claims?: Member;
	/** Whoever the host has let in as them. Their own code takes the seat back. */
	lentTo?: Member;
};

export function isHost({code}: Member): boolean {
	return code === undefined;
}

export function isPresent({endVisit}: Member): boolean {
	return endVisit !== undefined;
}

/** Whoever has the member's seat now, which may have been lent more than once. */
export function lastBorrower(member: Member): Member {
	return member.lentTo ? lastBorrower(member.lentTo) : member;
}

/** A seat at the table, and who holds it if a person does. Without a `seat`, it is kept for a guest. */
export type Place = {readonly seat: Seat | undefined; readonly holder?: Member};

export function hasSeat(places: readonly Place[], member: Member): boolean {
	return places.some(({holder}) => holder === member);
}

export function seatsHeldBy(places: readonly Place[], member: Member): number[] {
	return places.flatMap(({holder}, index) => (holder === member ? [index + 1] : []));
}

/** Whether the player has lost a game that is still on, so that their seat is no use to anyone. */
export function isOut(match: Match | undefined, seat: number): boolean {
	return match !== undefined && !match.isOver && match.state.out[seat] > 0;
}

/** With a name and a voice for each bot, and no two tokens alike. */
export function completed(board: Board, places: readonly Place[]): Place[] {
	const taken = places.flatMap(({seat}) => seat ?? []);
	const seats = completeSeats(board, taken);
	return places.map(place => ({...place, seat: place.seat && seats[taken.indexOf(place.seat)]}));
}

export function refuseMoreSeats({name, rules}: Board, places: readonly Place[]): void {
	if (places.length >= rules.maxPlayers) throw new Refused({kind: 'tableFull', board: name, most: rules.maxPlayers});
}

/** The places that a game would begin with. */
export function readyPlaces(board: Board, places: readonly Place[]): Array<Place & {readonly seat: Seat}> {
	const ready = places.flatMap(({seat, holder}) => (seat ? [{seat, holder}] : []));
	const problem = playerCountProblem(board, ready.length);
	if (problem) throw new Refused(problem);
	return ready;
}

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
